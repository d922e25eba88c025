#pragma once

#include "core/sizing/sized_design.h"

namespace fp {

/// Returns true if the first fabric has automatic rails, and the nodes that share a leaf do not fit in one data hall.
bool railGroupExceedsHall(const SizedDesign& sized);

/// Changes the first fabric of `resolved` to `rails` rails, with leaves that serve whole nodes. `sized` is the same
/// design as it was sized with its automatic rails. Returns false if one node's ports on a rail do not fit on a leaf.
bool reduceRails(SizedDesign& resolved, const SizedDesign& sized, Count rails);

/// Returns an edit that reduces the pods or groups of the first fabric to the largest size that fits in a data hall. It
/// returns nothing if they already fit, or if their size is set manually.
std::optional<Edit> groupSizeForHalls(const SizedDesign& sized);

} // namespace fp
