#pragma once

#include "core/plan/plan.h"

namespace fp {

/// The part of `whole`, a plan at its final size, that is installed for the nodes of `today`. The rest becomes its
/// `growth`.
Outcome<Plan> initialPhase(const Plan& whole, const Design& today);

} // namespace fp
