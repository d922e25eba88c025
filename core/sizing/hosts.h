#pragma once

#include "core/sizing/sized_design.h"

namespace fp {

/// The host ports of a fabric's fullest subnet, with those reserved for managers.
/// With `byRack` they come in a block a rack, which needs the racks to be filled first.
HostDemand demandOf(const SizedDesign& sized, FabricId fabric, bool byRack);

/// Where switches are filled one after another, the last one of each hall stays partly empty. This counts those ports.
Count portsLostToHalls(const SizedDesign& sized, FabricId fabric, Count hostsPerSwitch);

/// The ports of one subnet, in the blocks of the demand that it was sized for. An out-of-band fabric takes the
/// managed devices that `wiring` has so far.
HostPorts hostPortsOf(const SizedDesign& sized, FabricId fabric, Count subnet, const Wiring& wiring);

/// How many host ports each subnet has.
std::vector<Count> hostsBySubnet(const SizedDesign& sized, FabricId fabric);

/// Whether a group's ports on each plane of a fabric alternate between two leaves. Rails spread them already.
bool alternatesLeaves(const SizedDesign& sized, FabricId fabric, GroupId group);

/// The management ports of other fabrics' devices that this one takes in, as far as those are sized.
Count consolesOf(const SizedDesign& sized, FabricId fabric);

/// An out-of-band fabric comes last, since it depends on the others.
std::vector<FabricId> inBuildOrder(const Design& design);

} // namespace fp
