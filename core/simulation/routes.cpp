#include "core/simulation/routes.h"

#include "core/analysis/shortest_paths.h"

#include <algorithm>

namespace fp {
namespace {

bool isTorus(const Geometry& geometry) {
    const auto* grid = std::get_if<Grid>(&geometry);
    return grid != nullptr && grid->kind == Grid::Kind::Torus;
}

/// Up the tiers or within a group, then between groups, then down the tiers.
Count orderAcrossTiers(const Network& network, ArcId arc) {
    constexpr Count summit = 100;
    const Count from = network[network.startOf(arc)].tier;
    const Count to = network[network.arcs[arc].to].tier;
    return network.classOf(arc) == LinkClass::Global ? summit : to >= from ? from : (2 * summit) - from;
}

} // namespace

Routes::Routes(const Network& network, RoutingRule rule, const JobContext& context)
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
                next.push_back({id, static_cast<float>(sum += share), wraps});
            };
            ordered_ ? paths.forEachNextInOrder(from, dimensions, add) : paths.forEachNext(from, add);
            next.back().upTo = 1;
            store(destination, from, next);
        }
    }
}

void Routes::addRanks(const Network& network) {
    for (const ArcId id : network.arcs.ids()) {
        ranks_.add({static_cast<std::uint8_t>(grid_ ? dimensionOf(network, id) : orderAcrossTiers(network, id)),
                    sides_ == 1 && network.classOf(id) == LinkClass::Wraparound});
    }
}

/// Most switches send the same way as they do for the destination before, and share its entry.
void Routes::store(SwitchId destination, SwitchId from, std::span<const Hop> next) {
    Entry& entry = table_[firstEntry_[destination] + from.index()];
    if (const SwitchId before = destinations_.size() > 1 ? destinations_[destinations_.size() - 2] : SwitchId();
        before.valid() && std::ranges::equal(toward(before, from), next)) {
        entry = table_[firstEntry_[before] + from.index()];
        return;
    }
    entry = {static_cast<std::uint32_t>(hops_.size()), static_cast<std::uint32_t>(next.size())};
    hops_.insert(hops_.end(), next.begin(), next.end());
}

RoutingRule usualRoutingOf(const Geometry& geometry) {
    return std::holds_alternative<Grid>(geometry)      ? RoutingRule::DimensionOrder
           : std::holds_alternative<Grouped>(geometry) ? RoutingRule::Adaptive
                                                       : RoutingRule::Minimal;
}

LaneRange lanesOf(Count laneClass, Count classes, Count virtualChannels) {
    if (virtualChannels < classes) {
        return {laneClass * virtualChannels / classes, 1};
    }
    // The lowest classes carry most, so they get what does not divide.
    const Count each = virtualChannels / classes;
    const Count spare = virtualChannels % classes;
    return {(laneClass * each) + std::min(laneClass, spare), each + (laneClass < spare ? 1 : 0)};
}

} // namespace fp
