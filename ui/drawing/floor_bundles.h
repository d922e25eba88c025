#pragma once

#include "core/report/highlight.h"

namespace fp::ui {

/// Counts the cables of each medium on each segment of cable tray. A cable runs from the rack of its lower-tier end to
/// the tray of that row, along the tray to the slot of its other end, and then across the rows.
class FloorBundles {
public:
    /// Counts the selected links, or all links if nothing is selected.
    FloorBundles(const Plan& plan, const Highlight& highlight);

    /// Returns the number of cables in the tray of `row`, between `slot` and the next slot. Both are counted from 0.
    Count along(Medium medium, Count row, Count slot) const {
        return along_[medium].empty() ? 0 : along_[medium][(row * slots_) + slot];
    }
    /// Returns the number of cables that run across the rows at `slot`, between `station` and the next station.
    /// Station 2r is the racks of row r, and station 2r + 1 is the tray of that row.
    Count across(Medium medium, Count station, Count slot) const {
        return across_[medium].empty() ? 0 : across_[medium][(station * slots_) + slot];
    }
    /// Returns the cables that use no tray, because they stay in the rack or pass through its side.
    const ByMedium<std::int32_t>& inside(RackId rack) const { return inside_[rack]; }

    /// Returns the media that have any cables in a tray.
    const std::vector<Medium>& trayMedia() const { return trayMedia_; }
    /// Returns the maximum number of cables of one medium on any segment, and at least 1.
    Count maxCables() const { return maxCables_; }

private:
    void addRoute(Medium medium, const Rack& from, const Rack& to);
    void accumulate(Medium medium);

    Count rows_;
    Count slots_;
    ByMedium<std::vector<std::int32_t>> along_;
    ByMedium<std::vector<std::int32_t>> across_;
    IdVector<RackId, ByMedium<std::int32_t>> inside_;
    std::vector<Medium> trayMedia_;
    Count maxCables_ = 1;
};

} // namespace fp::ui
