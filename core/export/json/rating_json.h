#pragma once

#include "core/io/json.h"
#include "core/search/figures.h"

namespace fp {

/// Writes the value of a figure. Amounts are rounded to cents.
Json jsonOf(Figure figure, double value);

/// Adds every figure under its id, together with the topology and the certainty of the throughput and the bisection.
void addFigures(Json& object, const Rating& rating);

/// These two return the ids that the flags --traffic and --routing accept.
std::string trafficIdOf(const RatingBasis& basis);
std::string routingIdOf(const RatingBasis& basis);

} // namespace fp
