#pragma once

#include "core/search/search.h"
#include "core/search/search_limits.h"

namespace fp {

/// Returns the Pareto front: the indices of the candidates within the limits that no other such candidate beats in
/// both figures. The best in `x` comes first.
std::vector<Count> frontOf(std::span<const Candidate> candidates, const Limits& limits, Figure x = Figure::Cost,
                           Figure y = Figure::Delivered);

/// Returns the cheapest candidate within the limits that spends a different amount on switches than `rating` does.
/// Returns null if there is none, or if `rating` is not the cheapest within the limits.
const Candidate* runnerUpTo(const Rating& rating, std::span<const Candidate> candidates, const Limits& limits);

/// Holds limits that are just wide enough for one candidate.
struct Relaxation {
    Limits widened; ///< Only the limits that change are set.
    Count candidate = 0;
};

/// Returns the ways to relax limits that no candidate meets, and nothing if one does. It lists each limit that is
/// enough to relax alone, with the smallest relative change first. If no single limit is enough, it returns the
/// smallest change to several.
std::vector<Relaxation> relaxationsOf(std::span<const Candidate> candidates, const Limits& limits);

} // namespace fp
