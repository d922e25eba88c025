#pragma once

#include "core/plan/plan.h"

namespace fp {

/// Adds the findings that need a finished plan, such as overloaded racks, displaced switches and unused prices.
void addPlanFindings(Plan& plan);

} // namespace fp
