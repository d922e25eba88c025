#include "core/sizing/hosts.h"

#include <algorithm>

namespace fp {
namespace {

/// Every `step`th number, from `first` up to `end`.
struct Stride {
    Count first = 0;
    Count end = 0;
    Count step = 1;

    Count size() const { return first < end ? ceilDiv(end - first, step) : 0; }
};

/// Some ports of some nodes of one group, both counted from 0.
struct Slice {
    GroupId group;
    Stride nodes;
    Stride ports;

    Count size() const { return nodes.size() * ports.size(); }
};

/// The nodes of one hall. A fabric that is not wired hall by hall has them all in one.
struct HallNodes {
    Count first = 0;
    Count end = 0;
    Count consoles = 0;
};

/// The hall of each device that an out-of-band fabric manages. Until the floor has shown that, all are in the first.
Count hallOfConsole(const SizedDesign& sized, FabricId fabric, Count console) {
    const std::vector<Count>& halls = sized.feedback.consoleHalls;
    return sized.feedback.fabrics[fabric].keepsToHalls && console < std::ssize(halls) ? halls[console] : 0;
}

std::vector<HallNodes> hallsOf(const SizedDesign& sized, FabricId fabric) {
    const Count consoles = consolesOf(sized, fabric);
    if (!sized.feedback.fabrics[fabric].keepsToHalls) {
        return {{.first = 0, .end = sized.design.nodes(), .consoles = consoles}};
    }
    std::vector<HallNodes> halls;
    for (const Count end : sized.feedback.hallEnds) {
        halls.push_back({.first = halls.empty() ? 0 : halls.back().end, .end = end});
    }
    for (Count console = 0; console < consoles; ++console) {
        ++halls[hallOfConsole(sized, fabric, console)].consoles;
    }
    return halls;
}

/// The nodes of a group that are in a hall.
Stride nodesIn(const HallNodes& hall, const GroupPlan& group) {
    const Count start = group.nodes[0].index();
    return {std::max<Count>(0, hall.first - start), std::min(group.nodes.size(), hall.end - start)};
}

/// Which ports of which nodes land in each block of each subnet of one fabric.
class PortMap {
public:
    PortMap(const SizedDesign& sized, FabricId id) : sized_(sized), fabric_(sized.fabrics[id]) {
        for (const GroupId group : sized.groups.ids()) {
            perPlane_.add(sized.design.groups[group].portsOn(sized.design.fabrics[id]) / fabric_.planes);
            sides_.add(alternatesLeaves(sized, id, group) ? 2 : 1);
        }
    }

    bool paired() const { return std::ranges::count(sides_, 2) > 0; }
    /// The rails that are joined, or the two sides.
    Count lanes() const { return paired() ? 2 : fabric_.spec.railOnly ? 1 : fabric_.rails; }
    Count sidesOf(GroupId group) const { return sides_[group]; }

    /// A node's ports are divided in order among the planes, and port i is on rail (i - 1) mod rails.
    Stride portsOf(GroupId group, Count subnet, Count lane) const {
        const Count rails = fabric_.rails;
        const Count start = (fabric_.spec.railOnly ? subnet / rails : subnet) * perPlane_[group];
        if (sides_[group] == 2) {
            return {start + lane, start + perPlane_[group], 2};
        }
        const Count rail = fabric_.spec.railOnly ? subnet % rails : lane % rails;
        return {start + ((rail + rails - (start % rails)) % rails), start + perPlane_[group], rails};
    }

    /// Beside dual-homed nodes, the others take the two sides in turn.
    Slice sliceOf(const HallNodes& hall, GroupId group, Count subnet, Count lane) const {
        Stride nodes = nodesIn(hall, sized_.groups[group]);
        if (paired() && sides_[group] == 1) {
            nodes = {nodes.first + lane, nodes.end, 2};
        }
        return {group, nodes, portsOf(group, subnet, lane)};
    }

    Count inLane(const HallNodes& hall, Count subnet, Count lane) const {
        Count ports = 0;
        for (const GroupId group : perPlane_.ids()) {
            ports += sliceOf(hall, group, subnet, lane).size();
        }
        return ports;
    }

    Count inHall(const HallNodes& hall, Count subnet) const {
        Count ports = hall.consoles;
        for (Count lane = 0; lane < lanes(); ++lane) {
            ports += inLane(hall, subnet, lane);
        }
        return ports;
    }

