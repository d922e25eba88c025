#pragma once

#include "core/analysis/bisection.h"
#include "core/analysis/hops.h"
#include "core/discovery/dump.h"

namespace fp {

/// The switches of one tier that have the same bandwidth down and up.
struct DiscoveredClass {
    Count tier = 1;
    Count switches = 0;
    Count downLinks = 0;
    Count upLinks = 0; ///< To a higher tier, or within its own.
    Bandwidth down;
    Bandwidth up;

    std::optional<double> ratio() const;
};

struct DiscoveredStructure {
    Span degree;
    Hops hops;
    Diversity diversity;
    Count bisectionLinks = 0; ///< An upper estimate.
};

/// What can be told of a fabric from its wiring alone.
struct Inspection {
    IdVector<IbNodeId, Count> tierOf; ///< From 1 for a switch, and 0 for an adapter.
    IdVector<IbNodeId, Count> hostsOn;
    Count tiers = 0;
    Count hostPorts = 0;
    Count loops = 0;     ///< Cables from a switch to itself.
    Count peerLinks = 0; ///< Between two switches of one tier.
    Count hostsAboveLeaves = 0;
    std::map<std::string, Count> linksByRate;
    std::vector<DiscoveredClass> classes;         ///< By tier, the worst ratio first.
    std::optional<DiscoveredStructure> structure; ///< None where the switches are not all joined, or have no hosts.
};

Inspection inspect(const Subnet& subnet, const JobContext& context = {});

} // namespace fp
