#pragma once

#include "core/simulation/testbed.h"

namespace fp {

enum class RunEnd : std::uint8_t { Sustained, Saturated, Stalled };
template <>
std::span<const Choice> choices<RunEnd>();

inline constexpr double minLoad = 0.0001;

/// In cycles, from a packet's birth at its host to its tail's arrival.
struct PacketLatency {
    double mean = 0;
    double median = 0;
    double percentile99 = 0;
    bool operator==(const PacketLatency&) const = default;
};

/// Rates are shares of what the pattern sends at full load.
struct LoadPoint {
    double load = 0;
    double accepted = 0; ///< Over the whole run, if it stalled before the measurement ended.
    RunEnd end = RunEnd::Sustained;
    std::optional<PacketLatency> latency; ///< Only if every measured packet arrived.
    Count packets = 0;                    ///< Measured.
    Cycles cycles;
    Count flitHops = 0;
    bool operator==(const LoadPoint&) const = default;
};

/// Warms up until the run is steady, unless the setup says how long, and then measures and drains. A load is sustained
/// if 99% of it is accepted, at a steady latency of up to three times the unloaded one. What a stopped run gives means
/// nothing.
LoadPoint runAt(const Testbed& bed, double load, const JobContext& context = {});

} // namespace fp
