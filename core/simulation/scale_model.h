#pragma once

#include "core/plan/plan.h"

namespace fp {

/// Returns a scale model of a fabric that is too large to simulate. The model has at most 1,024 generic nodes, on
/// switches with fewer ports. It keeps the topology family, the tiers or dimensions and the speeds, and has nearly the
/// same oversubscription.
Result<Plan> scaleModelOf(const Plan& plan, FabricId fabric, const Catalog& catalog, const JobContext& context = {});

} // namespace fp
