#pragma once

#include "core/design/finding.h"

#include <algorithm>

namespace fp {

/// The switches of one fabric that stand in a node group's own racks.
struct InRackSwitches {
    DeviceModel model;
    Count hostsPerSwitch = 1;
    Count portsPerNode = 1;
    Count separateSets = 1; ///< Planes and the sides of dual-homed nodes, which cannot share a switch.
    FabricId fabric;

    Count neededFor(Count nodes) const {
        return separateSets * ceilDiv(nodes * portsPerNode / separateSets, hostsPerSwitch);
    }
};

struct FillRequest {
    GroupId group;
    Count nodes = 0;
    Pin perRack;
    DeviceModel node;
    RackSpec rack;
    std::vector<InRackSwitches> switches;
    std::vector<InRackSwitches> panels; ///< They take their share of the rack in the same way.
};

struct RackFill {
    Count perRack = 0;
    Count racks = 0;
    Count byHeight = 0;  ///< What the height alone allows.
    Count byPower = 0;   ///< What the power alone allows.
    Count byWeight = 0;  ///< What the load limit alone allows.
    Count automatic = 0; ///< What `perRack` is when it is not pinned.
    Height panels;       ///< In a full rack.
    Weight panelWeight;

    /// The most nodes that break none of the rack's limits.
    Count most() const { return std::min({byHeight, byPower, byWeight}); }
};

Outcome<RackFill> fillRacks(const FillRequest& request);

} // namespace fp
