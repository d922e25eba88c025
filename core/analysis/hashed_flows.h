#pragma once

#include "core/analysis/demand_routing.h"

namespace fp {

/// Routes traffic by ECMP. Each endpoint sends `flows` flows, and every switch hashes each flow onto one of its minimal
/// next hops. An arc is reported as if all its links carried as much as the busiest one.
RoutedLoad routeHashedFlows(const Network& network, const Traffic& traffic, Count flows, Seed seed,
                            const JobContext& context, Count visits = maxVisits);

} // namespace fp
