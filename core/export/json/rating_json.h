#pragma once

#include "core/io/json.h"
#include "core/search/figures.h"

namespace fp {

JsonNode jsonOf(Figure figure, double value);
/// Every figure under its id, with the topology and how certain throughput and bisection are.
void addFigures(JsonNode& object, const Rating& rating);

/// As they are typed after --traffic and --routing.
std::string trafficIdOf(const RatingBasis& basis);
std::string routingIdOf(const RatingBasis& basis);

} // namespace fp
