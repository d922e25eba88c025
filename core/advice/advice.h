#pragma once

#include "core/plan/plan.h"

namespace fp {

/// Calls `makePlan`, and adds the findings and fixes that need trial plans of other designs. It also removes every fix
/// that turns out not to work.
Outcome<Plan> makeAdvisedPlan(const Design& design, const Catalog& catalog, const JobContext& context = {});

} // namespace fp