    void append(const Slice& slice, std::vector<HostPort>& ports) const {
        const IdRange<DeviceId> nodes = sized_.groups[slice.group].nodes;
        for (Count node = slice.nodes.first; node < slice.nodes.end; node += slice.nodes.step) {
            for (Count port = slice.ports.first; port < slice.ports.end; port += slice.ports.step) {
                ports.push_back({nodes[node], static_cast<PortNumber>(port + 1)});
            }
        }
    }

private:
    const SizedDesign& sized_;
    const FabricPlan& fabric_;
    IdVector<GroupId, Count> perPlane_;
    IdVector<GroupId, Count> sides_;
};

void addRackRuns(HostDemand& demand, const SizedDesign& sized, const PortMap& map, const HallNodes& hall) {
    for (const GroupId group : sized.groups.ids()) {
        const Count ports = map.portsOf(group, 0, 0).size();
        const Count nodes = nodesIn(hall, sized.groups[group]).size();
        const Count perRack = sized.groups[group].fill.perRack;
        const Count sides = map.sidesOf(group);
        for (const BlockRun run :
             {BlockRun{nodes / perRack * sides, perRack * ports}, BlockRun{sides, nodes % perRack * ports}}) {
            if (run.blocks > 0 && run.ports > 0) {
                demand.runs.push_back(run);
            }
        }
    }
    if (hall.consoles > 0) {
        demand.runs.push_back({1, hall.consoles});
    }
}

/// The reserved ports join the last rack.
void reserveInLastRack(HostDemand& demand, Count reserved) {
    if (reserved > 0 && demand.runs.back().blocks > 1) {
        --demand.runs.back().blocks;
        demand.runs.push_back({1, demand.runs.back().ports});
    }
    demand.runs.back().ports += reserved;
}

void addLaneRuns(HostDemand& demand, const PortMap& map, const HallNodes& hall, Count subnets, Count reserved) {
    for (Count lane = 0; lane < demand.rails; ++lane) {
        // The first side is never the smaller, and both are sized alike so that leaves come in pairs.
        Count most = 0;
        for (Count subnet = 0; subnet < subnets; ++subnet) {
            most = std::max(most, map.inLane(hall, subnet, demand.paired ? 0 : lane));
        }
        most += ceilDiv(reserved, demand.rails) + hall.consoles;
        if (demand.runs.empty() || demand.runs.back().ports != most) {
            demand.runs.push_back({0, most});
        }
        ++demand.runs.back().blocks;
    }
}

void addRackBlocks(HostPorts& hosts, const SizedDesign& sized, const PortMap& map, const HallNodes& hall,
                   Count subnet) {
    for (const GroupId group : sized.groups.ids()) {
        if (map.portsOf(group, subnet, 0).size() == 0) {
            continue;
        }
        const Stride nodes = nodesIn(hall, sized.groups[group]);
        const Count perRack = sized.groups[group].fill.perRack;
        for (Count first = nodes.first; first < nodes.end; first += perRack) {
            for (Count side = 0; side < map.sidesOf(group); ++side) {
                const Slice slice{
                    group, {first, std::min(nodes.end, first + perRack)}, map.portsOf(group, subnet, side)};
                map.append(slice, hosts.ports);
                hosts.blockSizes.push_back(slice.size());
            }
        }
    }
}

void addLaneBlocks(HostPorts& hosts, const SizedDesign& sized, const PortMap& map, const HallNodes& hall,
                   Count subnet) {
    for (Count lane = 0; lane < map.lanes(); ++lane) {
        for (const GroupId group : sized.groups.ids()) {
            map.append(map.sliceOf(hall, group, subnet, lane), hosts.ports);
        }
        hosts.blockSizes.push_back(map.inLane(hall, subnet, lane));
    }
}

/// The management ports that an out-of-band fabric takes in, hall by hall.
std::vector<std::vector<HostPort>> consolesByHall(const SizedDesign& sized, FabricId fabric, const Wiring& wiring,
                                                  Count halls) {
    std::vector<std::vector<HostPort>> consoles(halls);
    if (!sized.design.fabrics[fabric].outOfBand) {
        return consoles;
    }
    Count console = 0;
    for (const DeviceId id : wiring.devices.idsFrom(DeviceId(sized.design.nodes()))) {
        if (sized.models[wiring.devices[id].model].managed) {
            consoles[hallOfConsole(sized, fabric, console++)].push_back({id, 1, LinkClass::Management});
        }
    }
    return consoles;
}

} // namespace

bool alternatesLeaves(const SizedDesign& sized, FabricId fabric, GroupId group) {
    const FabricPlan& plan = sized.fabrics[fabric];
    const NodeGroup& nodes = sized.design.groups[group];
    return nodes.dualHomed && plan.rails == 1 && !sized.design.fabrics[fabric].outOfBand &&
           nodes.portsOn(sized.design.fabrics[fabric]) / plan.planes >= 2;
}

Count consolesOf(const SizedDesign& sized, FabricId fabric) {
    Count consoles = 0;
    for (const FabricId id : sized.fabrics.ids()) {
        const FabricPlan& other = sized.fabrics[id];
        if (!sized.design.fabrics[fabric].outOfBand || id == fabric || !other.shape) {
            continue;
        }
        const ByRole<Count> switches = sized.formulaCounts(id).switches;
        const Count upper = switches[Role::Spine] + switches[Role::Core];
        consoles += (sized.models[other.leaf].managed ? switches.sum() - upper : 0) +
                    (sized.models[other.spine].managed ? upper : 0) +
                    (other.management ? other.management->servers : 0) + (other.circuitSwitches * other.subnets());
    }
    return consoles;
}

std::vector<FabricId> inBuildOrder(const Design& design) {
    std::vector<FabricId> order;
    for (const FabricId id : design.fabrics.ids()) {
        order.push_back(id);
    }
    std::ranges::stable_partition(order, [&](FabricId id) { return !design.fabrics[id].outOfBand; });
    return order;
}

std::vector<Count> hostsBySubnet(const SizedDesign& sized, FabricId fabric) {
    const PortMap map(sized, fabric);
    const HallNodes everything{.first = 0, .end = sized.design.nodes(), .consoles = consolesOf(sized, fabric)};
    std::vector<Count> hosts;
    for (Count subnet = 0; subnet < sized.fabrics[fabric].subnets(); ++subnet) {
        hosts.push_back(map.inHall(everything, subnet));
    }
    return hosts;
}

Count portsLostToHalls(const SizedDesign& sized, FabricId fabric, Count hostsPerSwitch) {
    const PortMap map(sized, fabric);
    std::vector<HallNodes> halls = hallsOf(sized, fabric);
    halls.pop_back();
    Count lost = 0;
    for (const HallNodes& hall : halls) {
        const Count ports = map.inHall(hall, 0);
        lost += roundUp(ports, hostsPerSwitch) - ports;
    }
    return lost;
}

HostDemand demandOf(const SizedDesign& sized, FabricId fabric, bool byRack) {
    const FabricPlan& plan = sized.fabrics[fabric];
    const PortMap map(sized, fabric);
    const std::vector<HallNodes> halls = hallsOf(sized, fabric);
    const auto inUse = [&](const HallNodes& hall) { return map.inHall(hall, 0) > 0; };
    const auto lastInUse = std::find_if(halls.rbegin(), halls.rend(), inUse);
    HostDemand demand{.rails = byRack ? 1 : map.lanes(),
                      .paired = map.paired(),
                      .spansHalls = std::ranges::count_if(halls, inUse) > 1};
    for (const HallNodes& hall : halls) {
        if (byRack) {
            addRackRuns(demand, sized, map, hall);
        } else {
            addLaneRuns(demand, map, hall, plan.subnets(), &hall == &*lastInUse ? plan.reservedPorts : 0);
        }
    }
    if (byRack) {
        reserveInLastRack(demand, plan.reservedPorts);
    }
    return demand;
}

HostPorts hostPortsOf(const SizedDesign& sized, FabricId fabric, Count subnet, const Wiring& wiring) {
    const FabricPlan& plan = sized.fabrics[fabric];
    const PortMap map(sized, fabric);
    const std::vector<HallNodes> halls = hallsOf(sized, fabric);
    const auto consoles = consolesByHall(sized, fabric, wiring, std::ssize(halls));
    HostPorts hosts{.growing = sized.design.grows()};
    hosts.ports.reserve(plan.hostsPerSubnet);
    for (std::size_t hall = 0; hall < halls.size(); ++hall) {
        if (plan.keepsToRacks) {
            addRackBlocks(hosts, sized, map, halls[hall], subnet);
        } else {
            addLaneBlocks(hosts, sized, map, halls[hall], subnet);
        }
        if (!consoles[hall].empty()) {
            if (plan.keepsToRacks) {
                hosts.blockSizes.push_back(0);
            }
            hosts.blockSizes.back() += std::ssize(consoles[hall]);
            hosts.ports.insert(hosts.ports.end(), consoles[hall].begin(), consoles[hall].end());
        }
        hosts.hallSizes.push_back(map.inHall(halls[hall], subnet));
    }
    return hosts;
}

} // namespace fp
