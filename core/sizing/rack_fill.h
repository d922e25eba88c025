#pragma once

#include "core/design/finding.h"

#include <algorithm>

namespace fp {

/// Describes the switches, or the patch panels, that one fabric installs in a node group's racks.
struct InRackSwitches {
    DeviceModel model;
    Count hostsPerSwitch = 1;
    Count portsPerNode = 1;
    Count separateSets = 1; ///< This counts the planes and dual-homing sides, which cannot share a switch.
    FabricId fabric;

    Count neededFor(Count nodes) const {
        return separateSets * ceilDiv(nodes * portsPerNode / separateSets, hostsPerSwitch);
    }
};

struct FillRequest {
    GroupId group;
    Count nodes = 0;
    OptionalCount perRack;
    DeviceModel node;
    RackSpec rack;
    std::vector<InRackSwitches> switches;
    std::vector<InRackSwitches> panels; ///< Patch panels take rack space in the same way as switches.
};

/// This gives the number of nodes per rack for one group, and the limits that determined it.
struct RackFill {
    Count perRack = 0;
    Count racks = 0;
    Count byHeight = 0;  ///< The rack's height alone allows this many nodes.
    Count byPower = 0;   ///< The rack's power limit alone allows this many nodes.
    Count byWeight = 0;  ///< The rack's weight limit alone allows this many nodes.
    Count automatic = 0; ///< This is the value of `perRack` unless it is set manually.
    Height panels;       ///< This is the height of the patch panels in a full rack.
    Weight panelWeight;

    /// Returns the maximum number of nodes that stays within all limits of the rack.
    Count maxNodes() const { return std::min({byHeight, byPower, byWeight}); }
};

/// Decides the number of nodes per rack. Exceeding the height is an error. A manually set count, or a single node, may
/// exceed the power and weight limits, which a later stage reports.
Outcome<RackFill> fillRacks(const FillRequest& request);

} // namespace fp
