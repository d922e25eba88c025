#pragma once

#include "core/analysis/demand_routing.h"

namespace fp {

struct BalancedLoad {
    RoutedLoad routed;
    double minLoad = 0; ///< No routing can bring the maximum channel load below this value.
};

/// Lowers the maximum channel load of a demand. It starts from the best blend of `direct` and `others`, and then moves
/// traffic off the busiest links for as many rounds as the budget of `visits` allows. It stops early once no channel
/// load exceeds `targetLoad`.
BalancedLoad balanceLoad(const Network& network, const DemandMatrix& demand, RoutedLoad direct,
                         std::span<const RoutedLoad> others, double targetLoad, const JobContext& context,
                         Count visits = maxVisits);

} // namespace fp
