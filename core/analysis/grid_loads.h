#pragma once

#include "core/analysis/traffic.h"

namespace fp {

enum class GridRouting : std::uint8_t { AllShortestPaths, DimensionOrder };

/// The exact rate on each arc of a whole grid, from its coordinates. A search for each destination gives the same, but
/// its time grows with the square of the switches. None if the network is no whole grid, or if this way would take
/// more than `visits` steps or gain nothing, as for spread traffic over all shortest paths of a mesh.
std::optional<ByArc<double>> ratesOnGrid(const Network& network, const Traffic& traffic, GridRouting routing,
                                         Count visits, const JobContext& context = {});

} // namespace fp
