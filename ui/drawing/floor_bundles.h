#pragma once

#include "core/report/highlight.h"

namespace fp::ui {

/// How many cables of each medium run along each stretch of tray. A cable leaves its lower end's rack for that row's
/// tray, runs along it to the other end's slot, and then across the rows.
class FloorBundles {
public:
    /// Of the links that `highlight` shows.
    FloorBundles(const Plan& plan, const Highlight& highlight);

    /// In the tray of `row`, from `slot` to the next. Both count from 0.
    Count along(Medium medium, Count row, Count slot) const {
        return along_[medium].empty() ? 0 : along_[medium][(row * slots_) + slot];
    }
    /// At `slot`, from `station` to the next. Station 2r is the racks of row r, and station 2r + 1 is its tray.
    Count across(Medium medium, Count station, Count slot) const {
        return across_[medium].empty() ? 0 : across_[medium][(station * slots_) + slot];
    }
    /// Cables that stay in the rack, or pass through its side.
    const ByMedium<std::int32_t>& inside(RackId rack) const { return inside_[rack]; }

    const std::vector<Medium>& trayMedia() const { return trayMedia_; }
    Count thickest() const { return thickest_; }

private:
    void addRoute(Medium medium, const Rack& from, const Rack& to);
    void accumulate(Medium medium);

    Count rows_;
    Count slots_;
    ByMedium<std::vector<std::int32_t>> along_;
    ByMedium<std::vector<std::int32_t>> across_;
    IdVector<RackId, ByMedium<std::int32_t>> inside_;
    std::vector<Medium> trayMedia_;
    Count thickest_ = 1;
};

} // namespace fp::ui
