#pragma once

#include "core/analysis/latency.h"
#include "core/analysis/throughput.h"

namespace fp {

/// A cycle is the time of one flit on a host's link.
using Cycles = Quantity<struct CyclesTag, 1>;

inline std::optional<Cycles> cyclesOf(Pin count) {
    return count ? std::optional(Cycles::fromSteps(*count)) : std::nullopt;
}

inline constexpr Count maxVirtualChannels = 16;
inline constexpr Count maxBufferFlits = 16'384;
inline constexpr Count maxPacketFlits = 256;
inline constexpr Count maxDelayCycles = 20'000;
inline constexpr Count maxRunCycles = 1'000'000;

/// An input-queued router with credits.
struct RouterModel {
    Switching switching = Switching::Wormhole;
    Pin virtualChannels; ///< Otherwise two for each class that the routing needs, and at least four.
    Pin bufferFlits;     ///< Of one virtual channel. Otherwise each link gets what its round trip needs.
    Count packetFlits = 4;
    Cycles delay = Cycles::fromSteps(3);

    /// The room that a packet needs in the next buffer before it may start.
    Count roomToStart() const { return switching == Switching::Wormhole ? 1 : packetFlits; }
    /// The flits of a packet that a router waits for.
    Count flitsAwaited() const { return switching == Switching::StoreAndForward ? packetFlits : 1; }
};

struct SimulationSetup {
    Pattern pattern = Pattern::Uniform;
    std::optional<RoutingRule> routing; ///< Otherwise the family's usual one.
    RouterModel router;
    std::optional<Cycles> linkDelay; ///< Otherwise each link has its cable's.
    std::optional<Cycles> warmUp;    ///< Otherwise the run warms up until it is steady.
    std::optional<Cycles> measured;
    Seed seed = Seed::Usual;
    double maxLoad = 1; ///< That will be offered. It decides whether a run is too large.
};

} // namespace fp
