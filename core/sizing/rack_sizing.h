#pragma once

#include "core/sizing/sized_design.h"

/// These functions decide how many nodes go into each rack, together with the switches and patch panels of all fabrics.
namespace fp {

/// Returns true if the fabric's leaves are installed in the compute racks.
bool hasLeavesInComputeRacks(const SizedDesign& sized, FabricId fabric);

/// Fills the racks of every group. Each fabric must already have been sized once, which gives its hosts per leaf.
std::optional<Finding> fillAllRacks(SizedDesign& sized);

/// Removes nodes from automatically filled racks that are overloaded, and returns true if it removed any. This is
/// needed because a fat-tree that is sized rack by rack may use more leaves per rack than the racks were filled for.
bool reduceOverloadedRacks(SizedDesign& sized);

} // namespace fp
