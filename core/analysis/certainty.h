#pragma once

#include "core/support/choice.h"

namespace fp {

/// Says how a computed figure relates to the true value.
enum class Certainty : std::uint8_t { Exact, LowerBound, UpperEstimate, Estimate };
template <>
std::span<const Choice> choices<Certainty>();

/// An analysis visits every arc once per destination. If that takes more visits than this, it samples the destinations.
inline constexpr Count maxVisits = 2'500'000'000;

} // namespace fp
