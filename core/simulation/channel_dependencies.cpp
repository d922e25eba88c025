#include "core/simulation/channel_dependencies.h"

#include <algorithm>
#include <bit>

namespace fp {
namespace {

using NodeId = Id<struct NodeTag>;
using Graph = IdVector<NodeId, std::vector<NodeId>>;

/// Returns a node on some cycle, or an invalid id if the graph is acyclic.
NodeId someNodeOnACycle(const Graph& graph) {
    enum class State : std::uint8_t { Unseen, OnThePath, Done };
    IdVector<NodeId, State> states(graph.size());
    std::vector<std::pair<NodeId, std::size_t>> path;
    for (const NodeId root : graph.ids()) {
        if (states[root] == State::Unseen) {
            path.emplace_back(root, 0);
        }
        while (!path.empty()) {
            auto& [node, tried] = path.back();
            states[node] = State::OnThePath;
            if (tried == graph[node].size()) {
                states[node] = State::Done;
                path.pop_back();
                continue;
            }
            const NodeId next = graph[node][tried];
            ++tried;
            if (states[next] == State::OnThePath) {
                return next;
            }
            if (states[next] == State::Unseen) {
                path.emplace_back(next, 0);
            }
        }
    }
    return {};
}

/// `start` must lie on a cycle.
std::vector<NodeId> shortestCycleThrough(const Graph& graph, NodeId start) {
    IdVector<NodeId, NodeId> before(graph.size());
    std::vector<NodeId> order = {start};
    for (std::size_t at = 0; !before[start].valid(); ++at) {
        for (const NodeId next : graph[order[at]]) {
            if (!before[next].valid()) {
                before[next] = order[at];
                order.push_back(next);
            }
        }
    }
    std::vector<NodeId> cycle = {before[start]};
    while (cycle.back() != start) {
        cycle.push_back(before[cycle.back()]);
    }
    std::ranges::reverse(cycle);
    return cycle;
}

} // namespace

ChannelDependencyGraph::ChannelDependencyGraph(const Network& network, const RoutingTable& routes,
                                               const JobContext& context)
    : network_(network), routes_(routes), holdings_(1, ByArc<Holding>(network.arcs.size())) {
    const auto walkToAll = [&](std::span<const Resource> waypoints) {
        for (const SwitchId destination : routes.destinations()) {
            if (!context.stop.stop_requested()) {
                walkTo(destination, waypoints);
            }
        }
    };
    walkToAll({});
    if (routes.detours()) {
        walkToAll(std::vector(ends_));
    }
}

void ChannelDependencyGraph::walkTo(SwitchId destination, std::span<const Resource> waypoints) {
    ++walks_;
    if (waypoints.empty()) {
        for (const SwitchId source : routes_.destinations()) {
            for (const Hop& hop : routes_.toward(destination, source)) {
                reach({hop.arc, routes_.classOn(hop, {}, 0, /*atWaypoint=*/false)});
            }
        }
    }
    for (const Resource resource : waypoints) {
        leave(resource, destination, /*atWaypoint=*/true);
    }
    while (!open_.empty()) {
        const Resource resource = open_.back();
        open_.pop_back();
        if (network_.arcs[resource.arc].to != destination) {
            leave(resource, destination, /*atWaypoint=*/false);
        } else if (Holding& holding = holdings_[resource.vcClass][resource.arc]; !holding.endsRoute) {
            holding.endsRoute = true;
            ends_.push_back(resource);
        }
    }
}

void ChannelDependencyGraph::leave(Resource resource, SwitchId destination, bool atWaypoint) {
    const SwitchId at = network_.arcs[resource.arc].to;
    const IdRange<ArcId> exits = network_.arcsOf(at);
    holdings_[resource.vcClass][resource.arc].wanted.resize(exits.size());
    for (const Hop& hop : routes_.toward(destination, at)) {
        const VcClass next = routes_.classOn(hop, resource.arc, resource.vcClass, atWaypoint);
        holdings_[resource.vcClass][resource.arc].wanted[exits.offsetOf(hop.arc)] |= std::uint64_t{1} << next;
        reach({hop.arc, next});
    }
}

void ChannelDependencyGraph::reach(Resource resource) {
    while (resource.vcClass >= classes()) {
        holdings_.emplace_back(network_.arcs.size());
    }
    if (Holding& holding = holdings_[resource.vcClass][resource.arc]; holding.lastWalk != walks_) {
        holding.lastWalk = walks_;
        open_.push_back(resource);
    }
}

std::vector<ArcId> ChannelDependencyGraph::cycleWith(Count virtualChannels) const {
    const auto nodeOf = [&](ArcId arc, Count vcClass) {
        return NodeId((arc.index() * virtualChannels) + virtualChannelsOf(vcClass, classes(), virtualChannels).first);
    };
    Graph graph(network_.arcs.size() * virtualChannels);
    for (Count held = 0; held < classes(); ++held) {
        for (const ArcId arc : network_.arcs.ids()) {
            ArcId exit = network_.arcsOf(network_.arcs[arc].to)[0];
            for (std::uint64_t wanted : holdings_[held][arc].wanted) {
                for (; wanted != 0; wanted &= wanted - 1) {
                    graph[nodeOf(arc, held)].push_back(nodeOf(exit, std::countr_zero(wanted)));
                }
                exit = exit + 1;
            }
        }
    }
    std::vector<ArcId> cycle;
    if (const NodeId start = someNodeOnACycle(graph); start.valid()) {
        for (const NodeId node : shortestCycleThrough(graph, start)) {
            cycle.emplace_back(node.index() / virtualChannels);
        }
    }
    return cycle;
}

} // namespace fp
