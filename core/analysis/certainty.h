#pragma once

#include "core/support/choice.h"

namespace fp {

enum class Certainty : std::uint8_t { Exact, LowerBound, UpperEstimate, Estimate };
template <>
std::span<const Choice> choices<Certainty>();

/// An analysis visits every bundle of links once for each destination. Past this many visits it takes a sample.
inline constexpr Count maxVisits = 2'500'000'000;

} // namespace fp
