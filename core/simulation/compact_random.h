#pragma once

#include "core/support/random.h"

namespace fp {

/// Vigna's SplitMix64 generator. Unlike `Random`, it is small enough for each packet to carry its own.
class CompactRandom {
public:
    CompactRandom() = default;
    explicit CompactRandom(std::uint64_t state) : state_(state) {}

    std::uint64_t next() {
        state_ += 0x9E3779B97F4A7C15;
        std::uint64_t value = state_;
        value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
        value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
        return value ^ (value >> 31);
    }
    Count below(Count limit) { return static_cast<Count>(((next() >> 32) * static_cast<std::uint64_t>(limit)) >> 32); }
    /// Returns a uniformly distributed value above 0 and up to 1.
    double share() { return static_cast<double>((next() >> 11) + 1) * 0x1p-53; }

private:
    std::uint64_t state_ = 0;
};

} // namespace fp
