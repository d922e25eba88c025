#pragma once

#include "core/topology/tree.h"

namespace fp {

/// Returns true if the user set any count of a fat-tree manually, such as its tiers or its spines.
bool hasFixedCounts(const TopologySpec& spec);

/// Returns the warnings and notes about a sized fat-tree.
std::vector<Finding> treeFindings(const SizingRequest& request, const Tree& tree);

/// Returns the error that explains why `sizeTree` found no tree for the request.
Finding treeError(const SizingRequest& request);

} // namespace fp
