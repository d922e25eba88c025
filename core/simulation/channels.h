#pragma once

#include "core/simulation/setup.h"

namespace fp {

using ChannelId = Id<struct ChannelTag>;

/// One direction of a link. It carries a flit a cycle, so a link that is twice as fast as the hosts' makes two.
struct Channel {
    SwitchId to; ///< Not valid towards a host.
    ArcId arc;   ///< Not valid to or from a host.
    Cycles delay;
    Count bufferFlits = 0; ///< Of each virtual channel, at the far end.
};

struct Channels {
    IdVector<ChannelId, Channel> all;
    ByArc<IdRange<ChannelId>> along;
    IdRange<ChannelId> fromHosts; ///< This and the next are in the order of the endpoints.
    IdRange<ChannelId> toHosts;
    double nanosecondsPerCycle = 0;
};

Channels channelsOf(const Network& network, const SimulationSetup& setup);

/// From the grant of the crossbar to the next router's buffer.
Cycles flightOf(const Channel& channel, const RouterModel& router);
/// From a flit's leaving a buffer until the sender can use its place.
Cycles creditFlightOf(const Channel& channel);
Cycles roundTripOf(const Channel& channel, const RouterModel& router);
const Channel& longestOf(const Channels& channels);

} // namespace fp
