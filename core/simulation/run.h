#pragma once

#include "core/simulation/testbed.h"

namespace fp {

enum class RunOutcome : std::uint8_t { Sustained, Saturated, Stalled };
template <>
std::span<const Choice> choices<RunOutcome>();

inline constexpr double minLoad = 0.0001;

/// The latency in cycles from a packet's creation at its source to the arrival of its tail flit.
struct PacketLatency {
    double mean = 0;
    double median = 0;
    double percentile99 = 0;
    bool operator==(const PacketLatency&) const = default;
};

/// The result of a run at one offered load. Rates are shares of what the traffic pattern injects at full load.
struct LoadPoint {
    double load = 0;
    /// This is the accepted throughput. It covers the whole run if a deadlock ended the measurement early.
    double accepted = 0;
    RunOutcome end = RunOutcome::Sustained;
    std::optional<PacketLatency> latency; ///< This is set only if every measured packet arrived.
    Count packets = 0;                    ///< This counts the measured packets that arrived.
    Cycles cycles;
    Count flitHops = 0;
    bool operator==(const LoadPoint&) const = default;
};

/// Simulates one offered load. The run warms up until it reaches a steady state, unless the setup fixes the warm-up
/// time, and then measures and drains. A load is sustained if 99% of it is accepted, at a steady latency of up to three
/// times the zero-load latency. The result of a canceled run is meaningless.
LoadPoint runAt(const Testbed& bed, double load, const JobContext& context = {});

} // namespace fp
