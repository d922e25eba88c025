#pragma once

#include "core/sizing/sized_design.h"

/// These functions help to try a design at another size or ratio.
namespace fp {

/// Returns the design with a different node count in one group.
Design withNodes(Design design, GroupId group, Count nodes);

/// Returns the number of tiers of a fat-tree, or 0 for any other topology.
Count tiersOf(const SizedDesign& sized, FabricId fabric);

/// Returns the largest node count below `below` at which the sized design passes `test`, or 0 if there is none. It uses
/// a binary search, so the test must also hold for all smaller counts.
Count maxNodesBelow(const Design& design, const Catalog& catalog, GroupId group, Count below,
                    const std::function<bool(const SizedDesign&)>& test);

/// Returns the edits that make a fabric a fat-tree with this oversubscription at the leaves. They reset any setting
/// that could prevent that ratio.
std::vector<Edit> editsForRatio(const SizedDesign& sized, FabricId fabric, Ratio ratio);

} // namespace fp
