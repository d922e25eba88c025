#include "core/analysis/demand_routing.h"

#include "core/analysis/shortest_paths.h"
#include "core/analysis/twin_flows.h"
#include "core/analysis/twin_spread.h"
#include "core/support/parallel.h"

#include <queue>

#include <algorithm>
#include <ranges>

namespace fp {
namespace {

/// The traffic that one worker has routed so far.
struct WorkerLoad {
    explicit WorkerLoad(const Network& network) : waiting(network.hosts.size()), rates(network.arcs.size()) {}

    void send(ArcId id, const Arc& arc, double rate) {
        rates[id] += rate;
        waiting[arc.to] += rate;
    }

    /// Forwards the traffic that waits at each switch, starting with the switch farthest from the destination.
    template <class Forward>
    void drain(std::span<const SwitchId> order, const Forward& forward) {
        for (const SwitchId id : order.subspan(1) | std::views::reverse) {
            if (const double rate = std::exchange(waiting[id], 0); rate > 0) {
                forward(id, rate);
            }
        }
        waiting[order[0]] = 0;
    }

    BySwitch<double> waiting;
    ByArc<double> rates;
    double cost = 0;
};

struct MinimalRouter {
    ShortestPaths paths;

    void search(SwitchId destination) { paths.searchTo(destination); }
    void route(WorkerLoad& load) const {
        load.drain(paths.order(), [&](SwitchId from, double rate) {
            paths.forEachNext(from, [&](ArcId id, const Arc& arc, double share) { load.send(id, arc, rate * share); });
        });
    }
};

struct DimensionOrderRouter {
    ShortestPaths paths;
    const ByArc<Count>& dimensions;

    void search(SwitchId destination) { paths.searchTo(destination); }
    void route(WorkerLoad& load) const {
        load.drain(paths.order(), [&](SwitchId from, double rate) {
            paths.forEachNextInOrder(from, dimensions,
                                     [&](ArcId id, const Arc& arc, double share) { load.send(id, arc, rate * share); });
        });
    }
};

class CheapestPathRouter {
public:
    CheapestPathRouter(const Network& network, const ByArc<double>& prices, double tolerance)
        : network_(network), prices_(prices), tolerance_(tolerance), costs_(network.hosts.size()) {}

    void route(WorkerLoad& load) {
        for (const SwitchId id : order_) {
            load.cost += load.waiting[id] * costs_[id];
        }
        load.drain(order_, [&](SwitchId from, double rate) {
            next_.clear();
            double sum = 0;
            for (const ArcId id : network_.arcsOf(from)) {
                const Arc& arc = network_.arcs[id];
                const double excess = ((costs_[arc.to] + prices_[id]) / costs_[from]) - 1;
                if (costs_[arc.to] < costs_[from] && excess < tolerance_) {
                    const double weight = arc.links * (tolerance_ - excess);
                    next_.emplace_back(id, weight);
                    sum += weight;
                }
            }
            for (const auto& [id, weight] : next_) {
                load.send(id, network_.arcs[id], rate * weight / sum);
            }
        });
    }

    /// Finds the cost from every switch to the destination by Dijkstra's algorithm.
    void search(SwitchId destination) {
        std::ranges::fill(costs_, std::numeric_limits<double>::infinity());
        order_.clear();
        costs_[destination] = 0;
        queue_.emplace(0.0, destination);
        while (!queue_.empty()) {
            const auto [cost, id] = queue_.top();
            queue_.pop();
            if (cost > costs_[id]) {
                continue;
            }
            order_.push_back(id);
            for (const ArcId out : network_.arcsOf(id)) {
                const Arc& arc = network_.arcs[out];
                if (cost < costs_[arc.to] && cost + prices_[arc.back] < costs_[arc.to]) {
                    costs_[arc.to] = cost + prices_[arc.back];
                    queue_.emplace(costs_[arc.to], arc.to);
                }
            }
        }
    }

private:
    using Entry = std::pair<double, SwitchId>;

