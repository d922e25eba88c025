#pragma once

#include "core/analysis/bisection.h"
#include "core/analysis/hops.h"
#include "core/discovery/dump.h"

namespace fp {

/// The switches of one tier that have the same downlinks and uplinks.
struct DiscoveredClass {
    Count tier = 1;
    Count switches = 0;
    Count downLinks = 0;
    Count upLinks = 0; ///< Links within the same tier count as uplinks too.
    Bandwidth down;
    Bandwidth up;

    /// Returns the oversubscription ratio, or nothing if either direction has no bandwidth.
    std::optional<double> ratio() const;
};

struct DiscoveredStructure {
    MinMeanMax degree;
    Hops hops;
    PathDiversity diversity;
    Count bisectionLinks = 0; ///< This is an upper estimate.
};

/// The properties of a fabric that can be inferred from its wiring alone.
struct Inspection {
    IdVector<IbNodeId, Count> tierOf; ///< Switch tiers count from 1, and a NIC has tier 0.
    IdVector<IbNodeId, Count> hostsOn;
    Count tiers = 0;
    Count hostPorts = 0;
    Count loops = 0;     ///< This counts the cables from a switch to itself.
    Count peerLinks = 0; ///< This counts the links between two switches of the same tier.
    Count hostsAboveLeaves = 0;
    std::map<std::string, Count> linksByRate;
    /// The classes are sorted by tier, and within a tier the most oversubscribed comes first.
    std::vector<DiscoveredClass> classes;
    /// It is empty if the switches are not all connected, or have no hosts.
    std::optional<DiscoveredStructure> structure;
};

/// Infers the tiers of a subnet, and measures its oversubscription, path lengths and bisection.
Inspection inspect(const Subnet& subnet, const JobContext& context = {});

} // namespace fp
