#pragma once

#include "core/sizing/sized_design.h"

/// If a fabric has no placement set, its leaves are installed at the top of the rack unless that would work badly.
namespace fp {

/// Returns the placement that is set, or else the best choice that can be made before sizing. Rail-optimized fabrics
/// and rack-scale systems need network racks.
Placement initialPlacement(const SizedDesign& resolved, FabricId fabric);

/// Returns true if top of rack was chosen automatically, and sizing has shown that the leaves would be mostly empty or
/// would overload the compute racks.
bool belongsAtEndOfRow(const SizedDesign& sized, FabricId fabric);

} // namespace fp
