#pragma once

#include "core/topology/shape.h"

/// These findings, steps and advice are common to several topology families.
namespace fp {

/// Returns the Ethernet routing advice for a dragonfly or a dragonfly+, whose paths differ in length.
Message unequalPathsAdvice();

/// Returns the note that balanced groups have `built` host-facing switches, where `needed` would hold all hosts.
Finding idleSwitches(const SizingRequest& request, Count built, Count needed);

/// Returns the message that a fixed number of groups has room for only `capacity` host ports.
Message tooFewGroups(const SizingRequest& request, Count groups, Count capacity);

/// Returns the message that `uplinks` cannot be divided equally among `switches` switches of the tier above.
Message unevenUplinks(Count uplinks, Count switches, Role role);

/// Returns the step that counts the global links, if there is one group or the links per group pair are fixed.
std::optional<Step> fixedGlobalLinksStep(const SizingRequest& request, Count groups, Count links);

} // namespace fp
