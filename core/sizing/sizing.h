#pragma once

#include "core/sizing/sized_design.h"

namespace fp {

/// Runs the first stage of planning. It validates the design, looks up its parts, and decides how many switches and
/// racks it needs. `feedback` holds what an earlier attempt learned from placing the devices. `catalog` must outlive
/// the result.
Outcome<SizedDesign> sizeDesign(const Design& design, const Catalog& catalog, FloorFeedback feedback = {});

} // namespace fp
