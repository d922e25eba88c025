#pragma once

#include "core/analysis/demand_matrix.h"

namespace fp {

/// Returns the rate on each arc when a demand's spread traffic is divided evenly over all shortest paths. It routes on
/// a reduced graph with one switch per set of twins, which for a fat-tree has far fewer arcs. The network must have no
/// global links.
ByArc<double> spreadAmongTwins(const Network& network, const DemandMatrix& demand, const JobContext& context);

} // namespace fp
