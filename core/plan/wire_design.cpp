#include "core/plan/wire_design.h"

#include "core/sizing/hosts.h"

namespace fp {
namespace {

void addManagers(const SizedDesign& sized, FabricId id, std::vector<SubnetWirer>& subnets, Wiring& wiring) {
    const Management& management = *sized.fabrics[id].management;
    const IdRange<DeviceId> managers(wiring.devices.nextId(), management.servers);
    for (const DeviceId manager : managers) {
        wiring.devices.add({.model = management.model,
                            .role = Role::Manager,
                            .fabric = id,
                            .index = static_cast<std::uint32_t>(managers.offsetOf(manager))});
    }
    const auto from = sized.design.grows() ? SubnetWirer::From::First : SubnetWirer::From::Last;
    const auto portOf = [&](DeviceId manager, Count subnet, Count port) {
        return HostPort{manager, static_cast<PortNumber>((subnet * management.portsPerServer) + port)};
    };
    // The free ports have proved out of the managers' reach, and a finding says that they are not cabled.
    if (management.ports == ManagerPorts::Lacking && sized.feedback.fabrics[id].managerRetries > 0) {
        return;
    }
    if (sized.feedback.hallEnds.empty()) {
        // Each manager gets its first port before any gets a second. A finding already says if some stay unplugged.
        for (Count subnet = 0; subnet < std::ssize(subnets); ++subnet) {
            for (Count port = 1; port <= management.portsPerServer; ++port) {
                for (const DeviceId manager : managers) {
                    subnets[subnet].attachManager(portOf(manager, subnet, port), from, std::nullopt);
                }
            }
        }
        return;
    }
    for (const DeviceId manager : managers) {
        for (Count subnet = 0; subnet < std::ssize(subnets); ++subnet) {
            subnets[subnet].setHallEnds(sized.feedback.hallEnds);
            const auto hall = subnets[subnet].hallWithFreePorts(management.portsPerServer, from);
            for (Count port = 1; port <= management.portsPerServer; ++port) {
                subnets[subnet].attachManager(portOf(manager, subnet, port), from, hall);
            }
        }
    }
}

/// Links in sequence go round all groups, so each circuit switch can rewire among them all.
void addCircuitSwitches(const SizedDesign& sized, FabricId id, Wiring& wiring) {
    const FabricPlan& fabric = sized.fabrics[id];
    const DeviceId first = wiring.devices.nextId();
    for (Count index = 0; index < fabric.circuitSwitches * fabric.subnets(); ++index) {
        wiring.devices.add({.model = sized.ports[id].circuitModel,
                            .role = Role::Ocs,
                            .fabric = id,
                            .subnet = static_cast<std::uint16_t>(index / fabric.circuitSwitches),
                            .index = static_cast<std::uint32_t>(index % fabric.circuitSwitches)});
    }
    const Count perSubnet = fabric.facts().counts.links[LinkClass::Global];
    Count passed = 0;
    for (const LinkId link : wiring.linksOf[id]) {
        if (wiring.links[link].linkClass == LinkClass::Global) {
            wiring.passThrough(link, first + ((passed / perSubnet * fabric.circuitSwitches) +
                                              (passed % perSubnet / (sized.ports[id].circuitSwitch->ports / 2))));
            ++passed;
        }
    }
}

void wireFabric(const SizedDesign& sized, FabricId id, const Arrangement& arrangement, Wiring& wiring) {
    const FabricPlan& fabric = sized.fabrics[id];
    const LinkId first = wiring.links.nextId();
    const SwitchKind leaf{fabric.leaf, fabric.request.radix, fabric.request.hostLinks,
                          sized.models[fabric.leaf].managerPorts};
    const SubnetSpeeds speeds{.toHosts = wiring.speeds.add(sized.ports[id].host.speed),
                              .betweenSwitches = wiring.speeds.add(sized.ports[id].speed)};
    std::vector<SubnetWirer> subnets;
    for (Count subnet = 0; subnet < fabric.subnets(); ++subnet) {
        subnets.emplace_back(wiring, id, subnet, leaf, SwitchKind{fabric.spine, fabric.request.spineRadix}, speeds);
        HostPorts hosts = hostPortsOf(sized, id, subnet, wiring);
        hosts.floor = arrangement.flatGrids ? floorRowsOf(sized, id) : FloorRows();
        fabric.shape->wire(subnets.back(), hosts);
    }
    if (fabric.circuitSwitches > 0) {
        wiring.linksOf[id] = wiring.links.idsFrom(first);
        addCircuitSwitches(sized, id, wiring);
    }
    if (fabric.management) {
        addManagers(sized, id, subnets, wiring);
    }
    wiring.linksOf[id] = wiring.links.idsFrom(first);
    fillCagesTogether(wiring, id, sized.ports[id]);
}

} // namespace

Wiring wireDesign(const SizedDesign& sized, const Arrangement& arrangement) {
    Count devices = sized.design.nodes();
    Count links = 0;
    for (const FabricId id : sized.fabrics.ids()) {
        const Counts counts = sized.formulaCounts(id);
        const Management management = sized.fabrics[id].management.value_or(Management());
        devices += counts.switches.sum() + management.servers +
                   (sized.fabrics[id].circuitSwitches * sized.fabrics[id].subnets());
        links +=
            counts.links.sum() + (management.portsPerSubnet() * sized.fabrics[id].subnets()) + consolesOf(sized, id);
    }
    Wiring wiring{.linksOf = IdVector<FabricId, IdRange<LinkId>>(sized.fabrics.size())};
    wiring.devices.reserve(devices);
    wiring.links.reserve(links);
    for (const GroupId id : sized.groups.ids()) {
        const GroupPlan& group = sized.groups[id];
        for (Count index = 0; index < group.nodes.size(); ++index) {
            wiring.devices.add({.model = group.model, .nodeGroup = id, .index = static_cast<std::uint32_t>(index)});
        }
    }
    for (const FabricId id : inBuildOrder(sized.design)) {
        wireFabric(sized, id, arrangement, wiring);
    }
    return wiring;
}

} // namespace fp
