#pragma once

#include "core/sizing/sized_design.h"

namespace fp {

/// Returns an edit that reduces the pods or groups of the first fabric to the largest size that fits in a data hall. It
/// returns nothing if they already fit, or if their size is set manually.
std::optional<Edit> groupSizeForHalls(const SizedDesign& sized);

} // namespace fp
