#pragma once

#include "core/simulation/routing_table.h"

namespace fp {

/// The channel dependency graph of Dally and Seitz (1987), built from the routes between all switches with endpoints. A
/// routing is deadlock-free if this graph has no cycle.
class ChannelDependencyGraph {
public:
    /// `network` and `routes` must outlive the graph.
    ChannelDependencyGraph(const Network& network, const RoutingTable& routes, const JobContext& context = {});

    /// Returns the number of virtual-channel classes that the routes use. That many virtual channels avoid deadlock.
    Count classes() const { return std::ssize(holdings_); }

    /// Returns a cycle of arcs in which each can wait for the next, given this many virtual channels. The result is
    /// empty if the routing is deadlock-free.
    std::vector<ArcId> cycleWith(Count virtualChannels) const;

private:
    /// One virtual-channel class of one arc.
    struct Resource {
        ArcId arc;
        VcClass vcClass = 0;
    };
    /// What is known about the packets that hold a resource.
    struct Holding {
        /// For each arc out of the next switch, this has one bit for each class that such a packet may request.
        std::vector<std::uint64_t> wanted;
        Count lastWalk = 0;
        bool endsRoute = false;
    };

    /// Follows all routes to one destination. They start at `waypoints`, or at all sources if there are none.
    void walkTo(SwitchId destination, std::span<const Resource> waypoints);
    /// Adds the dependencies from a resource to its next hops.
    void leave(Resource resource, SwitchId destination, bool atWaypoint);
    void reach(Resource resource);

    const Network& network_;
    const RoutingTable& routes_;
    std::vector<ByArc<Holding>> holdings_;
    std::vector<Resource> open_;
    std::vector<Resource> ends_; ///< Routes end with these resources, so the second phase of a detour starts from them.
    Count walks_ = 0;
};

} // namespace fp
