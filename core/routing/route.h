#pragma once

#include "core/design/design.h"
#include "core/layout/layout.h"

#include <algorithm>

namespace fp {

/// The stretches of one cable's way, before slack.
struct Route {
    enum class Kind : std::uint8_t { WithinRack, SideBySide, OverTray, Measured };

    Kind kind = Kind::WithinRack;
    Length alongRow;
    Length acrossRows;
    Length fixed;                   ///< Both rises to the tray, the dressing inside a rack, or all that was measured.
    double verticalMillimeters = 0; ///< Between two units; not whole, since a unit is not.

    /// It goes by way of the tray, and not straight from unit to unit.
    bool viaTray() const { return kind >= Kind::OverTray; }

    /// With slack, rounded up to a millimetre so that the ordered length always covers it.
    Length length(double slack) const {
        if (kind == Kind::Measured) {
            return fixed;
        }
        constexpr double roundingNoise = 1e-6;
        const double exact =
            ((static_cast<double>((alongRow + acrossRows + fixed).steps()) + verticalMillimeters) * slack) -
            roundingNoise;
        const auto whole = static_cast<Count>(exact);
        return Length::fromSteps(static_cast<double>(whole) < exact ? whole + 1 : whole);
    }
};

inline constexpr Length rackDressing = Length::fromSteps(500);

inline Route routeBetween(const Layout& layout, const Floor& floor, DeviceId from, DeviceId to) {
    const RackPosition& a = layout.positions[from];
    const RackPosition& b = layout.positions[to];
    const Rack& aRack = layout.racks[a.rack];
    const Rack& bRack = layout.racks[b.rack];
    if (!layout.measured.empty()) {
        if (const auto run = layout.measured.find(std::minmax(a.rack, b.rack)); run != layout.measured.end()) {
            return {.kind = Route::Kind::Measured, .fixed = run->second};
        }
    }
    const Length along = distance(aRack.center, bRack.center);
    if (aRack.row != bRack.row || std::abs(aRack.slot - bRack.slot) > (floor.sidePassage ? 1 : 0)) {
        return {Route::Kind::OverTray, along, floor.rowPitch * std::abs(aRack.row - bRack.row), floor.rise * 2};
    }
    const double vertical = (a.bottom.units() * layout.types[aRack.type].unitMillimeters) -
                            (b.bottom.units() * layout.types[bRack.type].unitMillimeters);
    return {a.rack == b.rack ? Route::Kind::WithinRack : Route::Kind::SideBySide, along, Length(), rackDressing,
            std::abs(vertical)};
}

/// From a device to the patch panels, which start at the top unit of its rack.
inline Route cordRoute(const Layout& layout, DeviceId device) {
    const RackPosition& seat = layout.positions[device];
    const RackSpec& type = layout.typeOf(seat.rack);
    return {.fixed = rackDressing,
            .verticalMillimeters = (type.height - rackUnits(1) - seat.bottom).units() * type.unitMillimeters};
}

} // namespace fp