    const Network& network_;
    const ByArc<double>& prices_;
    double tolerance_;
    BySwitch<double> costs_;
    std::vector<SwitchId> order_;
    std::vector<std::pair<ArcId, double>> next_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

/// A range of a demand's columns: either all its spread traffic or all its flows.
struct DemandPart {
    std::size_t demand = 0;
    bool spread = false;
    Count first = 0;
    Count columns = 0;
};

std::vector<DemandPart> partsOf(std::span<const DemandMatrix> demands) {
    std::vector<DemandPart> parts;
    for (std::size_t index = 0; index < demands.size(); ++index) {
        const Count spread = demands[index].spreadColumns();
        parts.push_back({.demand = index, .spread = true, .first = 0, .columns = spread});
        parts.push_back({.demand = index, .first = spread, .columns = demands[index].columns() - spread});
    }
    std::erase_if(parts, [](const DemandPart& part) { return part.columns == 0; });
    return parts;
}

/// The search for one destination, and the columns that use it. Each column is paired with the index of its part.
struct SharedSearch {
    SwitchId destination;
    std::vector<std::pair<std::size_t, Count>> columns;
};

/// Plans up to `affordable` searches per part. A sample takes the first destinations, so that it covers whole groups.
std::vector<SharedSearch> searchesFor(const Network& network, std::span<const DemandMatrix> demands,
                                      std::span<const DemandPart> parts, Count affordable) {
    std::vector<SharedSearch> searches(network.hosts.size());
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const DemandPart& part = parts[index];
        for (Count column = part.first; column < part.first + std::min(part.columns, affordable); ++column) {
            const SwitchId destination = demands[part.demand].destinationOf(column);
            searches[destination.index()].destination = destination;
            searches[destination.index()].columns.emplace_back(index, column);
        }
    }
    std::erase_if(searches, [](const SharedSearch& search) { return search.columns.empty(); });
    return searches;
}

Count affordableSearches(const Network& network, Count visits) {
    return std::max<Count>(1, visits / network.size());
}

void addTo(ByArc<double>& sums, const ByArc<double>& rates) {
    std::ranges::transform(sums, rates, sums.begin(), std::plus());
}

/// Routes `parts`, and returns the load that each demand puts on the arcs.
template <class Router>
std::vector<RoutedLoad> routeParts(const Network& network, std::span<const DemandMatrix> demands,
                                   std::span<const DemandPart> parts, const Router& router, const JobContext& context,
                                   Count visits) {
    const Count affordable = affordableSearches(network, visits);
    const std::vector<SharedSearch> searches = searchesFor(network, demands, parts, affordable);
    const Count workers = workersFor(std::ssize(searches), network.size());
    std::vector<Router> routers(workers, router);
    std::vector<std::vector<WorkerLoad>> loads(workers);
    for (std::vector<WorkerLoad>& ofWorker : loads) {
        for (std::size_t part = 0; part < parts.size(); ++part) {
            ofWorker.emplace_back(network);
        }
    }
    forEachStriped(std::ssize(searches), workers, context, [&](Count worker, Count item) {
        routers[worker].search(searches[item].destination);
        for (const auto& [part, column] : searches[item].columns) {
            demands[parts[part].demand].addColumn(column, loads[worker][part].waiting);
            routers[worker].route(loads[worker][part]);
        }
    });
    std::vector<RoutedLoad> all(demands.size(), RoutedLoad{ByArc<double>(network.arcs.size())});
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const DemandPart& part = parts[index];
        RoutedLoad& routed = all[part.demand];
        WorkerLoad& sum = loads[0][index];
        for (const std::vector<WorkerLoad>& ofWorker : std::span(loads).subspan(1)) {
            addTo(sum.rates, ofWorker[index].rates);
            sum.cost += ofWorker[index].cost;
        }
        if (part.spread) {
            averageOverTwins(network, demands[part.demand].twins(), sum.rates);
        }
        if (affordable < part.columns) {
            extrapolate(network, sum.rates, quotient(part.columns, affordable));
            routed.sampled = true;
        }
        addTo(routed.rates, sum.rates);
        routed.cost += sum.cost;
    }
    return all;
}

} // namespace

