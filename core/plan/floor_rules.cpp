#include "core/sizing/floor_feedback.h"

#include "core/sizing/subnet_manager.h"

#include <set>

namespace fp {
namespace {

struct HallCrossings {
    bool hosts = false;
    bool managers = false;
};

HallCrossings crossingsOf(const Plan& plan, FabricId fabric) {
    HallCrossings crossings;
    if (plan.layout.halls.size() == 1) {
        return crossings;
    }
    for (const LinkId id : plan.wiring.linksOf[fabric]) {
        const Link& link = plan.wiring.links[id];
        if (!facesHosts(link.linkClass) || plan.rackOf(link.a).hall == plan.rackOf(link.b).hall) {
            continue;
        }
        if (isOwnManagerLink(plan.wiring, link)) {
            crossings.managers = true;
        } else {
            crossings.hosts = true;
        }
    }
    return crossings;
}

/// A growing design always has the first node of each group. A server on any other leaf could force that leaf to be
/// bought early, which OpenSM is not worth while it may run on a node.
bool openSmWaitsForLaterLeaf(const Plan& plan, FabricId fabric) {
    const FabricPlan& planned = plan.fabrics[fabric];
    const bool allSwitchesStand = std::holds_alternative<Grid>(planned.facts().geometry);
    if (!plan.design.grows() || allSwitchesStand || !planned.management ||
        !mayRunOnNode(planned.management->kind, plan.design.fabrics[fabric].manager)) {
        return false;
    }
    std::set<DeviceId> firstLeaves;
    for (const LinkId id : plan.wiring.linksOf[fabric]) {
        const Link& link = plan.wiring.links[id];
        if (link.linkClass == LinkClass::Host && plan.wiring.devices[link.a].index == 0) {
            firstLeaves.insert(link.b);
        } else if (isOwnManagerLink(plan.wiring, link) && link.aPort == 1 && plan.wiring.devices[link.a].index == 0 &&
                   !firstLeaves.contains(link.b)) {
            return true;
        }
    }
    return false;
}

std::vector<Count> hallEndsOf(const Layout& layout) {
    std::vector<Count> ends(layout.halls.size());
    for (const RackId id : IdRange(RackId(0), layout.computeRacks)) {
        const Rack& rack = layout.racks[id];
        ends[rack.hall] = rack.nodes[0].index() + rack.nodes.size();
    }
    return ends;
}

std::vector<Count> consoleHallsOf(const Plan& plan) {
    std::vector<Count> halls;
    for (const DeviceId id : plan.wiring.devices.idsFrom(DeviceId(plan.design.nodes()))) {
        if (plan.modelOf(id).managed && !plan.design.fabrics[plan.wiring.devices[id].fabric].outOfBand) {
            halls.push_back(plan.rackOf(id).hall);
        }
    }
    return halls;
}

} // namespace

FloorFeedback feedbackFrom(const Plan& placed, const IdVector<FabricId, LegUse>& legs) {
    FloorFeedback next = placed.feedback;
    for (const FabricId id : placed.fabrics.ids()) {
        FabricFeedback& fabric = next.fabrics[id];
        const HallCrossings crossings = crossingsOf(placed, id);
        if (crossings.hosts || crossings.managers) {
            next.hallEnds = hallEndsOf(placed.layout);
            next.consoleHalls = consoleHallsOf(placed);
            fabric.keepsToHalls = fabric.keepsToHalls || (crossings.hosts && id != placed.design.firstFabric());
        }
        if (!legs[id].hostsFit) {
            fabric.hostsPerLeg = Ratio(legs[id].maxHosts, legs[id].maxLegs);
        }
        // The managers' ports are judged only once the hosts' are settled.
        const bool knewHalls = next.hallEnds == placed.feedback.hallEnds;
        const bool outOfReach =
            !legs[id].managersFit || (crossings.managers && knewHalls) || openSmWaitsForLaterLeaf(placed, id);
        if (legs[id].hostsFit && !crossings.hosts && outOfReach) {
            ++fabric.managerRetries;
        }
    }
    return next;
}

} // namespace fp
