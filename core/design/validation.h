#pragma once

#include "core/design/finding.h"

namespace fp {

/// Returns the first problem with the design's own values, such as a range, a limit, a name or a port map.
std::optional<Finding> validate(const Design& design);

/// Checks that every fabric has host ports, and that their total is within the limit. `validate` includes this check.
std::optional<Finding> checkTotals(const Design& design);

} // namespace fp
