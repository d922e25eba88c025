#pragma once

#include "core/plan/plan.h"

namespace fp {

/// What a choice field can be set to in this design. Here `catalog` is the design's own over the built-in one.
std::vector<Choice> choicesFor(const Design& design, const Catalog& catalog, FieldRef where);

/// Whether a field has any effect on this design. `plan` is the latest good one, or null.
bool applies(const Design& design, const Catalog& catalog, const Plan* plan, FieldRef where);

/// What an unset field came to, or `Auto` where it has no single value.
FieldValue derivedValue(const Plan& plan, FieldRef where);

} // namespace fp
