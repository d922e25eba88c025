// Groups and grids can stand better than in plain order. Both ways are built, and the better is kept.

#include "core/plan/arrangement.h"

#include "core/layout/placement.h"
#include "core/sizing/hosts.h"

#include <algorithm>

namespace fp {
namespace {

Count racksOfLargestHall(const SizedDesign& sized) {
    Count racks = 0;
    for (const GroupPlan& group : sized.groups) {
        racks += group.fill.racks;
    }
    return std::min(racks, sized.design.floor.racksPerHall.value_or(racks));
}

/// As many rows as make a block of one group's racks about square.
Count bandFor(const SizedDesign& sized, FabricId id, const Grouped& shape) {
    const GroupId main = sized.design.mainGroup(id);
    const GroupPlan& group = sized.groups[main];
    const FabricPlan& fabric = sized.fabrics[id];
    const Count hosts = fabric.facts().hostsPerSwitch * (shape.leaves > 0 ? shape.leaves : shape.perGroup);
    const double racks = quotient(hosts * fabric.planes,
                                  group.fill.perRack * sized.design.groups[main].portsOn(sized.design.fabrics[id]));
    const bool helps = shape.groups > 1 && inHostRack(fabric.placement);
    return helps ? std::max<Count>(
                       1, std::llround(std::sqrt(racks * share(group.rack.width, sized.design.floor.rowPitch))))
                 : 1;
}

} // namespace

Arrangement arrangementFor(const SizedDesign& sized) {
    Arrangement arrangement;
    for (const FabricId id : sized.design.floor.inOrder ? IdRange<FabricId>() : sized.fabrics.ids()) {
        const Geometry& geometry = sized.fabrics[id].facts().geometry;
        if (const auto* grid = std::get_if<Grid>(&geometry)) {
            arrangement.flatGrids = arrangement.flatGrids || grid->extents.size() > 1;
        } else if (const auto* grouped = std::get_if<Grouped>(&geometry);
                   grouped != nullptr && arrangement.rowsPerBand == 1) {
            arrangement.rowsPerBand = bandFor(sized, id, *grouped);
        }
    }
    // A grid is laid out for rows that are filled one by one.
    arrangement.rowsPerBand = arrangement.flatGrids ? 1 : arrangement.rowsPerBand;
    return arrangement;
}

FloorRows floorRowsOf(const SizedDesign& sized, FabricId fabric) {
    const Floor& floor = sized.design.floor;
    const Count perHall = racksOfLargestHall(sized);
    const Count perRow =
        floor.racksPerRow.value_or(squareRowLength(perHall, sized.groups[GroupId(0)].rack.width, floor.rowPitch));
    FloorRows halls;
    Count rack = 0;
    for (const GroupId id : sized.groups.ids()) {
        const GroupPlan& group = sized.groups[id];
        const Count ports =
            sized.design.groups[id].portsOn(sized.design.fabrics[fabric]) / sized.fabrics[fabric].planes;
        for (Count left = group.nodes.size(); left > 0; left -= group.fill.perRack, ++rack) {
            std::vector<Count>& rows = rack % perHall == 0 ? halls.emplace_back() : halls.back();
            (rack % perHall % perRow == 0 ? rows.emplace_back() : rows.back()) +=
                std::min(left, group.fill.perRack) * ports;
        }
    }
    return halls;
}

} // namespace fp
