#pragma once

#include "core/analysis/network.h"

namespace fp {

/// The routes between two dragonfly groups that have the same sequence of local and global hops.
struct PathShape {
    std::string word; ///< For example, "LGL" is a local hop, a global hop and another local hop.
    Count globalHops = 0;
    double routes = 0; ///< This is the mean per pair of switches with endpoints, from the first group to any other.
};

/// Returns the shapes of the minimal routes, which have one global hop, and of the detours, which have two. Within a
/// group, routes take shortest paths. The result is empty for other topologies.
std::vector<PathShape> pathShapesOf(const Network& network, const JobContext& context = {});

} // namespace fp
