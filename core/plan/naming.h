#pragma once

#include "core/plan/plan.h"

// This file applies the user's naming patterns to devices and cables, and checks the results.
namespace fp {

/// The maximum length of a name. One pattern can use the result of another, so even short patterns could otherwise
/// produce enormous names.
inline constexpr Count patternedNameBytes = 255;

/// `pattern` must be the design's pattern for this kind of device.
std::string patternedName(const Plan& plan, DeviceId device, std::string_view pattern);
/// Applies the design's cable pattern to the cable of a link.
std::string patternedName(const Plan& plan, LinkId link);

/// Returns an error for a malformed pattern, or for one whose names are certain to be too long. It needs no plan, so it
/// can run before anything is wired.
std::optional<Finding> checkPatterns(const Design& design);
/// Returns an error if a name is too long, or if two devices or two cables would have the same name.
std::optional<Finding> checkNames(const Plan& plan);

} // namespace fp
