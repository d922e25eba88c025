#pragma once

#include "core/sizing/sized_design.h"

/// These functions decide which node ports belong to each subnet, and how those are grouped onto leaves.
namespace fp {

/// Returns the host ports of a fabric's largest subnet, including those reserved for subnet managers. With `byRack`
/// there is one block per rack, so the racks must already be filled.
HostDemand demandOf(const SizedDesign& sized, FabricId fabric, bool byRack);

/// Returns the number of ports that stay empty because the last switch of each data hall cannot serve the next hall.
Count portsLostToHalls(const SizedDesign& sized, FabricId fabric, Count hostsPerSwitch);

/// Returns the host ports of one subnet, in the blocks of the demand that it was sized for. An out-of-band fabric also
/// gets the management ports of the devices that are already in `wiring`.
HostPorts hostPortsOf(const SizedDesign& sized, FabricId fabric, Count subnet, const Wiring& wiring);

/// Returns the number of host ports in each subnet.
std::vector<Count> hostsBySubnet(const SizedDesign& sized, FabricId fabric);

/// Returns true if a dual-homed group's ports on each plane alternate between two leaves. In a rail-optimized fabric
/// they do not, because the rails already connect them to different leaves.
bool alternatesLeaves(const SizedDesign& sized, FabricId fabric, GroupId group);

/// Returns the number of devices whose management ports connect to this fabric, which is 0 unless it is out-of-band.
/// Only fabrics that are already sized are counted.
Count managedDevicesOf(const SizedDesign& sized, FabricId fabric);

/// Returns the fabrics in the order in which they are sized and wired. An out-of-band fabric comes last, because it
/// depends on the others.
std::vector<FabricId> inBuildOrder(const Design& design);

} // namespace fp
