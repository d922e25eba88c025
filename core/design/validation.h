#pragma once

#include "core/design/finding.h"

namespace fp {

/// The first thing that is wrong with the design's own values: a range, a limit, a name or a port map.
std::optional<Finding> validate(const Design& design);

/// The part of `validate` that checks the host ports: every fabric has some, and all together are within the limit.
std::optional<Finding> checkTotals(const Design& design);

} // namespace fp
