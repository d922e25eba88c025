#include "core/plan/floor_rules.h"

#include "core/sizing/subnet_manager.h"

#include <algorithm>
#include <set>

namespace fp {
namespace {

struct HallCrossings {
    bool hosts = false;
    bool managers = false;
};

HallCrossings crossingsOf(const PlacedWiring& placed, FabricId fabric) {
    HallCrossings crossings;
    if (placed.layout.halls.size() == 1) {
        return crossings;
    }
    for (const LinkId id : placed.wiring.linksOf[fabric]) {
        const Link& link = placed.wiring.links[id];
        if (!facesHosts(link.linkClass) || placed.hallOf(link.a) == placed.hallOf(link.b)) {
            continue;
        }
        if (isOwnManagerLink(placed.wiring, link)) {
            crossings.managers = true;
        } else {
            crossings.hosts = true;
        }
    }
    return crossings;
}

/// A growing design always has the first node of each group. A server on any other leaf could force that leaf to be
/// bought early, which OpenSM is not worth while it may run on a node.
bool openSmWaitsForLaterLeaf(const PlacedWiring& placed, FabricId fabric) {
    const FabricPlan& planned = placed.sizing.fabrics[fabric];
    const bool allSwitchesStand = std::holds_alternative<Grid>(planned.facts().geometry);
    if (!placed.sizing.design.grows() || allSwitchesStand || !planned.management ||
        !mayRunOnNode(planned.management->kind, placed.sizing.design.fabrics[fabric].manager)) {
        return false;
    }
    std::set<DeviceId> firstLeaves;
    for (const LinkId id : placed.wiring.linksOf[fabric]) {
        const Link& link = placed.wiring.links[id];
        if (link.linkClass == LinkClass::Host && placed.wiring.devices[link.a].index == 0) {
            firstLeaves.insert(link.b);
        } else if (isOwnManagerLink(placed.wiring, link) && link.aPort == 1 &&
                   placed.wiring.devices[link.a].index == 0 && !firstLeaves.contains(link.b)) {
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

std::vector<Count> consoleHallsOf(const PlacedWiring& placed) {
    std::vector<Count> halls;
    for (const DeviceId id : placed.wiring.devices.idsFrom(DeviceId(placed.sizing.design.nodes()))) {
        if (placed.sizing.models[placed.wiring.devices[id].model].managed &&
            !placed.sizing.design.fabrics[placed.wiring.devices[id].fabric].outOfBand) {
            halls.push_back(placed.hallOf(id));
        }
    }
    return halls;
}

} // namespace

FloorFeedback feedbackFrom(const PlacedWiring& placed, const IdVector<FabricId, LegUse>& legs) {
    FloorFeedback next = placed.sizing.feedback;
    for (const FabricId id : placed.sizing.fabrics.ids()) {
        FabricFeedback& fabric = next.fabrics[id];
        const HallCrossings crossings = crossingsOf(placed, id);
        if (crossings.hosts || crossings.managers) {
            next.hallEnds = hallEndsOf(placed.layout);
            next.consoleHalls = consoleHallsOf(placed);
            fabric.keepsToHalls = fabric.keepsToHalls || (crossings.hosts && id != placed.sizing.design.firstFabric());
        }
        if (!legs[id].hostsFit) {
            fabric.hostsPerLeg = Ratio(legs[id].maxHosts, legs[id].maxLegs);
        }
        // The managers' ports are judged only once the hosts' are settled.
        const bool knewHalls = next.hallEnds == placed.sizing.feedback.hallEnds;
        const bool outOfReach =
            !legs[id].managersFit || (crossings.managers && knewHalls) || openSmWaitsForLaterLeaf(placed, id);
        if (legs[id].hostsFit && !crossings.hosts && outOfReach) {
            ++fabric.managerRetries;
        }
    }
    return next;
}

Finding underFloorRules(Finding refused, const FloorFeedback& feedback) {
    const bool forLegs = std::ranges::any_of(
        feedback.fabrics, [](const FabricFeedback& fabric) { return fabric.hostsPerLeg != Ratio(); });
    Message rule = forLegs ? Message::tr("The legs of a breakout cable end in one rack, which leaves some unused. %1")
                           : Message::tr("Every port takes a leaf in its own hall. %1");
    refused.message = std::move(rule).with(refused.message);
    return refused;
}

} // namespace fp
