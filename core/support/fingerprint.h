#pragma once

#include "core/support/units.h"

#include <string_view>

namespace fp {

/// Hashes a sequence of numbers and strings into 64 bits. The value is comparable only within one run of the program.
class Fingerprint {
public:
    Fingerprint& add(Count number) {
        // This is the mixing function of SplitMix64.
        state_ = (state_ ^ static_cast<std::uint64_t>(number)) + 0x9E3779B97F4A7C15;
        state_ = (state_ ^ (state_ >> 30)) * 0xBF58476D1CE4E5B9;
        state_ = (state_ ^ (state_ >> 27)) * 0x94D049BB133111EB;
        state_ ^= state_ >> 31;
        return *this;
    }
    Fingerprint& add(std::string_view text) { return add(static_cast<Count>(std::hash<std::string_view>()(text))); }
    std::uint64_t value() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

} // namespace fp
