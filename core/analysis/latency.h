#pragma once

#include "core/analysis/hops.h"

namespace fp {

enum class Switching : std::uint8_t { StoreAndForward, CutThrough, Wormhole };
template <>
std::span<const Choice> choices<Switching>();

/// One message's way, in any one unit of time.
struct Passage {
    Count switches = 0;
    double firstFlit = 0; ///< From end to end, if no switch waited for more.
    double perFlit = 0;
    Count flits = 1;
    Count packetFlits = 1;
    Count headerFlits = 1;
};

/// Each switch waits for a whole packet, its header or one flit, and the rest follows in a pipeline.
double timeOf(const Passage& passage, Switching switching);

inline constexpr Count flitBytes = 32;
inline constexpr Count headerBytes = 64;
inline constexpr Count packetBytes = 4096;

/// Over minimal routes between two endpoints, with no other traffic and without the adapters.
struct Latency {
    EnumArray<Switching::Wormhole, Span> delays; ///< The unit is the nanosecond.
    bool sampled = false;
};

Latency latencyOf(const Network& network, Count messageBytes, const JobContext& context = {});

/// The part of the latency that takes a search of the graph, and is the same for any message.
struct FirstFlits {
    struct PairClass {
        Count hops = 0;
        Span time; ///< In nanoseconds.
        double pairs = 0;
    };

    std::vector<PairClass> classes;
    bool sampled = false;
};
FirstFlits firstFlitsOf(const Network& network, const JobContext& context = {});
Latency latencyOf(const Network& network, const FirstFlits& flits, Count messageBytes);

/// The mean of `latencyOf` for one packet, in one pass. `loads` are those of uniform traffic on minimal routes.
double meanLatencyOf(const Network& network, const ByArc<double>& loads, Switching switching);

} // namespace fp
