#pragma once

#include "core/support/message.h"
#include "core/support/units.h"

#include <numeric>
#include <string>

namespace fp {

/// Bandwidth down to bandwidth up, kept exact and in lowest terms.
class Ratio {
public:
    constexpr Ratio() = default;
    constexpr Ratio(Count down, Count up) : down_(down / std::gcd(down, up)), up_(up / std::gcd(down, up)) {}

    constexpr Count down() const { return down_; }
    constexpr Count up() const { return up_; }
    constexpr double value() const { return quotient(down_, up_); }

    constexpr Count uplinksFor(Count downlinks) const { return ceilDiv(downlinks * up_, down_); }
    constexpr Count downlinksFor(Count uplinks) const { return uplinks * down_ / up_; }
    /// The most ports of a switch that can face down while the rest keep this ratio.
    constexpr Count downlinksOf(Count radix) const { return radix * down_ / (down_ + up_); }

    /// "3:1", "1.5:1" or "4:3": whichever is exact and easiest to read.
    std::string text() const;
    constexpr bool operator==(const Ratio&) const = default;

private:
    Count down_ = 1;
    Count up_ = 1;
};

/// An oversubscription ratio for people to read. One below 1:1 is "1:1, with spare uplink capacity".
Message oversubscriptionText(double ratio);

/// The same for a narrow column or a headline, where a ratio below 1:1 is just "1:1".
Message shortOversubscriptionText(double ratio);

} // namespace fp
