#pragma once

#include "core/analysis/certainty.h"
#include "core/analysis/network.h"

namespace fp {

/// The single points of failure of a fabric. A fabric with several planes has no cut vertices or bridges.
struct SinglePoints {
    /// These switches are cut vertices. Each is paired with the number of other switches' endpoints that it
    /// disconnects.
    std::vector<std::pair<DeviceId, Count>> cutVertices;
    /// These links between switches are bridges. Each is paired with the number of endpoints that it disconnects.
    std::vector<std::pair<LinkId, Count>> bridges;
    /// Each of these switches is paired with the number of nodes that are connected to no other switch.
    std::vector<std::pair<DeviceId, Count>> soleSwitches;
    Count nodesOnOneLink = 0;
};
SinglePoints singlePointsOf(const Plan& plan, FabricId fabric);

/// The effect of the failure of one switch or one link.
struct FailureImpact {
    DeviceId device; ///< Exactly one of `device` and `link` is valid.
    LinkId link;
    double throughput = 0; ///< This assumes uniform traffic and minimal routing.
    Count endpointsCutOff = 0;
    double delivered = 0; ///< This share of the total line rate remains.
};

/// The worst single failure in each switch tier and each link class of the first subnet, worst first.
struct WorstFailures {
    double before = 0; ///< This is the throughput without failures.
    std::vector<FailureImpact> losses;
    /// The result is an estimate if there were too many components to fail each one.
    Certainty certainty = Certainty::Exact;
};
WorstFailures worstFailuresOf(const Plan& plan, FabricId fabric, const JobContext& context = {});
/// This overload reuses the intact first subnet and the fabric's single points of failure.
WorstFailures worstFailuresOf(const Network& intact, const SinglePoints& points, const JobContext& context);

} // namespace fp
