#include "core/discovery/inspection.h"

#include <algorithm>

namespace fp {
namespace {

/// Counts the links from each switch to each neighboring switch.
using Neighbors = IdVector<IbNodeId, std::map<IbNodeId, std::int32_t>>;

/// A switch with hosts is a leaf, unless most of its neighbors have far more hosts. That exception keeps a spine with a
/// subnet manager on it from being taken for a leaf.
bool isLeaf(IbNodeId id, const Inspection& found, const Neighbors& neighbors) {
    constexpr Count farMoreFactor = 4;
    const Count hosts = found.hostsOn[id];
    const Count withFarMore = std::ranges::count_if(
        neighbors[id], [&](const auto& peer) { return found.hostsOn[peer.first] >= farMoreFactor * hosts; });
    return hosts > 0 && (withFarMore < 2 || 2 * withFarMore <= std::ssize(neighbors[id]));
}

std::vector<IbNodeId> findLeaves(const Inspection& found, const Subnet& subnet, const Neighbors& neighbors) {
    std::vector<IbNodeId> leaves;
    for (const IbNodeId id : subnet.nodes.ids()) {
        if (subnet.nodes[id].isSwitch && isLeaf(id, found, neighbors)) {
            leaves.push_back(id);
        }
    }
    return leaves;
}

/// Searches breadth first. The starting switches get level 1, their neighbors level 2, and unreachable nodes level 0.
IdVector<IbNodeId, Count> levelsFrom(std::vector<IbNodeId> queue, const Neighbors& neighbors) {
    IdVector<IbNodeId, Count> levels(neighbors.size());
    for (const IbNodeId start : queue) {
        levels[start] = 1;
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const IbNodeId current = queue[next];
        for (const auto& [peer, links] : neighbors[current]) {
            if (levels[peer] == 0) {
                levels[peer] = levels[current] + 1;
                queue.push_back(peer);
            }
        }
    }
    return levels;
}

bool reachesAllSwitches(IbNodeId start, const Subnet& subnet, const Neighbors& neighbors) {
    const IdVector<IbNodeId, Count> levels = levelsFrom({start}, neighbors);
    return std::ranges::count_if(levels, [](Count level) { return level > 0; }) == subnet.switches();
}

/// A switch's tier is one more than its distance from the nearest leaf. A switch that reaches no leaf is in tier 1.
void assignTiers(Inspection& found, const Subnet& subnet, const Neighbors& neighbors,
                 const std::vector<IbNodeId>& leaves) {
    found.tierOf = levelsFrom(leaves, neighbors);
    for (const IbNodeId id : subnet.nodes.ids()) {
        Count& tier = found.tierOf[id];
        if (tier == 0 && subnet.nodes[id].isSwitch) {
            tier = 1;
        }
        if (tier > 1) {
            found.hostsAboveLeaves += found.hostsOn[id];
        }
        found.tiers = std::max(found.tiers, tier);
    }
}

/// Switches that agree in all of these values form one class.
struct SwitchProfile {
    Count tier = 0;
    Count downLinks = 0;
    Count upLinks = 0;
    Bandwidth down;
    Bandwidth up;

    auto operator<=>(const SwitchProfile&) const = default;
};

void findClasses(Inspection& found, const Subnet& subnet) {
    IdVector<IbNodeId, SwitchProfile> profiles(subnet.nodes.size());
    for (const IbLink& link : subnet.links) {
        const IbNodeId a = link.a.node;
        const IbNodeId b = link.b.node;
        if (a == b || subnet.nodes[a].isAggregationNode()) {
            continue;
        }
        ++found.linksByRate[link.rate.text()];
        if (found.tierOf[a] > 0 && found.tierOf[a] == found.tierOf[b]) {
            ++found.peerLinks;
        }
        for (const auto& [local, remote] : {std::pair(a, b), std::pair(b, a)}) {
            SwitchProfile& profile = profiles[local];
            if (found.tierOf[remote] < found.tierOf[local]) {
                ++profile.downLinks;
                profile.down += link.rate.bandwidth();
            } else {
                ++profile.upLinks;
                profile.up += link.rate.bandwidth();
            }
        }
    }
    std::map<SwitchProfile, Count> switchesByProfile;
    for (const IbNodeId id : profiles.ids()) {
        if (subnet.nodes[id].isSwitch) {
            profiles[id].tier = found.tierOf[id];
            ++switchesByProfile[profiles[id]];
        }
    }
    for (const auto& [profile, switches] : switchesByProfile) {
        found.classes.push_back({.tier = profile.tier,
                                 .switches = switches,
                                 .downLinks = profile.downLinks,
                                 .upLinks = profile.upLinks,
                                 .down = profile.down,
                                 .up = profile.up});
    }
    std::ranges::stable_sort(
        found.classes, {}, [](const DiscoveredClass& each) { return std::pair(each.tier, -each.ratio().value_or(0)); });
}

/// Builds a network without a plan. Only its graph is filled in, which is all that the path and cut analyses read.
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
    // Arcs are sorted by start and then by end, so the arcs into a switch come in the same order as those out of it.
    std::vector<std::int32_t> nextReverseArc = network.firstArc;
    for (Arc& arc : network.arcs) {
        std::int32_t& reverse = nextReverseArc[arc.to.index()];
        arc.back = ArcId(reverse);
        ++reverse;
    }
    return network;
}

} // namespace

std::optional<double> DiscoveredClass::ratio() const {
    if (up == Bandwidth() || down == Bandwidth()) {
        return std::nullopt;
    }
    return share(down, up);
}

Inspection inspect(const Subnet& subnet, const JobContext& context) {
    Inspection found{.hostsOn = IdVector<IbNodeId, Count>(subnet.nodes.size())};
    Neighbors neighbors(subnet.nodes.size());
    for (const IbLink& link : subnet.links) {
        const IbNode& a = subnet.nodes[link.a.node];
        if (link.a.node == link.b.node) {
            ++found.loops;
        } else if (a.isSwitch) {
            ++neighbors[link.a.node][link.b.node];
            ++neighbors[link.b.node][link.a.node];
        } else if (subnet.nodes[link.b.node].isSwitch && !a.isAggregationNode()) {
            ++found.hostsOn[link.b.node];
            ++found.hostPorts;
        }
    }
    const std::vector<IbNodeId> leaves = findLeaves(found, subnet, neighbors);
    assignTiers(found, subnet, neighbors, leaves);
    findClasses(found, subnet);
    if (!leaves.empty() && reachesAllSwitches(leaves.front(), subnet, neighbors)) {
        const Network network = graphOf(subnet, found, neighbors);
        found.structure = DiscoveredStructure{.degree = degreeOf(network),
                                              .hops = hopsOf(network, context.part(0, 0.4)),
                                              .diversity = diversityOf(network, context.part(0.4, 0.8)),
                                              .bisectionLinks = minimumCutOf(network)};
    }
    return found;
}

} // namespace fp
