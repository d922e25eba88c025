#include "core/simulation/testbed.h"

#include "core/simulation/dependencies.h"

#include <algorithm>

namespace fp {
namespace {

constexpr Count usualVirtualChannels = 4;
constexpr Count maxEndpoints = 5000;
constexpr Count maxRouteSteps = 25'000'000;
constexpr Count maxFlitHops = 1'000'000'000;
constexpr Count maxFlitsHeld = 100'000'000;

Finding tooLarge(Message reason) {
    return {.code = FindingCode::TooLargeToSimulate,
            .message = Message::tr("This fabric is too large to simulate: %1").with(reason)};
}

/// The mean of the links' delays, and of the hops, over a pattern's packets.
std::pair<double, double> meanPathOf(const Testbed& bed, const Traffic& traffic, const ByArc<double>& loads) {
    const Channels& channels = bed.channels;
    const IdVector<EndpointId, double> arrivals = arrivalsOf(bed.network, traffic);
    double delay = 0;
    double hops = 0;
    for (const EndpointId id : arrivals.ids()) {
        delay += (bed.senders.rateOf(id) + arrivals[id]) * channels.all[channels.toHosts[id.index()]].delay.units();
    }
    for (const ArcId arc : loads.ids()) {
        for (const ChannelId id : channels.along[arc]) {
            delay += loads[arc] * channels.all[id].delay.units();
            hops += loads[arc];
        }
    }
    return {delay / bed.senders.totalRate(), hops / bed.senders.totalRate()};
}

/// A packet that is longer than a buffer waits for credits after each bufferful, on its slowest link.
Count creditWaitOf(const Channel& slowest, const RouterModel& router) {
    const Count wait = std::max<Count>(0, roundTripOf(slowest, router).steps() - slowest.bufferFlits);
    return (router.packetFlits - 1) / slowest.bufferFlits * wait;
}

void addClosedForms(Testbed& bed, const Traffic& traffic, const JobContext& context) {
    const RoutingRule rule = bed.routes.rule();
    const RouterModel& router = bed.setup.router;
    // These two choose as they go, so only what holds for any routing bounds them.
    const bool choosing = rule == RoutingRule::Adaptive || rule == RoutingRule::Ecmp;
    const bool ordered = rule == RoutingRule::Adaptive && std::holds_alternative<Grid>(bed.network.geometry());
    const RoutingRule whenIdle = !choosing ? rule : ordered ? RoutingRule::DimensionOrder : RoutingRule::Minimal;
    const Throughput idle = throughputOf(bed.network, traffic, {whenIdle}, {context.stop});
    bed.bound =
        choosing ? *throughputOf(bed.network, traffic, {RoutingRule::Adaptive}, {context.stop}).bound : idle.value;

    const auto [delay, hops] = meanPathOf(bed, traffic, idle.loads);
    const double perRouter = router.delay.units() + static_cast<double>(router.flitsAwaited() - 1);
    bed.meanHops = hops;
    // The sender's adapter takes one cycle, and the tail is a cycle behind for each flit before it.
    const Count tail = router.packetFlits + creditWaitOf(longestOf(bed.channels), router);
    bed.unloadedCycles = delay + ((hops + 1) * perRouter) + static_cast<double>(tail);
}

std::optional<Finding> problemWithEffort(const Testbed& bed) {
    const double load = std::min(bed.setup.maxLoad, bed.bound);
    const Count cycles = (bed.warmUp() + bed.measuredAt(load)).steps();
    const double atFullLoad = bed.senders.totalRate() * static_cast<double>(cycles);
    if (const Count flitHops = std::llround(atFullLoad * load * (bed.meanHops + 1)); flitHops > maxFlitHops) {
        return tooLarge(Message::tr("a run of %1 cycles would move %2 flits through routers, and the limit is %3.")
                            .with(cycles, flitHops, maxFlitHops));
    }
    Count room = 0;
    for (const Channel& channel : bed.channels.all) {
        room += channel.bufferFlits * bed.virtualChannels;
    }
    if (const Count held = std::min<Count>(room, std::llround(atFullLoad * bed.setup.maxLoad)); held > maxFlitsHeld) {
        return tooLarge(
            Message::tr("its buffers could fill with %1 flits, and the limit is %2.").with(held, maxFlitsHeld));
    }
    return std::nullopt;
}

} // namespace

Cycles Testbed::warmUp() const {
    return setup.warmUp.value_or(Cycles::fromUnits(std::max(2000.0, 3 * unloadedCycles)));
}

Cycles Testbed::measuredAt(double load) const {
    constexpr double enoughPackets = 20'000;
    const double forEnough =
        enoughPackets * static_cast<double>(setup.router.packetFlits) / (load * senders.totalRate());
    return setup.measured.value_or(
        Cycles::fromUnits(std::max({4000.0, 4 * unloadedCycles, std::min<double>(forEnough, maxRunCycles)})));
}

Outcome<Testbed> testbedOf(const Plan& plan, FabricId fabric, const SimulationSetup& setup, const JobContext& context) {
    const RoutingRule rule = setup.routing.value_or(usualRoutingOf(plan.sizing.fabrics[fabric].facts().geometry));
    if (auto problem = problemWith(plan, fabric, {rule})) {
        return Finding{.message = *problem};
    }
    if (const RouterModel& router = setup.router; router.bufferFlits && *router.bufferFlits < router.roomToStart()) {
        return Finding{.message = Message::tr("A packet of %1 flits does not fit a buffer of %2, which only wormhole "
                                              "switching allows.")
                                      .with(router.packetFlits, *router.bufferFlits)};
    }
    if (const Count endpoints = plan.counts[fabric].links[LinkClass::Host] / plan.sizing.fabrics[fabric].subnets();
        endpoints > maxEndpoints) {
        return tooLarge(Message::tr("it has %1 endpoints, and the limit is %2.").with(endpoints, maxEndpoints));
    }
    Network network = networkOf(plan, fabric);
    const Count destinations = std::ranges::count_if(network.hosts, [](Count hosts) { return hosts > 0; });
    if (destinations * network.size() > maxRouteSteps) {
        return tooLarge(Message::tr("its %1 switches have too many routes.").with(network.hosts.size()));
    }
    const Traffic traffic = network.reachable > 0 ? trafficOf(network, setup.pattern, setup.seed) : Traffic();
    Senders senders(network, traffic);
    if (senders.totalRate() == 0) {
        return Finding{.message = Message::tr("No endpoint of this fabric sends anything under this pattern.")};
    }
    Channels channels = channelsOf(network, setup);
    Routes routes(network, rule, context);
    Testbed bed{setup, std::move(network), std::move(channels), std::move(routes), std::move(senders)};
    const Dependencies dependencies(bed.network, bed.routes, context);
    bed.laneClasses = dependencies.classes();
    bed.virtualChannels = setup.router.virtualChannels.value_or(
        std::clamp(2 * bed.laneClasses, usualVirtualChannels, maxVirtualChannels));
    bed.deadlockCycle = dependencies.cycleWith(bed.virtualChannels);
    addClosedForms(bed, traffic, context);
    if (context.stop.stop_requested()) {
        return Finding{.code = FindingCode::Stopped};
    }
    if (auto problem = problemWithEffort(bed)) {
        return *problem;
    }
    return bed;
}

} // namespace fp
