#include "core/analysis/throughput.h"

#include "core/analysis/adaptive.h"
#include "core/analysis/grid_loads.h"
#include "core/analysis/hashed_flows.h"
#include "core/analysis/whole_grid.h"

#include <algorithm>
#include <numeric>

namespace fp {
namespace {

constexpr double roundingNoise = 1e-6;

Carried directly(const Network& network, const DemandMatrix& demand, bool ordered, const RouteChoice& choice,
                 const JobContext& context) {
    return ordered ? inDimensionOrder(network, demand, context, choice.visits)
                   : overShortestPaths(network, demand, context, choice.visits);
}

/// To a random endpoint's switch, and on from there. Traffic within a switch stays in it.
Carried byWayOfOthers(const Network& network, const Traffic& traffic, const RouteChoice& choice,
                      const JobContext& context) {
    const bool ordered = std::holds_alternative<Grid>(network.geometry());
    BySwitch<double> hosts(network.hosts.size());
    std::ranges::copy(network.hosts, hosts.begin());
    BySwitch<double> leaving(hosts.size());
    BySwitch<double> coming(hosts.size());
    const IdVector<EndpointId, double> arrivals = arrivalsOf(network, traffic);
    for (const EndpointId id : arrivals.ids()) {
        if (const SwitchId at = network.endpoints[id].at; at.valid()) {
            coming[at] += arrivals[id];
            leaving[at] += traffic.spreadOf(id);
        }
    }
    for (const Flow& flow : traffic.flows) {
        const SwitchId from = network.endpoints[flow.from].at;
        if (from == network.endpoints[flow.to].at) {
            coming[from] -= flow.rate;
        } else {
            leaving[from] += flow.rate;
        }
    }
    Carried carried = directly(network, {network, leaving, hosts, !ordered}, ordered, choice, context.part(0, 0.5));
    const double all = std::accumulate(coming.begin(), coming.end(), 0.0);
    for (double& rate : hosts) {
        rate *= all / static_cast<double>(network.reachable);
    }
    const Carried onward = directly(network, {network, hosts, coming, !ordered}, ordered, choice, context.part(0.5, 1));
    std::ranges::transform(carried.rates, onward.rates, carried.rates.begin(), std::plus());
    return carried;
}

void findBottlenecks(Throughput& result, const Network& network, const IdVector<EndpointId, double>& arrivals,
                     double margin) {
    const double threshold = std::max(1 + roundingNoise, (1 - margin) / result.value);
    for (const ArcId id : network.arcs.ids()) {
        if (result.loads[id] >= threshold) {
            std::ranges::copy(network.linksOf(id), std::back_inserter(result.bottlenecks));
        }
    }
    for (const EndpointId id : arrivals.ids()) {
        if (arrivals[id] >= threshold) {
            result.bottlenecks.push_back(network.endpoints[id].link);
        }
    }
    std::ranges::sort(result.bottlenecks);
    result.bottlenecks.erase(std::ranges::unique(result.bottlenecks).begin(), result.bottlenecks.end());
}

Balanced adaptively(const Network& network, const Traffic& traffic, const RouteChoice& choice,
                    const JobContext& context) {
    // Flows would give twins different prices.
    const DemandMatrix demand(network, traffic, traffic.flows.empty());
    // Dimension order is nearer the best on a grid than all shortest paths are, but it tells twins apart.
    const bool ordered = std::holds_alternative<Grid>(network.geometry()) &&
                         std::ranges::all_of(twinsOf(network), [](const Twins& set) { return set.size() == 1; });
    Carried direct = overShortestPaths(network, demand, context.part(0, 0.15), choice.visits);
    std::vector<Carried> others = {byWayOfOthers(network, traffic, choice, context.part(0.15, 0.3))};
    if (ordered) {
        others.push_back(inDimensionOrder(network, demand, context.part(0.3, 0.4), choice.visits));
    }
    const double atEndpoints = std::max(1.0, std::ranges::max(arrivalsOf(network, traffic)));
    return balance(network, demand, std::move(direct), others, atEndpoints + roundingNoise, context.part(0.4, 1),
                   choice.balancingVisits);
}

/// `minLoad` is what no routing can bring the busiest link below, where that is known.
Throughput resultOf(const Network& network, const Traffic& traffic, RoutingRule rule, Carried carried,
                    std::optional<double> minLoad = std::nullopt) {
    const IdVector<EndpointId, double> arrivals = arrivalsOf(network, traffic);
    Throughput result{.loads = std::move(carried.rates), .busiestEndpoint = std::ranges::max(arrivals)};
    const double atEndpoints = std::max(1.0, result.busiestEndpoint);
    if (minLoad) {
        result.bound = 1 / std::max(atEndpoints, *minLoad);
    }
    for (const ArcId id : network.arcs.ids()) {
        result.loads[id] /= network.capacityOf(id);
        result.busiestLink = std::max(result.busiestLink, result.loads[id]);
    }
    const double busiest = std::max(atEndpoints, result.busiestLink);
    result.value = busiest < 1 + roundingNoise ? 1 : 1 / busiest;
    result.sampled = carried.sampled;
    result.certainty = carried.sampled                                  ? Certainty::UpperEstimate
                       : rule == RoutingRule::Ecmp                      ? Certainty::Estimate
                       : result.bound.value_or(0) > result.value + 1e-4 ? Certainty::LowerBound
                                                                        : Certainty::Exact;
    findBottlenecks(result, network, arrivals, result.bound ? 0.02 : 0.001);
    return result;
}

} // namespace

template <>
std::span<const Choice> choices<RoutingRule>() {
    static const std::vector<Choice> all = {
        {"minimal", Message::tr("Minimal"),
         Message::tr("Traffic is spread evenly over all shortest paths, as by packet spraying. On a dragonfly it takes "
                     "one global hop.")},
        {"dor", Message::tr("Dimension order"), Message::tr("Traffic crosses a grid one dimension after another.")},
        {"ecmp", Message::tr("ECMP, hashed"),
         Message::tr("Each flow is hashed onto one shortest path, so flows can collide.")},
        {"valiant", Message::tr("Valiant"),
         Message::tr("All traffic goes by way of a random switch. That halves the best case and lifts the worst.")},
        {"adaptive", Message::tr("Adaptive"),
         Message::tr("Traffic moves off the busiest links, taking detours where they help.")}};
    return all;
}

std::optional<Message> problemWith(const Plan& plan, FabricId fabric, const RouteChoice& choice) {
    constexpr Count maxFlowsInAll = 64'000'000;
    const FabricPlan& planned = plan.sizing.fabrics[fabric];
    if (choice.rule == RoutingRule::DimensionOrder && !std::holds_alternative<Grid>(planned.facts().geometry)) {
        return Message::tr("The routing \"dor\" needs the dimensions of a grid, and the fabric %1 is a %2. Use "
                           "minimal, ecmp, valiant or adaptive.")
            .with(inQuotes(plan.design().fabrics[fabric].name), planned.family->id);
    }
    const Count most = std::min(maxFlows, maxFlowsInAll / planned.hostsPerSubnet);
    if (choice.rule == RoutingRule::Ecmp && (choice.flows < 1 || choice.flows > most)) {
        return Message::tr("%1 flows a host are out of range. A fabric of this size takes from 1 to %2.")
            .with(choice.flows, most);
    }
    return std::nullopt;
}

Throughput throughputOf(const Network& network, const Traffic& traffic, const RouteChoice& choice,
                        const JobContext& context) {
    if (network.reachable == 0) {
        return {.value = 0};
    }
    const RoutingRule rule = choice.rule;
    if (rule == RoutingRule::Ecmp) {
        return resultOf(network, traffic, rule,
                        overHashedPaths(network, traffic, choice.flows, choice.seed, context, choice.visits));
    }
    if (rule == RoutingRule::Valiant) {
        return resultOf(network, traffic, rule, byWayOfOthers(network, traffic, choice, context));
    }
    if (rule == RoutingRule::Adaptive) {
        Balanced balanced = adaptively(network, traffic, choice, context);
        return resultOf(network, traffic, rule, std::move(balanced.carried), balanced.minLoad);
    }
    const bool ordered = rule == RoutingRule::DimensionOrder;
    const GridRouting routing = ordered ? GridRouting::DimensionOrder : GridRouting::AllShortestPaths;
    if (auto rates = ratesOnGrid(network, traffic, routing, choice.visits, context)) {
        return resultOf(network, traffic, rule, {.rates = std::move(*rates)});
    }
    return resultOf(network, traffic, rule, directly(network, {network, traffic, !ordered}, ordered, choice, context));
}

std::vector<Throughput> throughputsOf(const Network& network, std::span<const Traffic> traffics,
                                      const RouteChoice& choice, const JobContext& context) {
    const bool ordered = choice.rule == RoutingRule::DimensionOrder;
    const Count count = std::ssize(traffics);
    std::vector<Throughput> all;
    const bool sharesSearches = (choice.rule == RoutingRule::Minimal || ordered) && !WholeGrid::of(network);
    if (network.reachable == 0 || !sharesSearches) {
        for (Count index = 0; index < count; ++index) {
            all.push_back(throughputOf(network, traffics[index], choice,
                                       context.part(quotient(index, count), quotient(index + 1, count))));
        }
        return all;
    }
    std::vector<DemandMatrix> demands;
    for (const Traffic& traffic : traffics) {
        demands.emplace_back(network, traffic, !ordered);
    }
    std::vector<Carried> carried = ordered ? inDimensionOrder(network, demands, context, choice.visits)
                                           : overShortestPaths(network, demands, context, choice.visits);
    for (Count index = 0; index < count; ++index) {
        all.push_back(resultOf(network, traffics[index], choice.rule, std::move(carried[index])));
    }
    return all;
}

} // namespace fp
