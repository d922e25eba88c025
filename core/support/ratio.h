#pragma once

#include "core/support/message.h"
#include "core/support/units.h"

#include <numeric>
#include <string>

namespace fp {

/// Holds an oversubscription ratio, downlink bandwidth to uplink bandwidth, as an exact fraction in lowest terms.
class Ratio {
public:
    constexpr Ratio() = default;
    constexpr Ratio(Count down, Count up) : down_(down / std::gcd(down, up)), up_(up / std::gcd(down, up)) {}

    constexpr Count down() const { return down_; }
    constexpr Count up() const { return up_; }
    constexpr double value() const { return quotient(down_, up_); }

    /// Returns the minimum number of uplinks that keeps the downlinks within this ratio.
    constexpr Count uplinksFor(Count downlinks) const { return ceilDiv(downlinks * up_, down_); }
    /// Returns the maximum number of downlinks that the uplinks can serve within this ratio.
    constexpr Count downlinksFor(Count uplinks) const { return uplinks * down_ / up_; }
    /// Returns the maximum number of downlinks on a switch whose remaining ports are uplinks.
    constexpr Count downlinksOf(Count radix) const { return radix * down_ / (down_ + up_); }

    /// Returns the most readable form that is exact, such as "3:1", "1.5:1" or "4:3".
    std::string text() const;
    constexpr bool operator==(const Ratio&) const = default;

private:
    Count down_ = 1;
    Count up_ = 1;
};

/// Formats an oversubscription ratio for people to read. A ratio below 1:1 is "1:1, with spare uplink capacity".
Message oversubscriptionText(double ratio);

/// Formats an oversubscription ratio for a narrow column or a headline. A ratio below 1:1 is just "1:1".
Message shortOversubscriptionText(double ratio);

} // namespace fp
