#include "core/analysis/failures.h"

#include "core/analysis/tiers.h"
#include "core/plan/names.h"

#include <algorithm>
#include <numeric>

namespace fp {
namespace {

std::vector<LinkId> linksBetween(const Plan& plan, FabricId fabric, IdRange<DeviceId> switches) {
    std::vector<LinkId> links;
    for (const LinkId id : plan.wiring.linksOf[fabric]) {
        if (const Link& link = plan.wiring.links[id]; !facesHosts(link.linkClass) && switches.contains(link.b)) {
            links.push_back(id);
        }
    }
    return links;
}

template <class Item>
std::optional<Message> draw(std::vector<Item>& failed, std::vector<Item> all, Count count, const Message& what,
                            Random random) {
    std::vector<Item> sorted = failed;
    std::ranges::sort(sorted);
    std::erase_if(all, [&](Item item) { return std::ranges::binary_search(sorted, item); });
    if (count < 0 || count > std::ssize(all)) {
        return Message::tr("%1 %2 cannot fail: the fabric has %3 that work.").with(count, what, all.size());
    }
    random.shuffle(all);
    failed.insert(failed.end(), all.begin(), all.begin() + count);
    return std::nullopt;
}

struct SubnetState {
    double ratio = 0;
    Bisection bisection;
    Throughput throughput;
};

} // namespace

Result<Failures> withRandomFailures(const Plan& plan, FabricId fabric, Failures failures, const FailureCounts& counts,
                                    Seed seed) {
    const IdRange<DeviceId> switches = switchesOf(plan, fabric, std::nullopt);
    std::vector<DeviceId> leaves;
    std::vector<DeviceId> spines;
    for (const DeviceId id : switches) {
        (plan.wiring.devices[id].tier == 1 ? leaves : spines).push_back(id);
    }
    for (const auto& problem :
         {draw(failures.links, counts.links == 0 ? std::vector<LinkId>() : linksBetween(plan, fabric, switches),
               counts.links, Message::tr("links between switches"), Random(seed, 1)),
          draw(failures.switches, spines, counts.spines, Message::tr("spines and cores"), Random(seed, 2)),
          draw(failures.switches, leaves, counts.leaves, Message::tr("leaves or routers"), Random(seed, 3))}) {
        if (problem) {
            return *problem;
        }
    }
    return failures;
}

void noteLoads(IdVector<LinkId, float>& loads, const Network& network, const Traffic& traffic,
               const Throughput& throughput) {
    for (const ArcId id : throughput.loads.ids()) {
        for (const LinkId link : network.linksOf(id)) {
            loads[link] = static_cast<float>(std::max(throughput.loads[id], throughput.loads[network.arcs[id].back]));
        }
    }
    const IdVector<EndpointId, double> arrivals = arrivalsOf(network, traffic);
    for (const EndpointId id : arrivals.ids()) {
        loads[network.endpoints[id].link] = network.endpoints[id].at.valid() ? static_cast<float>(arrivals[id]) : -1;
    }
}

Condition conditionOf(const Plan& plan, FabricId fabric, const Failures& failures, const Scenario& scenario,
                      const JobContext& context) {
    const FabricPlan& planned = plan.sizing.fabrics[fabric];
    Condition condition{.ratio = 0, .loads = IdVector<LinkId, float>(plan.wiring.links.size(), -1)};
    std::vector<double> byPlane(planned.planes, 1);
    IdVector<DeviceId, bool> reached(plan.design().nodes());
    std::map<Count, SubnetState> intact; // By their endpoints, since subnets of one size are alike.
    for (Count subnet = 0; subnet < planned.subnets() && !context.stop.stop_requested(); ++subnet) {
        const Network network = networkOf(plan, fabric, subnet, failures);
        const Traffic traffic = trafficOf(network, scenario.pattern, scenario.routing.seed);
        const auto known = network.intact ? intact.find(network.reachable) : intact.end();
        const SubnetState state =
            known != intact.end() ? known->second
                                  : SubnetState{oversubscriptionOf(network).endToEnd, bisectionOf(network),
                                                throughputOf(network, traffic, scenario.routing,
                                                             context.part(quotient(subnet, planned.subnets()),
                                                                          quotient(subnet + 1, planned.subnets())))};
        if (network.intact) {
            intact.try_emplace(network.reachable, state);
        }
        condition.ratio = std::max(condition.ratio, network.reachable > 0 ? state.ratio : 0);
        condition.bisection += state.bisection;
        condition.certainty = std::max(condition.certainty, state.throughput.certainty);
        double& plane = byPlane[subnet * planned.planes / planned.subnets()];
        plane = std::min(plane, network.endpoints.empty() ? 1 : state.throughput.value);
        if (state.throughput.loads.size() == network.arcs.size()) {
            noteLoads(condition.loads, network, traffic, state.throughput);
        }
        condition.endpointsCutOff += network.endpoints.size() - network.reachable;
        for (const Endpoint& endpoint : network.endpoints) {
            if (const DeviceId node = plan.wiring.links[endpoint.link].a;
                endpoint.at.valid() && reached.ids().contains(node)) {
                reached[node] = true;
            }
        }
    }
    for (const DeviceId node : reached.ids()) {
        const NodeGroup& group = plan.design().groups[plan.wiring.devices[node].nodeGroup];
        condition.nodesCutOff += !reached[node] && group.portsOn(plan.design().fabrics[fabric]) > 0 ? 1 : 0;
    }
    condition.throughput = std::accumulate(byPlane.begin(), byPlane.end(), 0.0) / static_cast<double>(planned.planes);
    return condition;
}

std::vector<FailurePoint> failureCurve(const Plan& plan, FabricId fabric, const Scenario& scenario,
                                       const JobContext& context) {
    constexpr auto shares = std::to_array({0.0, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3});
    std::vector<LinkId> links = linksBetween(plan, fabric, switchesOf(plan, fabric, 0));
    Random(scenario.routing.seed, 1).shuffle(links);
    std::vector<FailurePoint> points;
    Count last = -1;
    for (Count index = 0; index < std::ssize(shares) && !links.empty() && !context.stop.stop_requested(); ++index) {
        const Count count = std::llround(shares[index] * static_cast<double>(links.size()));
        if (std::exchange(last, count) != count) {
            const Network network = networkOf(plan, fabric, 0, {.links = {links.begin(), links.begin() + count}});
            const Throughput throughput =
                throughputOf(network, trafficOf(network, scenario.pattern, scenario.routing.seed), scenario.routing,
                             context.part(quotient(index, shares.size()), quotient(index + 1, shares.size())));
            points.push_back({quotient(count, std::ssize(links)), throughput.value,
                              1 - quotient(network.reachable, network.endpoints.size())});
        }
    }
    return points;
}

} // namespace fp
