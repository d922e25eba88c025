#pragma once

#include "core/support/message.h"

namespace fp {

/// A step is one line of the math view.
struct Step {
    Message label;
    Message formula;
    Message working; ///< This repeats the formula with the design's own numbers.
    Message result;
};

/// Returns a step whose result is calculated by a formula.
Step formulaStep(Message label, Message formula, Message working, Count result);

/// Returns a step that has no calculation. `reason` takes the place of the formula.
Step reasonStep(Message label, Message reason, Count result);

/// Returns a step for a count that the user set.
Step manualStep(Message label, Count result);

/// Returns the step that ends a topology's chapter with the oversubscription ratio as built.
Step oversubscriptionStep(Message formula, Message working, double ratio);

} // namespace fp
