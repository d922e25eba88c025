#pragma once

#include "core/analysis/network.h"

namespace fp {

/// The routes of one shape between two groups of a dragonfly.
struct PathShape {
    std::string word; ///< "LGL": a local hop, a global one, and a local one.
    Count globalHops = 0;
    double routes = 0; ///< The mean over the switches with endpoints, from the first group's to all others'.
};

/// Those with one global hop, and the detours with two. Within a group they take shortest paths.
std::vector<PathShape> pathShapesOf(const Network& network, const JobContext& context = {});

} // namespace fp
