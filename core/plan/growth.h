#pragma once

#include "core/plan/plan.h"

namespace fp {

/// Returns the part of `whole`, a plan at its final size, that is installed for the node counts of `initial`. The
/// result's `growth` describes the rest.
Outcome<Plan> initialPhase(const Plan& whole, const Design& initial);

} // namespace fp
