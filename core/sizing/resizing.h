#pragma once

#include "core/sizing/sized_design.h"

namespace fp {

/// The design with another number of nodes in one group.
Design withNodes(Design design, GroupId group, Count nodes);

/// 0 for a family that has no tiers.
Count tiersOf(const SizedDesign& sized, FabricId fabric);

/// The most nodes below `below` for which the sized design passes `test`, or 0. Found by bisection, so the test must
/// hold for all smaller counts too.
Count maxNodesBelow(const Design& design, const Catalog& catalog, GroupId group, Count below,
                    const std::function<bool(const SizedDesign&)>& test);

/// Asks for a ratio at the leaves of a fat-tree, and unpins what would keep it from being built.
std::vector<Edit> editsForRatio(const SizedDesign& plan, FabricId fabric, Ratio ratio);

} // namespace fp
