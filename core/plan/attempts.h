#pragma once

#include "core/plan/place_design.h"
#include "core/plan/plan.h"

namespace fp {

using Attempt = Result<Plan, Setback>;

/// The stages that follow sizing.
using BuildStages = Attempt (*)(SizedDesign sized, const Arrangement& arrangement, const JobContext& context);

/// The error of a plan whose job was asked to stop.
Finding planningStopped();

/// Sizes a design and builds it. Nearly every design takes one attempt, with two exceptions:
///  - A grid or a dragonfly is built in two arrangements at once, and the one with the better cables is kept.
///  - A design that breaks a rule of the floor is sized and built again. See `FloorFeedback`.
Outcome<Plan> sizeAndBuild(const Design& design, const Catalog& catalog, BuildStages build, const JobContext& context);

} // namespace fp
