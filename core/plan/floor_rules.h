#pragma once

#include "core/layout/breakout_legs.h"
#include "core/sizing/sized_design.h"

// Two rules depend on where devices are installed, so they can be checked only after placement. All legs of a breakout
// cable must end in one rack, and each host port must connect to a leaf in its own data hall.
namespace fp {

/// A wiring whose devices have been given racks.
struct PlacedWiring {
    const SizedDesign& sizing;
    const Wiring& wiring;
    const Layout& layout;

    Count hallOf(DeviceId device) const { return layout.racks[layout.positions[device].rack].hall; }
};

/// Checks both rules. If they hold, it returns the feedback that the design was sized with. Otherwise it returns the
/// feedback with which to size the design again.
FloorFeedback feedbackFrom(const PlacedWiring& placed, const IdVector<FabricId, BreakoutLegUse>& legs);

/// Prefixes an error with the rule that caused it. It is for a design that could be sized until that rule was applied.
Finding withFloorRule(Finding error, const FloorFeedback& feedback);

} // namespace fp
