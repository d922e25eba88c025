#pragma once

#include "core/sizing/sized_design.h"

namespace fp {

/// The largest pod or group of the first fabric that fits a hall, where its size is not pinned and the usual one does
/// not fit.
std::optional<Edit> groupSizeForHalls(const SizedDesign& sized);

} // namespace fp