std::vector<RoutedLoad> routeMinimally(const Network& network, std::span<const DemandMatrix> demands,
                                       const JobContext& context, Count visits) {
    std::vector<DemandPart> parts = partsOf(demands);
    const std::vector<Twins> sets =
        std::ranges::all_of(parts, &DemandPart::spread) ? std::vector<Twins>() : twinsOf(network);
    const Count affordable = affordableSearches(network, visits);
    const auto gainsFromTwins = [&](const DemandPart& part) {
        if (!part.spread) {
            return std::ssize(sets) <= std::min(part.columns / 2, affordable);
        }
        const auto hasSeveral = [](const Twins& set) { return set.size() > 1; };
        return !network.hasGlobalLinks() && part.columns <= affordable &&
               std::ranges::any_of(demands[part.demand].twins(), hasSeveral);
    };
    std::vector<DemandPart> amongTwins;
    std::ranges::copy_if(parts, std::back_inserter(amongTwins), gainsFromTwins);
    std::erase_if(parts, gainsFromTwins);

    const auto all = static_cast<double>(std::max<std::size_t>(1, parts.size() + amongTwins.size()));
    double done = static_cast<double>(parts.size()) / all;
    std::vector<RoutedLoad> routed =
        routeParts(network, demands, parts, MinimalRouter{ShortestPaths(network)}, context.part(0, done), visits);
    for (const DemandPart& part : amongTwins) {
        const DemandMatrix& demand = demands[part.demand];
        const JobContext step = context.part(done, done + (1 / all));
        addTo(routed[part.demand].rates, part.spread ? spreadAmongTwins(network, demand, step)
                                                     : flowsAmongTwins(network, demand.flows(), sets, step));
        done += 1 / all;
    }
    return routed;
}

std::vector<RoutedLoad> routeInDimensionOrder(const Network& network, std::span<const DemandMatrix> demands,
                                              const JobContext& context, Count visits) {
    const ByArc<Count> dimensions = dimensionsOf(network);
    return routeParts(network, demands, partsOf(demands), DimensionOrderRouter{ShortestPaths(network), dimensions},
                      context, visits);
}

RoutedLoad routeMinimally(const Network& network, const DemandMatrix& demand, const JobContext& context, Count visits) {
    return std::move(routeMinimally(network, std::span(&demand, 1), context, visits).front());
}

RoutedLoad routeInDimensionOrder(const Network& network, const DemandMatrix& demand, const JobContext& context,
                                 Count visits) {
    return std::move(routeInDimensionOrder(network, std::span(&demand, 1), context, visits).front());
}

RoutedLoad routeOverCheapestPaths(const Network& network, const DemandMatrix& demand, const ByArc<double>& prices,
                                  double tolerance, const JobContext& context) {
    const std::span one(&demand, 1);
    const CheapestPathRouter router(network, prices, tolerance);
    return std::move(
        routeParts(network, one, partsOf(one), router, context, std::numeric_limits<Count>::max()).front());
}

void extrapolate(const Network& network, ByArc<double>& rates, double scale) {
    const bool grid = std::holds_alternative<Grid>(network.geometry());
    const auto kindOf = [&](ArcId id) {
        return std::tuple(grid ? dimensionOf(network, id) : static_cast<Count>(network.classOf(id)),
                          network[network.startOf(id)].tier, network[network.arcs[id].to].tier);
    };
    std::map<decltype(kindOf(ArcId())), std::pair<double, double>> sums;
    for (const ArcId id : network.arcs.ids()) {
        auto& [rate, capacity] = sums[kindOf(id)];
        rate += rates[id];
        capacity += network.capacityOf(id);
    }
    for (const ArcId id : network.arcs.ids()) {
        const auto [rate, capacity] = sums[kindOf(id)];
        rates[id] = std::max(rates[id], scale * rate / capacity * network.capacityOf(id));
    }
}

} // namespace fp
