#include "core/layout/breakout_legs.h"

#include "core/layout/rack_paths.h"

#include <algorithm>

namespace fp {
namespace {

/// Tracks one leaf's breakout legs while they are assigned in order.
struct LeafLegs {
    Count hostSidePorts = 0;
    Count hosts = 0;
    Count nextLeg = 0;
    // The current cable ends in these racks. They are equal until it reaches a second rack.
    RackId firstRack;
    RackId secondRack;
};

/// Links to other switches take a switch's highest ports, and the hosts may use all ports below them.
IdVector<DeviceId, LeafLegs> leavesWithoutHosts(const BreakoutRequest& request, const Wiring& wiring) {
    IdVector<DeviceId, LeafLegs> leaves(wiring.devices.size(), {.hostSidePorts = request.radix});
    for (const LinkId id : wiring.linksOf[request.fabric]) {
        if (const Link& link = wiring.links[id]; !facesHosts(link.linkClass)) {
            leaves[link.a].hostSidePorts = std::min<Count>(leaves[link.a].hostSidePorts, link.aPort - 1);
            leaves[link.b].hostSidePorts = std::min<Count>(leaves[link.b].hostSidePorts, link.bPort - 1);
        }
    }
    return leaves;
}

/// Takes the next leg of the current cable if that cable reaches `rack`, and otherwise the first leg of the next cable.
Count takeLeg(const BreakoutRequest& request, LeafLegs& leaf, RackId rack) {
    const auto reaches = [&](RackId other) { return withinDirectReach(request.layout, request.floor, rack, other); };
    const Count legsPerCable = request.hostLinks.legsPerCable;
    if (leaf.nextLeg % legsPerCable == 0 || !reaches(leaf.firstRack) || !reaches(leaf.secondRack)) {
        leaf.nextLeg = roundUp(leaf.nextLeg, legsPerCable);
        leaf.firstRack = rack;
        leaf.secondRack = rack;
    } else if (rack != leaf.firstRack) {
        leaf.secondRack = rack;
    }
    return leaf.nextLeg++;
}

} // namespace

BreakoutLegUse assignBreakoutLegs(const BreakoutRequest& request, Wiring& wiring) {
    const HostLinks& hostLinks = request.hostLinks;
    BreakoutLegUse use;
    if (hostLinks.legsPerCable == 1) {
        return use;
    }
    IdVector<DeviceId, LeafLegs> leaves = leavesWithoutHosts(request, wiring);
    for (const LinkId id : wiring.linksOf[request.fabric]) {
        Link& link = wiring.links[id];
        // Ports above the radix are dedicated to subnet managers, and are never broken out.
        if (!facesHosts(link.linkClass) || link.bPort > request.radix) {
            continue;
        }
        LeafLegs& leaf = leaves[link.b];
        const Count leg = takeLeg(request, leaf, request.layout.positions[link.a].rack);
        link.bPort = static_cast<PortNumber>(hostLinks.portOfLeg(leg));
        link.leg = static_cast<std::uint8_t>(hostLinks.legs > 1 ? (leg % hostLinks.legs) + 1 : 0);
        const bool fits = leaf.nextLeg <= hostLinks.legsOn(leaf.hostSidePorts);
        if (isOwnManagerLink(wiring, link)) {
            use.managersFit = use.managersFit && fits;
        } else {
            ++leaf.hosts;
            use.hostsFit = use.hostsFit && fits;
            use.maxHosts = std::max(use.maxHosts, leaf.hosts);
            use.maxLegs = std::max(use.maxLegs, leaf.nextLeg);
        }
    }
    return use;
}

} // namespace fp
