#pragma once

#include "core/analysis/certainty.h"
#include "core/analysis/network.h"

namespace fp {

/// What the failure of one thing alone cuts off from the rest of the fabric. With several planes nothing does.
struct SinglePoints {
    std::vector<std::pair<DeviceId, Count>>
        cutSwitches;                               ///< Switches, and the endpoints of other switches that they cut off.
    std::vector<std::pair<LinkId, Count>> bridges; ///< Links between switches, and the same.
    std::vector<std::pair<DeviceId, Count>> soleSwitches; ///< And the nodes that have no other switch.
    Count nodesOnOneLink = 0;
};
SinglePoints singlePointsOf(const Plan& plan, FabricId fabric);

struct Loss {
    DeviceId device; ///< One of these two is valid.
    LinkId link;
    double throughput = 0; ///< Under uniform traffic and minimal routing.
    Count endpointsCutOff = 0;
    double delivered = 0; ///< The share of all line rate that is left.
};

/// The worst of each kind of thing in the first subnet, the very worst first.
struct WorstFailures {
    double before = 0;
    std::vector<Loss> losses;
    Certainty certainty = Certainty::Exact; ///< An estimate where only the busiest and the oddest were tried.
};
WorstFailures worstFailuresOf(const Plan& plan, FabricId fabric, const JobContext& context = {});
/// The same, where the intact first subnet and the fabric's single points are known already.
WorstFailures worstFailuresOf(const Network& whole, const SinglePoints& points, const JobContext& context);

} // namespace fp
