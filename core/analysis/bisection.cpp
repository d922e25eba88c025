#include "core/analysis/bisection.h"

#include <metis.h>

#include <algorithm>
#include <mutex>

namespace fp {
namespace {

struct Cut {
    Count switchLinks = 0;
    Count hostLinks = 0; ///< Those that must change sides to make the halves equal.

    Count rate(const Network& network) const { return (switchLinks * network.linkRate) + hostLinks; }
};

template <class Side>
Cut cutBetween(const Network& network, const Side& onOneSide) {
    Cut cut;
    Count held = 0;
    for (const SwitchId id : network.switches()) {
        if (onOneSide(id)) {
            held += network.hosts[id];
            for (const ArcId arc : network.arcsOf(id)) {
                cut.switchLinks += onOneSide(network.arcs[arc].to) ? 0 : network.arcs[arc].links;
            }
        }
    }
    cut.hostLinks = std::abs((2 * held) - network.reachable) / 2;
    return cut;
}

/// One for each dimension.
std::vector<Cut> middleCuts(const Network& network) {
    std::vector<Cut> cuts;
    Count stride = 1;
    for (const Count extent : std::get<Grid>(network.geometry()).extents) {
        cuts.push_back(
            cutBetween(network, [&](SwitchId id) { return network[id].index / stride % extent < extent / 2; }));
        stride *= extent;
    }
    return cuts;
}

Bisection resultOf(const Network& network, Cut cut, Certainty certainty) {
    if (const Cut allHosts{0, network.reachable / 2}; allHosts.rate(network) < cut.rate(network)) {
        cut = allHosts;
    }
    return {cut.switchLinks + cut.hostLinks, network.hostRate() * cut.rate(network), certainty};
}

/// Half of what the thinnest tier can carry. A pod or a leaf counts for no more than what is below it can send.
Bisection ofTree(const Network& network) {
    struct Block {
        Count uplinks = 0;
        Count below = 0;
        Count endpoints = 0;
    };
    // Blocks are named by their first leaf.
    BySwitch<SwitchId> blockOf(network.hosts.size());
    std::map<SwitchId, Block> blocks;
    for (const SwitchId id : network.switches()) {
        if (network.hosts[id] > 0) {
            blocks[blockOf[id] = id] = {0, network.hosts[id], network.hosts[id]};
        }
    }
    Count thinnest = network.reachable;
    bool halves = true;
    for (Count tier = 1; blocks.size() > 1; ++tier) {
        std::map<SwitchId, SwitchId> parents;
        for (const ArcId arc : network.arcs.ids()) {
            const SwitchId from = network.startOf(arc);
            const SwitchId to = network.arcs[arc].to;
            if (network[from].tier == tier && network[to].tier > tier && blockOf[from].valid()) {
                blocks[blockOf[from]].uplinks += network.arcs[arc].links * network.linkRate;
                SwitchId& parent =
                    parents.try_emplace(blockOf[from], blockOf[to].valid() ? blockOf[to] : blockOf[from]).first->second;
                blockOf[to] = parent;
            }
        }
        std::map<SwitchId, Block> above;
        Count carried = 0;
        const Block first = blocks.begin()->second;
        bool alike = blocks.size() % 2 == 0;
        for (const auto& [name, block] : blocks) {
            const Count most = std::min(block.uplinks, block.below);
            carried += most;
            alike = alike && most == std::min(first.uplinks, first.below) &&
                    std::abs(block.endpoints - first.endpoints) <= 1;
            Block& parent = above[parents[name]];
            parent = {0, parent.below + most, parent.endpoints + block.endpoints};
        }
        halves = carried < thinnest ? alike : halves;
        thinnest = std::min(thinnest, carried);
        blocks = std::move(above);
    }
    if (thinnest == network.reachable) {
        return resultOf(network, {0, thinnest / 2}, Certainty::Exact);
    }
    return {thinnest / 2 / network.linkRate, network.hostRate() * thinnest / 2,
            halves ? Certainty::Exact : Certainty::LowerBound};
}

using Sides = BySwitch<std::uint8_t>;

/// Moves single switches across while that thins the cut. METIS leaves small fabrics out of balance.
Cut refined(const Network& network, Sides sides) {
    constexpr int maxPasses = 10;
    Count surplus = 0;
    for (const SwitchId id : network.switches()) {
        surplus += sides[id] == 1 ? network.hosts[id] : -network.hosts[id];
    }
    bool moved = true;
    for (int pass = 0; pass < maxPasses && std::exchange(moved, false); ++pass) {
        for (const SwitchId id : network.switches()) {
            const Count after = surplus + (Count{network.hosts[id]} * (sides[id] == 1 ? -2 : 2));
            Count change = std::abs(after) - std::abs(surplus);
            for (const ArcId arc : network.arcsOf(id)) {
                change +=
                    network.linkRate * network.arcs[arc].links * (sides[network.arcs[arc].to] == sides[id] ? 2 : -2);
            }
            if (change < 0) {
                sides[id] = sides[id] == 1 ? 0 : 1;
                surplus = after;
                moved = true;
            }
        }
    }
    return cutBetween(network, [&](SwitchId id) { return sides[id] == 1; });
}

/// Leaves, pods and groups in their order. A switch without hosts joins most of what is below it.
Sides inOrder(const Network& network) {
    Sides sides(network.hosts.size());
    Count held = 0;
    for (const SwitchId id : network.switches()) {
        Count pull = network.reachable - (2 * held) - network.hosts[id];
        held += network.hosts[id];
        if (network.hosts[id] == 0) {
            pull = 0;
            for (const ArcId arc : network.arcsOf(id)) {
                const Arc& to = network.arcs[arc];
                pull += to.to > id ? 0 : sides[to.to] == 1 ? to.links : -to.links;
            }
        }
        sides[id] = pull > 0 ? 1 : 0;
    }
    return sides;
}

std::optional<Cut> metisCut(const Network& network) {
    std::vector<idx_t> starts(network.firstArc.begin(), network.firstArc.end());
    std::vector<idx_t> weights(network.hosts.begin(), network.hosts.end());
    std::vector<idx_t> ends;
    std::vector<idx_t> bundles;
    for (const Arc& arc : network.arcs) {
        ends.push_back(static_cast<idx_t>(arc.to.index()));
        bundles.push_back(arc.links);
    }
    std::array<idx_t, METIS_NOPTIONS> options{};
    METIS_SetDefaultOptions(options.data());
    options[METIS_OPTION_SEED] = 1;
    options[METIS_OPTION_NCUTS] = network.size() > 1'000'000 ? 2 : 10;
    auto switches = static_cast<idx_t>(weights.size());
    idx_t constraints = 1;
    idx_t parts = 2;
    idx_t cut = 0;
    std::vector<idx_t> sides(weights.size());
    // METIS draws on the C library's one random sequence, so two runs at once would not repeat.
    static std::mutex oneAtATime;
    const std::scoped_lock lock(oneAtATime);
    if (METIS_PartGraphRecursive(&switches, &constraints, starts.data(), ends.data(), weights.data(), nullptr,
                                 bundles.data(), &parts, nullptr, nullptr, options.data(), &cut,
                                 sides.data()) != METIS_OK) {
        return std::nullopt;
    }
    Sides found;
    for (const idx_t side : sides) {
        found.add(side == 0 ? 0 : 1);
    }
    return refined(network, std::move(found));
}

} // namespace

Bisection& Bisection::operator+=(const Bisection& other) {
    const bool opposed =
        certainty != other.certainty && certainty != Certainty::Exact && other.certainty != Certainty::Exact;
    *this = {links + other.links, bandwidth + other.bandwidth,
             opposed ? Certainty::Estimate : std::max(certainty, other.certainty)};
    return *this;
}

Count middleCutOf(const Network& network) {
    return std::ranges::min(middleCuts(network), {}, &Cut::switchLinks).switchLinks;
}

Count minimumCutOf(const Network& network) {
    Count fewest = network.reachable / 2;
    if (network.hosts.size() > 1) {
        const Cut ordered = refined(network, inOrder(network));
        fewest = std::min({fewest, ordered.rate(network), metisCut(network).value_or(ordered).rate(network)});
    }
    return fewest;
}

Bisection bisectionOf(const Network& network) {
    if (std::ranges::count_if(network.hosts, [](Count hosts) { return hosts > 0; }) < 2) {
        return resultOf(network, {0, network.reachable / 2}, Certainty::Exact);
    }
    if (network.intact && std::holds_alternative<Tiered>(network.geometry())) {
        return ofTree(network);
    }
    std::vector<Cut> cuts = {refined(network, inOrder(network))};
    if (std::holds_alternative<Grid>(network.geometry())) {
        const std::vector<Cut> middles = middleCuts(network);
        const Cut thinnest =
            std::ranges::min(middles, {}, [](const Cut& cut) { return std::pair(cut.switchLinks, cut.hostLinks); });
        if (network.intact && thinnest.hostLinks == 0 &&
            std::ranges::min(network.hosts) == std::ranges::max(network.hosts)) {
            return resultOf(network, thinnest, Certainty::Exact);
        }
        cuts.insert(cuts.end(), middles.begin(), middles.end());
    }
    if (const auto found = metisCut(network)) {
        cuts.push_back(*found);
    }
    return resultOf(network, std::ranges::min(cuts, {}, [&](const Cut& cut) { return cut.rate(network); }),
                    Certainty::UpperEstimate);
}

Bisection wholeBisectionOf(const Network& first, const Bisection& ofFirst, const JobContext& context) {
    Bisection all = ofFirst;
    for (Count subnet = 1;
         subnet < first.plan->sizing.fabrics[first.fabric].subnets() && !context.stop.stop_requested(); ++subnet) {
        const Network other = networkOf(*first.plan, first.fabric, subnet);
        all += other.hosts == first.hosts ? ofFirst : bisectionOf(other);
    }
    return all;
}

} // namespace fp
