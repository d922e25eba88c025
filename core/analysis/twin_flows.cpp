// The routes to two twins differ only in their last hop, so all flows to a set of twins are routed together up to that
// hop. Routes are reversible, so a flow's last hop is taken from the search for the set that the flow comes from.

#include "core/analysis/twin_flows.h"

#include "core/analysis/shortest_paths.h"
#include "core/support/parallel.h"

#include <algorithm>
#include <ranges>

namespace fp {
namespace {

/// The flows that need the search for one set of twins.
struct FlowsOfSet {
    std::vector<SwitchFlow> arriving; ///< These flows come from other sets.
    std::vector<SwitchFlow> within;
    std::vector<SwitchFlow> leaving; ///< These flows go to other sets that have several switches.
};

class TwinRouter {
public:
    explicit TwinRouter(const Network& network)
        : rates(network.arcs.size()), network_(network), paths_(network), waiting_(network.hosts.size()) {}

    void route(const Twins& set, const FlowsOfSet& flows) {
        if (flows.arriving.empty() && flows.within.empty() && flows.leaving.empty()) {
            return;
        }
        paths_.searchTo(set[0]);
        routeToLastHop(set, flows.arriving);
        for (const SwitchFlow& flow : flows.within) {
            paths_.forEachNext(set[1], [&](ArcId id, const Arc&, double share) {
                rates[network_.matchingArcOf(flow.from, id)] += flow.rate * share;
                rates[network_.arcs[network_.matchingArcOf(flow.to, id)].back] += flow.rate * share;
            });
        }
        for (const SwitchFlow& flow : flows.leaving) {
            paths_.forEachNext(flow.to, [&](ArcId, const Arc& arc, double share) {
                const ArcId last = arc.to == set[0] ? network_.matchingArcOf(flow.from, arc.back) : arc.back;
                rates[last] += flow.rate * share;
            });
        }
    }

    ByArc<double> rates;

private:
    /// Routes flows up to their last hop, or all the way if the set has only one switch.
    void routeToLastHop(const Twins& set, std::span<const SwitchFlow> flows) {
        for (const SwitchFlow& flow : flows) {
            waiting_[flow.from] += flow.rate;
        }
        const SwitchId leftOut = set.size() > 1 ? set[0] : SwitchId();
        for (const SwitchId from : paths_.order().subspan(1) | std::views::reverse) {
            const double rate = std::exchange(waiting_[from], 0);
            if (rate == 0) {
                continue;
            }
            paths_.forEachNext(from, [&](ArcId id, const Arc& arc, double share) {
                if (arc.to != leftOut) {
                    rates[id] += rate * share;
                    waiting_[arc.to] += rate * share;
                }
            });
        }
        waiting_[set[0]] = 0;
    }

    const Network& network_;
    ShortestPaths paths_;
    BySwitch<double> waiting_;
};

} // namespace

ByArc<double> flowsAmongTwins(const Network& network, std::span<const SwitchFlow> flows, std::span<const Twins> sets,
                              const JobContext& context) {
    BySwitch<std::size_t> setOf(network.hosts.size());
    for (std::size_t set = 0; set < sets.size(); ++set) {
        for (const SwitchId id : sets[set]) {
            setOf[id] = set;
        }
    }
    std::vector<FlowsOfSet> bySet(sets.size());
    for (const SwitchFlow& flow : flows) {
        const std::size_t source = setOf[flow.from];
        const std::size_t target = setOf[flow.to];
        if (source == target) {
            bySet[target].within.push_back(flow);
            continue;
        }
        bySet[target].arriving.push_back(flow);
        if (sets[target].size() > 1) {
            bySet[source].leaving.push_back(flow);
        }
    }
    std::vector<TwinRouter> routers(workersFor(std::ssize(sets), network.size()), TwinRouter(network));
    forEachStriped(std::ssize(sets), std::ssize(routers), context,
                   [&](Count worker, Count set) { routers[worker].route(sets[set], bySet[set]); });
    ByArc<double> rates = std::move(routers[0].rates);
    for (const TwinRouter& router : std::span(routers).subspan(1)) {
        std::ranges::transform(rates, router.rates, rates.begin(), std::plus());
    }
    return rates;
}

} // namespace fp
