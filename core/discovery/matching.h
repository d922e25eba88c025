#pragma once

#include "core/discovery/name_map.h"
#include "core/discovery/planned_subnet.h"

namespace fp {

/// Gives each cabled NIC port a node of its own, as a planned subnet does. The link is then on port 1 of that node, and
/// the node keeps the original port number in `ports`.
Subnet withSinglePortNics(Subnet found);

/// Returns, for each discovered node, the planned node with the same name. The id is invalid if the plan has no such
/// node, or if two discovered nodes claim it. `found` must come from `withSinglePortNics`.
IdVector<IbNodeId, IbNodeId> matchNodes(const Plan& plan, const PlannedSubnet& planned, const Subnet& found,
                                        const NameMap& map);

} // namespace fp
