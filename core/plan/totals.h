#pragma once

#include "core/plan/plan.h"

namespace fp {

/// The last stage of planning. It builds the BOM of a cabled plan, and adds up its counts, power and weight.
void computeTotals(Plan& plan);

/// Returns an error if the total of the BOM would be wrong, because it overflows or because an exchange rate is
/// missing.
std::optional<Finding> checkPrices(const Plan& plan);

} // namespace fp
