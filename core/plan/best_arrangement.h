#pragma once

#include "core/plan/place_design.h"
#include "core/plan/plan.h"

namespace fp {

using BuildResult = Result<Plan, BuildFailure>;

/// A function that wires, places, routes and cables a sized design.
using BuildStages = BuildResult (*)(SizedDesign sized, const Arrangement& arrangement, const JobContext& context);

/// Returns the error for a plan whose job was asked to stop.
Finding planningCanceled();

/// Runs `build` on a sized design. A grid or a dragonfly is built in two arrangements at once, and the one with the
/// better cables is kept.
BuildResult buildInBestArrangement(SizedDesign sized, BuildStages build, const JobContext& context);

} // namespace fp
