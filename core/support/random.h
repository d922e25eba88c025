#pragma once

#include "core/support/units.h"

#include <random>
#include <span>

namespace fp {

enum class Seed : std::uint64_t { Default = 1 };

/// Makes the same random choices on every platform. It avoids the standard library's distributions, whose results
/// differ between implementations.
class Random {
public:
    /// Each `stream` gives a different sequence for the same seed.
    explicit Random(Seed seed, Count stream = 0)
        : engine_(static_cast<std::uint64_t>(seed) + (static_cast<std::uint64_t>(stream) * 0x9E3779B97F4A7C15)) {}

    /// Returns a number from 0 to `limit - 1`.
    Count below(Count limit) { return static_cast<Count>(engine_() % static_cast<std::uint64_t>(limit)); }

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (Count left = std::ssize(items); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::mt19937_64 engine_;
};

} // namespace fp
