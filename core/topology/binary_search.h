#pragma once

#include "core/support/units.h"

#include <algorithm>
#include <ranges>

namespace fp {

/// Returns the largest value below `fails` that passes `test`, or `passes` if no value between the two does. The test
/// must hold for every value below one for which it holds. Neither bound is tested.
template <class Test>
Count largestPassing(Count passes, Count fails, const Test& test) {
    if (fails - passes <= 1) {
        return passes;
    }
    const auto stepsDown = std::views::iota(Count{1}, fails - passes);
    const auto found = std::ranges::partition_point(stepsDown, [&](Count steps) { return !test(fails - steps); });
    return found == stepsDown.end() ? passes : fails - *found;
}

} // namespace fp
