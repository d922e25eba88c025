#include "core/analysis/twin_spread.h"

#include "core/analysis/shortest_paths.h"
#include "core/support/parallel.h"

#include <algorithm>
#include <ranges>

namespace fp {
namespace {

/// A network in which each set of twins is merged into one switch. An arc has the links between one twin and one
/// neighbor.
struct MergedNetwork {
    Network graph;
    BySwitch<double> copies;     ///< Each merged switch represents this many original switches.
    BySwitch<SwitchId> switchOf; ///< This maps each original switch to its merged switch.
    ByArc<ArcId> arcOf;          ///< This maps each original arc to its merged arc.
};

/// Returns the first twin of each switch, which may be the switch itself.
BySwitch<SwitchId> firstTwinsOf(const Network& network, const DemandMatrix& demand) {
    BySwitch<SwitchId> firsts;
    for (const SwitchId id : network.switches()) {
        firsts.add(id);
    }
    const std::vector<Twins> withoutHosts = transitTwinsOf(network);
    for (const std::span<const Twins> sets : {demand.twins(), std::span(withoutHosts)}) {
        for (const Twins& set : sets) {
            for (const SwitchId id : set) {
                firsts[id] = set[0];
            }
        }
    }
    return firsts;
}

MergedNetwork mergeTwins(const Network& network, const DemandMatrix& demand) {
    const BySwitch<SwitchId> firsts = firstTwinsOf(network, demand);
    MergedNetwork merged;
    for (const SwitchId id : network.switches()) {
        if (firsts[id] == id) {
            merged.graph.hosts.add(network.hosts[id]);
            merged.switchOf.add(merged.copies.add(0));
        } else {
            merged.switchOf.add(merged.switchOf[firsts[id]]);
        }
        ++merged.copies[merged.switchOf[id]];
    }
    merged.arcOf = ByArc<ArcId>(network.arcs.size());
    // Arcs are sorted by destination, so the arc to the first switch of a set comes before the arcs to its twins.
    BySwitch<ArcId> arcTo(merged.copies.size());
    for (const SwitchId id : network.switches()) {
        const IdRange<ArcId> arcs = network.arcsOf(id);
        if (firsts[id] != id) {
            const IdRange<ArcId> alike = network.arcsOf(firsts[id]);
            for (Count index = 0; index < arcs.size(); ++index) {
                merged.arcOf[arcs[index]] = merged.arcOf[alike[index]];
            }
            continue;
        }
        for (const ArcId each : arcs) {
            const Arc& arc = network.arcs[each];
            const SwitchId to = merged.switchOf[arc.to];
            if (firsts[arc.to] == arc.to) {
                arcTo[to] = merged.graph.arcs.add({.to = to, .links = arc.links});
            }
            merged.arcOf[each] = arcTo[to];
        }
        merged.graph.firstArc.push_back(static_cast<std::int32_t>(merged.graph.arcs.size()));
    }
    for (const SwitchId id : network.switches()) {
        if (firsts[id] != id) {
            continue;
        }
        for (const ArcId each : network.arcsOf(id)) {
            merged.graph.arcs[merged.arcOf[each]].back = merged.arcOf[network.arcs[each].back];
        }
    }
    return merged;
}

class MergedRouter {
public:
    MergedRouter(const DemandMatrix& demand, const MergedNetwork& merged)
        : rates(merged.graph.arcs.size()), demand_(demand), merged_(merged), paths_(merged.graph, &merged.copies),
          sent_(merged.switchOf.size()), waiting_(merged.copies.size()) {}

    void route(Count column) {
        demand_.addColumn(column, sent_);
        for (const SwitchId id : sent_.ids()) {
            waiting_[merged_.switchOf[id]] += std::exchange(sent_[id], 0);
        }
        const SwitchId destination = merged_.switchOf[demand_.destinationOf(column)];
        routeWithin(destination, std::exchange(waiting_[destination], 0));
        paths_.searchTo(destination);
        for (const SwitchId from : paths_.order().subspan(1) | std::views::reverse) {
            const double rate = std::exchange(waiting_[from], 0);
            paths_.forEachNext(from, [&](ArcId id, const Arc& arc, double share) {
                rates[id] += rate * share;
                waiting_[arc.to] += rate * share;
            });
        }
        waiting_[destination] = 0;
    }

    ByArc<double> rates; ///< Each rate is the total over the original arcs that a merged arc represents.

private:
    /// Routes the traffic within a set. The part that is addressed to another twin goes to a neighbor and back.
    void routeWithin(SwitchId set, double rate) {
        const Network& graph = merged_.graph;
        const auto pathsOver = [&](ArcId id) {
            return merged_.copies[graph.arcs[id].to] * graph.arcs[id].links * graph.arcs[id].links;
        };
        double paths = 0;
        for (const ArcId id : graph.arcsOf(set)) {
            paths += pathsOver(id);
        }
        const double leaving = rate * (1 - (1 / merged_.copies[set]));
        for (const ArcId id : graph.arcsOf(set)) {
            rates[id] += leaving * pathsOver(id) / paths;
            rates[graph.arcs[id].back] += leaving * pathsOver(id) / paths;
        }
    }

    const DemandMatrix& demand_;
    const MergedNetwork& merged_;
    ShortestPaths paths_;
    BySwitch<double> sent_;
    BySwitch<double> waiting_;
};

} // namespace

ByArc<double> spreadAmongTwins(const Network& network, const DemandMatrix& demand, const JobContext& context) {
    const MergedNetwork merged = mergeTwins(network, demand);
    std::vector<MergedRouter> routers(workersFor(demand.spreadColumns(), merged.graph.size()),
                                      MergedRouter(demand, merged));
    forEachStriped(demand.spreadColumns(), std::ssize(routers), context,
                   [&](Count worker, Count column) { routers[worker].route(column); });
    ByArc<double> each(merged.graph.arcs.size());
    for (const ArcId id : each.ids()) {
        for (const MergedRouter& router : routers) {
            each[id] += router.rates[id];
        }
        each[id] /= merged.copies[merged.graph.startOf(id)] * merged.copies[merged.graph.arcs[id].to];
    }
    ByArc<double> rates(network.arcs.size());
    for (const ArcId id : rates.ids()) {
        rates[id] = each[merged.arcOf[id]];
    }
    return rates;
}

} // namespace fp
