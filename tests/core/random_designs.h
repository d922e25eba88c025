#pragma once

#include "core/plan/plan.h"

namespace fp::test {

/// Any family, sizing, speed, rack and placement, sometimes with pins, planes, rails and several groups and fabrics.
/// Call it inside a RapidCheck property. Some of the designs cannot be built.
Design randomDesign();

/// Runs with a fixed seed. RC_PARAMS in the environment, such as "seed=7 max_success=5000", replaces it.
void forRandomDesigns(const std::function<void(const Design&)>& property);

/// Checks the property on those of the designs that can be built.
void forRandomPlans(const std::function<void(const Plan&)>& property);

} // namespace fp::test
