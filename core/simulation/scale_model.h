#pragma once

#include "core/plan/plan.h"

namespace fp {

/// A plan of at most 1,024 generic nodes whose one fabric has this one's family, tiers or dimensions and speeds, and
/// nearly its ratio, on switches with fewer ports.
Result<Plan> scaleModelOf(const Plan& plan, FabricId fabric, const Catalog& catalog, const JobContext& context = {});

} // namespace fp
