#pragma once

#include "core/plan/plan.h"
#include "ui/support/display.h"

namespace fp::ui {

/// The total cost with a fabric's other sizing (compact or textbook), or the reason why that cannot be built. It is
/// empty until the other sizing has been planned.
using OtherCost = std::optional<Outcome<Money>>;

/// Returns true if the fabric's topology has both a compact and a textbook sizing.
bool hasTwoSizings(const Plan& plan, FabricId fabric);

/// Returns the sizing, rack and length formulas as rich text, with this plan's numbers filled in.
QString stepsPage(const Plan& plan, const Display& display);
/// Returns rich text that compares the compact and textbook sizing of each fabric.
QString sizingsPage(const Plan& plan, const Catalog& catalog, const IdVector<FabricId, OtherCost>& otherCosts,
                    const Display& display);

} // namespace fp::ui
