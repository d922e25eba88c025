#include "core/simulation/routing_table.h"

#include "core/analysis/shortest_paths.h"

#include <algorithm>

namespace fp {
namespace {

bool isTorus(const Geometry& geometry) {
    const auto* grid = std::get_if<Grid>(&geometry);
    return grid != nullptr && grid->kind == Grid::Kind::Torus;
}

/// Orders the arcs as a minimal route takes them: up the tiers or within a group, then between groups, then down the
/// tiers.
Count orderAcrossTiers(const Network& network, ArcId arc) {
    constexpr Count globalOrder = 100;
    if (network.classOf(arc) == LinkClass::Global) {
        return globalOrder;
    }
    const Count from = network[network.startOf(arc)].tier;
    const Count to = network[network.arcs[arc].to].tier;
    return to >= from ? from : (2 * globalOrder) - from;
}

} // namespace

RoutingTable::RoutingTable(const Network& network, RoutingRule rule, const JobContext& context)
    : rule_(rule), grid_(std::holds_alternative<Grid>(network.geometry())),
      ordered_(grid_ && rule != RoutingRule::Minimal && rule != RoutingRule::Ecmp),
      detours_(rule == RoutingRule::Valiant ||
               (rule == RoutingRule::Adaptive && !std::holds_alternative<Tiered>(network.geometry()))),
      sides_(ordered_ && isTorus(network.geometry()) ? 2 : 1), firstEntry_(network.hosts.size()) {
    addRanks(network);
    const ByArc<Count> dimensions = ordered_ ? dimensionsOf(network) : ByArc<Count>();
    ShortestPaths paths(network);
    std::vector<Hop> next;
    for (const SwitchId destination : network.switches()) {
        if (network.hosts[destination] == 0 || context.stop.stop_requested()) {
            continue;
        }
        destinations_.push_back(destination);
        firstEntry_[destination] = std::ssize(table_);
        table_.resize(table_.size() + network.hosts.size());
        paths.searchTo(destination);
        for (const SwitchId from : paths.order().subspan(1)) {
            next.clear();
            double sum = 0;
            const auto add = [&](ArcId id, const Arc& arc, double share) {
                const auto wrapsLater = [&](const Hop& hop) {
                    return hop.wraps && dimensions[hop.arc] == dimensions[id];
                };
                const bool wraps = sides_ == 2 && (network.classOf(id) == LinkClass::Wraparound ||
                                                   std::ranges::any_of(toward(destination, arc.to), wrapsLater));
                sum += share;
                next.push_back({.arc = id, .upTo = static_cast<float>(sum), .wraps = wraps});
            };
            if (ordered_) {
                paths.forEachNextInOrder(from, dimensions, add);
            } else {
                paths.forEachNext(from, add);
            }
            next.back().upTo = 1;
            store(destination, from, next);
        }
    }
}

void RoutingTable::addRanks(const Network& network) {
    for (const ArcId id : network.arcs.ids()) {
        ranks_.add(
            {.order = static_cast<std::uint8_t>(grid_ ? dimensionOf(network, id) : orderAcrossTiers(network, id)),
             .dateline = sides_ == 1 && network.classOf(id) == LinkClass::Wraparound});
    }
}

/// Most switches have the same next hops as for the previous destination, and then share that entry.
void RoutingTable::store(SwitchId destination, SwitchId from, std::span<const Hop> next) {
    Entry& entry = table_[firstEntry_[destination] + from.index()];
    if (const SwitchId before = destinations_.size() > 1 ? destinations_[destinations_.size() - 2] : SwitchId();
        before.valid() && std::ranges::equal(toward(before, from), next)) {
        entry = table_[firstEntry_[before] + from.index()];
        return;
    }
    entry = {static_cast<std::uint32_t>(hops_.size()), static_cast<std::uint32_t>(next.size())};
    hops_.insert(hops_.end(), next.begin(), next.end());
}

RoutingRule defaultRoutingOf(const Geometry& geometry) {
    if (std::holds_alternative<Grid>(geometry)) {
        return RoutingRule::DimensionOrder;
    }
    return std::holds_alternative<Grouped>(geometry) ? RoutingRule::Adaptive : RoutingRule::Minimal;
}

VcRange virtualChannelsOf(Count vcClass, Count classes, Count virtualChannels) {
    if (virtualChannels < classes) {
        return {vcClass * virtualChannels / classes, 1};
    }
    // The lowest classes carry the most traffic, so they get the remainder.
    const Count each = virtualChannels / classes;
    const Count spare = virtualChannels % classes;
    return {(vcClass * each) + std::min(vcClass, spare), each + (vcClass < spare ? 1 : 0)};
}

} // namespace fp
