#pragma once

#include "core/plan/plan.h"

namespace fp {

/// Returns what `fabricplan-cli plan` prints: the summary, the BOM and the total, in English.
std::string planText(const Plan& plan);

} // namespace fp
