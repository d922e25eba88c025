#pragma once

#include "core/analysis/traffic.h"

namespace fp {

enum class GridRouting : std::uint8_t { AllShortestPaths, DimensionOrder };

/// Computes the exact rate on each arc of a complete grid from its coordinates. A search per destination gives the same
/// result, but its time grows with the square of the switch count. Returns nothing if the network is not a complete
/// grid, or if this method would take more than `visits` steps or save no time, as for spread traffic over all shortest
/// paths of a mesh.
std::optional<ByArc<double>> ratesOnGrid(const Network& network, const Traffic& traffic, GridRouting routing,
                                         Count visits, const JobContext& context = {});

} // namespace fp
