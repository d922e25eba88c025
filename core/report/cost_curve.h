#pragma once

#include "core/plan/plan.h"

namespace fp {

struct CostPoint {
    Count nodes = 0;
    Count endpoints = 0;
    Money perEndpoint;
    Count tiers = 0;
};

/// Cost per endpoint as the main node group shrinks and grows around its size, each point a whole plan, in order of
/// size. Both sides of each tier step are among the points. Sizes that cannot be built are left out.
std::vector<CostPoint> costCurve(const Design& design, const Catalog& catalog, const JobContext& context = {});

} // namespace fp
