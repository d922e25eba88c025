#pragma once

#include "core/sizing/sized_design.h"

/// How many nodes go into a rack, beside the switches and panels of every fabric that stand there too.
namespace fp {

bool standsWithHosts(const SizedDesign& sized, FabricId fabric);

/// Fills the racks of every group. Each fabric must have been sized once, which tells how many hosts a leaf takes.
std::optional<Finding> fillAllRacks(SizedDesign& sized);

/// A tree that is sized rack by rack may take smaller leaves than the racks were filled for, and so more of them.
/// This takes nodes out of the automatically filled racks that they would overload, and says whether it did.
bool relieveRacks(SizedDesign& sized);

} // namespace fp
