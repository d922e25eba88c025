#pragma once

#include "core/design/design.h"
#include "core/layout/floor_filler.h"
#include "core/sizing/sized_design.h"
#include "core/topology/ports.h"
#include "core/topology/wiring.h"

namespace fp {

struct PlacementRequest {
    const Design& design;
    const Wiring& wiring;
    const IdVector<ModelId, DeviceModel>& models;
    const IdVector<GroupId, GroupPlan>& groups;
    const RackSpec& networkRack;
    const IdVector<FabricId, FabricPorts>& ports;
    IdVector<FabricId, Placement> placements;
    IdVector<FabricId, bool> leavesKeepToRacks;
    Count rowsPerBand = 1;
};

/// Rows that make the floor about square, and of at least ten racks.
Count squareRowLength(Count racks, Length rackWidth, Length rowPitch);

/// Gives every device a rack, and every rack a row and a slot. Each model must fit its rack's height.
Outcome<Layout> placeDevices(const PlacementRequest& request);

/// Its first step. A hall ends, if need be with a rack that is not full, where no pod or group is cut.
Outcome<Layout> withComputeRacks(const PlacementRequest& request);

/// The most that the panels of each switch and manager could take of a rack, which is kept free beside it.
std::vector<Load> panelAllowances(const PlacementRequest& request);
IdVector<RackId, Count> panelsNeeded(const PlacementRequest& request, const Layout& layout, FabricId fabric);
/// Adds the patch panels to the request's own wiring, and gives each a rack.
void addPanels(const PlacementRequest& request, Wiring& wiring, Layout& layout);

/// From a rack for each device to a unit in it. Refuses a rack that its panels overfill.
std::optional<Finding> stackDevices(const PlacementRequest& request, Layout& layout);

} // namespace fp
