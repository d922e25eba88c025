#pragma once

#include <cmath>
#include <compare>
#include <cstdint>

namespace fp {

using Count = std::int64_t;

/// Divides and rounds up. The dividend must not be negative.
constexpr Count ceilDiv(Count dividend, Count divisor) {
    return (dividend + divisor - 1) / divisor;
}
constexpr Count roundUp(Count value, Count multiple) {
    return ceilDiv(value, multiple) * multiple;
}
constexpr double quotient(Count dividend, Count divisor) {
    return static_cast<double>(dividend) / static_cast<double>(divisor);
}

/// Stores a quantity as a whole number of small steps, such as cents or millimeters, so that sums are exact.
/// `StepsPerUnit` steps make one of the units that people use.
template <class Tag, Count StepsPerUnit>
class Quantity {
public:
    constexpr Quantity() = default;
    static constexpr Quantity fromSteps(Count steps) { return Quantity(steps); }
    static Quantity fromUnits(double units) { return Quantity(std::llround(units * StepsPerUnit)); }

    constexpr Count steps() const { return steps_; }
    constexpr double units() const { return quotient(steps_, StepsPerUnit); }

    constexpr Quantity& operator+=(Quantity other) {
        steps_ += other.steps_;
        return *this;
    }
    friend constexpr Quantity operator+(Quantity a, Quantity b) { return Quantity(a.steps_ + b.steps_); }
    friend constexpr Quantity operator-(Quantity a, Quantity b) { return Quantity(a.steps_ - b.steps_); }
    friend constexpr Quantity operator*(Quantity a, Count times) { return Quantity(a.steps_ * times); }
    friend constexpr Quantity operator/(Quantity a, Count parts) { return Quantity(a.steps_ / parts); }
    friend constexpr Quantity distance(Quantity a, Quantity b) { return a < b ? b - a : a - b; }
    /// Returns `part` as a fraction of `whole`, or 0 if `whole` is zero.
    friend constexpr double share(Quantity part, Quantity whole) {
        return whole.steps_ == 0 ? 0 : quotient(part.steps_, whole.steps_);
    }
    constexpr auto operator<=>(const Quantity&) const = default;

private:
    constexpr explicit Quantity(Count steps) : steps_(steps) {}
    Count steps_ = 0;
};

using Money = Quantity<struct MoneyTag, 100>;       ///< Steps are cents, and units are whole currency units.
using Length = Quantity<struct LengthTag, 1000>;    ///< Steps are millimeters, and units are meters.
using Power = Quantity<struct PowerTag, 1'000'000>; ///< Steps are milliwatts, and units are kilowatts.
using Height = Quantity<struct HeightTag, 2>;       ///< Steps are half rack units, and units are rack units.
using Weight = Quantity<struct WeightTag, 1000>;    ///< Steps are grams, and units are kilograms.
using Bandwidth = Quantity<struct BandwidthTag, 1>; ///< Steps and units are gigabits per second.
using Delay = Quantity<struct DelayTag, 1>;         ///< Steps and units are nanoseconds.

constexpr Height rackUnits(Count units) {
    return Height::fromSteps(2 * units);
}
inline Power watts(double value) {
    return Power::fromUnits(value / 1000);
}

} // namespace fp
