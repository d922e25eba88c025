#pragma once

#include "core/sizing/sized_design.h"

/// A fabric that names no placement has its leaves at the top of the rack, unless that suits it badly.
namespace fp {

/// The stated placement, or what can be told before sizing. Rails and rack-scale systems need network racks.
Placement firstPlacement(const SizedDesign& resolved, FabricId fabric);

/// Whether top of rack was only assumed for this fabric, and sizing has shown that its leaves would be mostly empty or
/// would overload the nodes' racks.
bool belongsAtEndOfRow(const SizedDesign& sized, FabricId fabric);

} // namespace fp
