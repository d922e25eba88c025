#pragma once

#include "core/analysis/demand_matrix.h"

namespace fp {

/// What each arc carries if flows are spread evenly over their minimal routes, with one search for each set of twins
/// instead of one for each destination. `sets` are all that `twinsOf` gives.
ByArc<double> flowsAmongTwins(const Network& network, std::span<const SwitchFlow> flows, std::span<const Twins> sets,
                              const JobContext& context);

} // namespace fp
