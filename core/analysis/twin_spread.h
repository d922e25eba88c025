#pragma once

#include "core/analysis/demand_matrix.h"

namespace fp {

/// What each arc carries if a demand's spread traffic goes evenly over all shortest paths. It is routed on a smaller
/// graph that has one switch for each set of twins, which for a fat-tree has a small part of the arcs. The network must
/// have no global links.
ByArc<double> spreadAmongTwins(const Network& network, const DemandMatrix& demand, const JobContext& context);

} // namespace fp
