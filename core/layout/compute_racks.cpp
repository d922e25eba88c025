// Puts nodes into racks, and racks into halls.

#include "core/design/field.h"
#include "core/layout/placement.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace fp {
namespace {

/// For each node, whether a pod or a group of the first fabric has nodes on both sides of the gap before it. Where the
/// fabric has neither, a leaf stands for one.
std::vector<std::int32_t> straddlers(const PlacementRequest& request) {
    const Wiring& wiring = request.wiring;
    std::map<std::pair<Count, Count>, std::pair<Count, Count>> spans;
    DeviceId lastLeaf;
    std::pair<Count, Count>* span = nullptr;
    for (const LinkId id : wiring.linksOf[request.design.firstFabric()]) {
        if (const Link& link = wiring.links[id]; link.linkClass == LinkClass::Host) {
            const Count node = link.a.index();
            if (const Device& leaf = wiring.devices[link.b]; std::exchange(lastLeaf, link.b) != link.b) {
                span =
                    &spans.try_emplace({leaf.subnet, leaf.group == noGroup ? link.b.index() : leaf.group}, node, node)
                         .first->second;
            }
            *span = {std::min(span->first, node), std::max(span->second, node)};
        }
    }
    std::vector<std::int32_t> open(request.design.nodes() + 1);
    for (const auto& [unit, nodes] : spans) {
        ++open[nodes.first + 1];
        --open[nodes.second + 1];
    }
    std::partial_sum(open.begin(), open.end(), open.begin());
    return open;
}

/// Calls `rack` with the group and the nodes of each rack from node `first` up to `end`, until it gives false.
template <class Visit>
void forEachRack(const PlacementRequest& request, Count first, Count end, const Visit& rack) {
    for (const GroupId id : request.groups.ids()) {
        const GroupPlan& group = request.groups[id];
        const Count last = std::min(end, group.nodes[0].index() + group.nodes.size());
        for (Count node = std::max(first, group.nodes[0].index()); node < last; node += group.fill.perRack) {
            if (!rack(id, IdRange(DeviceId(node), std::min(group.fill.perRack, last - node)))) {
                return;
            }
        }
    }
}

/// The node after the last of each hall.
Outcome<std::vector<Count>> hallEnds(const PlacementRequest& request) {
    const Count nodes = request.design.nodes();
    const Pin& perHall = request.design.floor.racksPerHall;
    if (!perHall) {
        return std::vector{nodes};
    }
    const std::vector<std::int32_t> open = straddlers(request);
    std::vector<Count> ends;
    Count largest = 0;
    for (Count first = 0; first < nodes; first = ends.back()) {
        Count end = first;
        Count racks = 0;
        forEachRack(request, first, nodes, [&](GroupId, IdRange<DeviceId> held) {
            end += held.size();
            return ++racks < *perHall;
        });
        while (end > first && open[end] > 0) {
            --end;
        }
        if (end == first) {
            end = std::find(open.begin() + first + 1, open.end(), 0) - open.begin();
            racks = 0;
            forEachRack(request, first, end, [&](GroupId, IdRange<DeviceId>) { return ++racks > 0; });
            largest = std::max(largest, racks);
        }
        ends.push_back(end);
    }
    if (largest > 0) {
        return errorAt(FindingCode::HallTooSmall, Field::RacksPerHall,
                       Message::tr("The nodes of one pod, group or leaf take %1 racks, and a hall holds %2. Use larger "
                                   "halls or smaller groups.")
                           .with(largest, *perHall),
                       {setTo(Field::RacksPerHall, largest)});
    }
    return ends;
}

} // namespace

Outcome<Layout> withComputeRacks(const PlacementRequest& request) {
    const auto ends = hallEnds(request);
    if (!ends) {
        return ends.error();
    }
    Layout layout{.positions = IdVector<DeviceId, RackPosition>(request.wiring.devices.size())};
    for (const GroupPlan& group : request.groups) {
        layout.types.add(group.rack);
    }
    Count first = 0;
    for (const Count end : *ends) {
        forEachRack(request, std::exchange(first, end), end, [&](GroupId group, IdRange<DeviceId> nodes) {
            const RackId rack = layout.racks.add({.type = RackTypeId(group.index()),
                                                  .nodeGroup = group,
                                                  .nodes = nodes,
                                                  .hall = std::ssize(layout.halls)});
            for (const DeviceId node : nodes) {
                layout.positions[node].rack = rack;
            }
            return true;
        });
        layout.halls.emplace_back();
    }
    layout.computeRacks = layout.racks.size();
    return layout;
}

} // namespace fp
