#pragma once

#include "core/plan/plan.h"

/// Names by the user's patterns.
namespace fp {

/// The longest name that a pattern may give. Patterns build on each other, so short ones could give enormous names.
inline constexpr Count patternedNameBytes = 255;

/// `pattern` is that of the device's kind.
std::string patternedName(const Plan& plan, DeviceId device, std::string_view pattern);
std::string patternedName(const Plan& plan, LinkId link);

/// Refuses a malformed pattern, and one whose names are sure to be too long. It needs no plan.
std::optional<Finding> checkPatterns(const Design& design);
/// Refuses a name that is too long or that two things would have.
std::optional<Finding> checkNames(const Plan& plan);

} // namespace fp
