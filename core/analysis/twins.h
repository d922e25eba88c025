#pragma once

#include "core/analysis/network.h"

namespace fp {

/// Twins are switches that have the same number of endpoints and the same links to the same neighbors, such as the
/// leaves of a pod. Swapping two twins leaves the graph unchanged, so one search serves the whole set.
using Twins = std::vector<SwitchId>;

/// Partitions the switches with endpoints into sets of twins. If `alike` is given, two switches share a set only if it
/// accepts them, which separates switches that the traffic treats differently.
std::vector<Twins> twinsOf(const Network& network, const std::function<bool(SwitchId, SwitchId)>& alike = {});

/// Partitions the switches without endpoints, such as the core switches, into sets of twins.
std::vector<Twins> transitTwinsOf(const Network& network);

/// Replaces the rate on each arc of a twin with the mean over the corresponding arcs of its whole set.
void averageOverTwins(const Network& network, std::span<const Twins> sets, ByArc<double>& rates);

} // namespace fp
