#pragma once

#include "core/plan/place_design.h"
#include "core/plan/plan.h"

namespace fp {

using BuildResult = Result<Plan, BuildFailure>;

/// A function that wires, places, routes and cables a sized design.
using BuildStages = BuildResult (*)(SizedDesign sized, const Arrangement& arrangement, const JobContext& context);

/// Returns the error for a plan whose job was asked to stop.
Finding planningCanceled();

/// Sizes a design and passes it to `build`. Nearly every design takes one attempt, with two exceptions:
///  - A grid or a dragonfly is built in two arrangements at once, and the one with the better cables is kept.
///  - A design that breaks a placement rule is sized and built again. See core/plan/floor_rules.h.
Outcome<Plan> sizeAndBuild(const Design& design, const Catalog& catalog, BuildStages build, const JobContext& context);

} // namespace fp
