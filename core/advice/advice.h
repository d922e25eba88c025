#pragma once

#include "core/plan/plan.h"

namespace fp {

/// `makePlan`, and then the findings and fixes that take trial plans of other designs to state.
Outcome<Plan> makeAdvisedPlan(const Design& design, const Catalog& catalog, const JobContext& context = {});

} // namespace fp
