#pragma once

#include "core/analysis/network.h"

namespace fp {

/// Switches with endpoints that have the same links to the same neighbours, as the leaves of a pod do. Swapping two
/// leaves the fabric as it was, so one search stands for all.
using Twins = std::vector<SwitchId>;

/// Every switch with endpoints is in one set. `alike` may keep two apart that the traffic treats differently.
std::vector<Twins> twinsOf(const Network& network, const std::function<bool(SwitchId, SwitchId)>& alike = {});

/// The same sets among the switches without endpoints, such as the cores of one plane.
std::vector<Twins> transitTwinsOf(const Network& network);

/// Spreads what the arcs of any one of a set carry evenly over the like arcs of all of them.
void shareAmongTwins(const Network& network, std::span<const Twins> sets, ByArc<double>& carried);

} // namespace fp
