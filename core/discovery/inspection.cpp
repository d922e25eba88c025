#include "core/discovery/inspection.h"

#include <algorithm>

namespace fp {
namespace {

using Neighbors = IdVector<IbNodeId, std::map<IbNodeId, std::int32_t>>;

/// A switch with only a few hosts among fuller ones, such as a spine with a manager on it, is no leaf.
bool isLeaf(IbNodeId id, const Inspection& found, const Neighbors& neighbors) {
    constexpr Count fewer = 4;
    const Count hosts = found.hostsOn[id];
    const auto fuller = std::ranges::count_if(
        neighbors[id], [&](const auto& peer) { return found.hostsOn[peer.first] >= fewer * hosts; });
    return hosts > 0 && (fuller < 2 || 2 * fuller <= std::ssize(neighbors[id]));
}

/// A switch is one tier above the nearest leaf. True if all are joined.
bool findTiers(Inspection& found, const Subnet& subnet, const Neighbors& neighbors) {
    std::vector<IbNodeId> queue;
    for (const IbNodeId id : subnet.nodes.ids()) {
        if (subnet.nodes[id].isSwitch && isLeaf(id, found, neighbors)) {
            found.tierOf[queue.emplace_back(id)] = 1;
        }
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const auto& [peer, links] : neighbors[queue[next]]) {
            if (found.tierOf[peer] == 0) {
                found.tierOf[peer] = found.tierOf[queue[next]] + 1;
                queue.push_back(peer);
            }
        }
    }
    for (const IbNodeId id : subnet.nodes.ids()) {
        found.tierOf[id] = std::max<Count>(found.tierOf[id], subnet.nodes[id].isSwitch ? 1 : 0);
        found.tiers = std::max(found.tiers, found.tierOf[id]);
        found.hostsAboveLeaves += found.tierOf[id] > 1 ? found.hostsOn[id] : 0;
    }
    IdVector<IbNodeId, bool> reached(subnet.nodes.size());
    queue.resize(std::min<std::size_t>(1, queue.size()));
    for (std::size_t next = 0; next < queue.size(); ++next) {
        reached[queue[next]] = true;
        for (const auto& [peer, links] : neighbors[queue[next]]) {
            if (!reached[peer]) {
                reached[queue.emplace_back(peer)] = true;
            }
        }
    }
    return !queue.empty() && std::ssize(queue) == subnet.switches();
}

void findClasses(Inspection& found, const Subnet& subnet) {
    IdVector<IbNodeId, DiscoveredClass> own(subnet.nodes.size());
    for (const IbLink& link : subnet.links) {
        if (link.a.node == link.b.node || subnet.nodes[link.a.node].aggregates()) {
            continue;
        }
        ++found.linksByRate[link.rate.text()];
        found.peerLinks +=
            found.tierOf[link.a.node] == found.tierOf[link.b.node] && found.tierOf[link.a.node] > 0 ? 1 : 0;
        for (const auto& [near, far] : {std::pair(link.a.node, link.b.node), std::pair(link.b.node, link.a.node)}) {
            const bool down = found.tierOf[far] < found.tierOf[near];
            ++(down ? own[near].downLinks : own[near].upLinks);
            (down ? own[near].down : own[near].up) += link.rate.bandwidth();
        }
    }
    std::map<std::tuple<Count, Count, Count, Bandwidth, Bandwidth>, Count> alike;
    for (const IbNodeId id : own.ids()) {
        if (subnet.nodes[id].isSwitch) {
            ++alike[{found.tierOf[id], own[id].downLinks, own[id].upLinks, own[id].down, own[id].up}];
        }
    }
    for (const auto& [key, switches] : alike) {
        const auto& [tier, downLinks, upLinks, down, up] = key;
        found.classes.push_back({tier, switches, downLinks, upLinks, down, up});
    }
    std::ranges::stable_sort(
        found.classes, {}, [](const DiscoveredClass& each) { return std::pair(each.tier, -each.ratio().value_or(0)); });
}

/// Only its graph is filled in, which is all that paths and cuts read.
Network graphOf(const Subnet& subnet, const Inspection& found, const Neighbors& neighbors) {
    std::vector<IbNodeId> order;
    for (const IbNodeId id : subnet.nodes.ids()) {
        if (subnet.nodes[id].isSwitch) {
            order.push_back(id);
        }
    }
    std::ranges::stable_sort(order, {}, [&](IbNodeId id) { return found.tierOf[id]; });
    IdVector<IbNodeId, SwitchId> switchOf(subnet.nodes.size());
    Network network{.reachable = found.hostPorts};
    for (const IbNodeId id : order) {
        switchOf[id] = network.hosts.add(static_cast<std::int32_t>(found.hostsOn[id]));
    }
    for (const IbNodeId id : order) {
        std::map<SwitchId, std::int32_t> sorted;
        for (const auto& [peer, links] : neighbors[id]) {
            sorted[switchOf[peer]] = links;
        }
        for (const auto& [to, links] : sorted) {
            network.arcs.add({.to = to, .links = links, .firstLink = static_cast<std::int32_t>(network.links.size())});
            network.links.resize(network.links.size() + links);
        }
        network.firstArc.push_back(static_cast<std::int32_t>(network.arcs.size()));
    }
    std::vector<std::int32_t> next = network.firstArc;
    for (Arc& arc : network.arcs) {
        arc.back = ArcId(next[arc.to.index()]++);
    }
    return network;
}

} // namespace

std::optional<double> DiscoveredClass::ratio() const {
    return up == Bandwidth() || down == Bandwidth() ? std::nullopt : std::optional(share(down, up));
}

Inspection inspect(const Subnet& subnet, const JobContext& context) {
    Inspection found{IdVector<IbNodeId, Count>(subnet.nodes.size()), IdVector<IbNodeId, Count>(subnet.nodes.size())};
    Neighbors neighbors(subnet.nodes.size());
    for (const IbLink& link : subnet.links) {
        const IbNode& a = subnet.nodes[link.a.node];
        if (link.a.node == link.b.node) {
            ++found.loops;
        } else if (a.isSwitch) {
            ++neighbors[link.a.node][link.b.node];
            ++neighbors[link.b.node][link.a.node];
        } else if (subnet.nodes[link.b.node].isSwitch && !a.aggregates()) {
            ++found.hostsOn[link.b.node];
            ++found.hostPorts;
        }
    }
    const bool joined = findTiers(found, subnet, neighbors);
    findClasses(found, subnet);
    if (joined) {
        const Network network = graphOf(subnet, found, neighbors);
        found.structure = {degreeOf(network), hopsOf(network, context.part(0, 0.4)),
                           diversityOf(network, context.part(0.4, 0.8)), minimumCutOf(network)};
    }
    return found;
}

} // namespace fp
