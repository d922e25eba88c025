#include "core/plan/floor_feedback.h"

#include "core/plan/plan.h"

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
            fabric.hostsPerLeg = Ratio(legs[id].mostHosts, legs[id].mostLegs);
        }
        // The managers' ports are judged only once the hosts' are settled.
        const bool knewHalls = next.hallEnds == placed.feedback.hallEnds;
        if (legs[id].hostsFit && !crossings.hosts && (!legs[id].managersFit || (crossings.managers && knewHalls))) {
            ++fabric.managerRetries;
        }
    }
    return next;
}

} // namespace fp
