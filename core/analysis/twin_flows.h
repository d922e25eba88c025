#pragma once

#include "core/analysis/demand_matrix.h"

namespace fp {

/// Returns the rate on each arc when flows are spread evenly over their minimal routes. It needs one search per set of
/// twins instead of one per destination. `sets` must be the complete result of `twinsOf`.
ByArc<double> flowsAmongTwins(const Network& network, std::span<const SwitchFlow> flows, std::span<const Twins> sets,
                              const JobContext& context);

} // namespace fp
