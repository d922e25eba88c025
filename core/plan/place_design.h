#pragma once

#include "core/layout/placement.h"
#include "core/plan/arrangement.h"

namespace fp {

/// Why a sized design was not built: it has an error, or it must be sized again with what the floor showed.
using Setback = std::variant<Finding, FloorFeedback>;

/// The third stage of planning. It gives every device a rack and a rack unit, and every rack a place on the floor.
/// Breakout legs and patch panels depend on the racks, so it also adds them to `wiring`.
Result<Layout, Setback> placeDesign(const SizedDesign& sized, const Arrangement& arrangement, Wiring& wiring);

PlacementRequest placementRequestOf(const SizedDesign& sized, const Wiring& wiring);

} // namespace fp
