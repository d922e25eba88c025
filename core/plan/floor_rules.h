#pragma once

#include "core/layout/breakout_legs.h"
#include "core/sizing/sized_design.h"

namespace fp {

/// A wiring whose devices have racks.
struct PlacedWiring {
    const SizedDesign& sizing;
    const Wiring& wiring;
    const Layout& layout;

    Count hallOf(DeviceId device) const { return layout.racks[layout.positions[device].rack].hall; }
};

/// Checks that each breakout cable ends in one rack, and that each port has a leaf in its own hall. If both hold, it
/// returns the feedback that the design was sized with. Otherwise it returns the feedback to size it with next.
FloorFeedback feedbackFrom(const PlacedWiring& placed, const IdVector<FabricId, LegUse>& legs);

/// Adds to an error the rule that made a design impossible, where the design could be sized without that rule.
Finding underFloorRules(Finding refused, const FloorFeedback& feedback);

} // namespace fp
