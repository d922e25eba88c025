#pragma once

#include "core/plan/plan.h"

namespace fp {

/// The last stage of planning. It reads the BOM, the counts, the power and the weight off a cabled plan.
void computeTotals(Plan& plan);

/// Refuses a BOM whose total would be wrong, because it overflows or because an exchange rate is missing.
std::optional<Finding> checkPrices(const Plan& plan);

} // namespace fp
