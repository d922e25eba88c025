#include "core/simulation/channels.h"

#include "core/analysis/link_time.h"

#include <algorithm>

namespace fp {
namespace {

// The reference router's buffer, and the round trip of its links.
constexpr Count usualBufferFlits = 16;
constexpr Count usualRoundTrip = 6;

} // namespace

Channels channelsOf(const Network& network, const SimulationSetup& setup) {
    Channels channels{.nanosecondsPerCycle = flitTimeAt(network.hostRate())};
    const RouterModel& router = setup.router;
    const auto add = [&](SwitchId to, ArcId arc, LinkId link) {
        const Count cable = std::llround(crossingTimeOf(*network.plan, link) / channels.nanosecondsPerCycle);
        Channel channel{to, arc, setup.linkDelay.value_or(Cycles::fromSteps(std::max<Count>(1, cable)))};
        const Count headroom = std::max<Count>(0, roundTripOf(channel, router).steps() - usualRoundTrip);
        channel.bufferFlits =
            router.bufferFlits.value_or(std::max(usualBufferFlits, 2 * router.packetFlits) + headroom);
        channels.all.add(channel);
    };
    for (const ArcId id : network.arcs.ids()) {
        channels.along.add({channels.all.nextId(), network.arcs[id].links * network.linkRate});
        for (const LinkId link : network.linksOf(id)) {
            for (Count part = 0; part < network.linkRate; ++part) {
                add(network.arcs[id].to, id, link);
            }
        }
    }
    channels.fromHosts = {channels.all.nextId(), network.endpoints.size()};
    for (const Endpoint& endpoint : network.endpoints) {
        add(endpoint.at, {}, endpoint.link);
    }
    channels.toHosts = {channels.all.nextId(), network.endpoints.size()};
    for (const Endpoint& endpoint : network.endpoints) {
        add({}, {}, endpoint.link);
    }
    return channels;
}

Cycles flightOf(const Channel& channel, const RouterModel& router) {
    // Taking a virtual channel costs a cycle of its own, in any router that has more than one to spend.
    return channel.delay + Cycles::fromSteps(std::max<Count>(1, router.delay.steps() - 1));
}

Cycles creditFlightOf(const Channel& channel) {
    return channel.delay + Cycles::fromSteps(2);
}

Cycles roundTripOf(const Channel& channel, const RouterModel& router) {
    return flightOf(channel, router) + creditFlightOf(channel);
}

const Channel& longestOf(const Channels& channels) {
    return *std::ranges::max_element(channels.all, {}, &Channel::delay);
}

} // namespace fp
