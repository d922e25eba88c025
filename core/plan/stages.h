#pragma once

#include "core/plan/plan.h"

/// The steps of `makePlan` that have files of their own.
namespace fp {

/// How the floor departs from plain order.
struct Arrangement {
    bool flatGrids = false; ///< A grid's points are laid out over the floor's two dimensions.
    Count rowsPerBand = 1;

    bool operator==(const Arrangement&) const = default;
};

/// The one that suits the design's families, which is worth keeping only if its cables are no worse.
Arrangement arrangementFor(const SizedDesign& sized);
FloorRows floorRowsOf(const SizedDesign& sized, FabricId fabric);

struct CablingEffort {
    double cost = 0; ///< At the catalog's prices.
    Length routed;
};
CablingEffort effortOf(const Cabling& cabling);

Wiring wireDesign(const SizedDesign& sized, const Arrangement& arrangement);
PlacementRequest placementRequestOf(const Plan& plan);

/// From wiring, layout and cabling: the bill, the counts, the power and the weight.
void computeTotals(Plan& plan);

/// What of a plan at its final size is installed for the nodes that `today` has, with the rest as its growth.
Outcome<Plan> initialPhase(const Plan& whole, const Design& today);

} // namespace fp
