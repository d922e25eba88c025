#pragma once

#include "core/plan/plan.h"
#include "ui/support/display.h"

namespace fp::ui {

/// The cost of a fabric's other sizing: nothing while it is being planned, then the total or why there is none.
using OtherCost = std::optional<Outcome<Money>>;

/// Rich text for the math view: the formulas with this design's numbers, and beside them the two sizings.
QString stepsPage(const Plan& plan, const Display& display);
QString sizingsPage(const Plan& plan, const Catalog& catalog, const IdVector<FabricId, OtherCost>& otherCosts,
                    const Display& display);

} // namespace fp::ui
