#include "core/layout/floor_filler.h"

#include <algorithm>

namespace fp {
namespace {

/// A device shares a network rack this near its ideal place, in preference to opening another.
constexpr double sharingMeters = 6;

/// Only a row's latest racks can have much room left, and looking at no more keeps placement linear.
constexpr std::size_t racksConsidered = 16;

} // namespace

FloorFiller::FloorFiller(Layout& layout, const FloorShape& shape)
    : layout_(layout), shape_(shape), rackMeters_(layout.typeOf(RackId(0)).width.units()), budget_(layout.computeRacks),
      carried_(layout.computeRacks) {
    std::vector<Count> racks(layout.halls.size());
    for (const Rack& rack : layout.racks) {
        ++racks[rack.hall];
    }
    for (const Count count : racks) {
        addHall(count);
    }
}

/// Bands run back and forth, and a band's columns up and down, so that racks in sequence are always neighbours.
void FloorFiller::addHall(Count racks) {
    const Count number = std::ssize(halls_);
    const Count columns = std::min(shape_.racksPerRow, racks);
    const Count rows = ceilDiv(racks, columns);
    FloorPosition sum{.hall = number};
    for (Count index = 0; index < racks; ++index) {
        const Count band = index / (shape_.rowsPerBand * columns);
        const Count first = band * shape_.rowsPerBand * columns;
        const Count depth = std::min(shape_.rowsPerBand, rows - (band * shape_.rowsPerBand));
        const Count step = (index - first) / depth;
        const Count down = step % 2 == 0 ? (index - first) % depth : depth - 1 - ((index - first) % depth);
        const Count missing = std::max<Count>(0, columns - ceilDiv(racks - first, depth));
        const Count column = band % 2 == 0 ? step + (shape_.usesRowEnds ? missing : 0) : columns - 1 - step;
        const FloorPosition spot = floorPositions_[floorPositions_.add(
            {static_cast<double>((band * shape_.rowsPerBand) + down), static_cast<double>(column), number})];
        sum.row += spot.row / static_cast<double>(racks);
        sum.column += spot.column / static_cast<double>(racks);
    }
    halls_.push_back({columns, rows, sum, Rows(rows)});
}

bool FloorFiller::hasHeight(RackId rack, Load load) const {
    return layout_.racks[rack].used + load.height <= layout_.typeOf(rack).usable();
}

bool FloorFiller::hasRoom(RackId rack, Load load) const {
    const RackSpec& type = layout_.typeOf(rack);
    return hasHeight(rack, load) && budget_[rack] + load.power <= type.powerLimit &&
           type.carries(carried_[rack] + load.weight);
}

void FloorFiller::take(RackId rack, Load load, Count count) {
    layout_.racks[rack].used += load.height * count;
    budget_[rack] += load.power * count;
    carried_[rack] += load.weight * count;
}

RackId FloorFiller::networkRackFor(Load load, Batch& batch) {
    if (!batch.last.valid() || !hasRoom(batch.last, load)) {
        const RackId near = nearestWithRoom(load, batch);
        batch.last = near.valid() ? near : open(batch);
    }
    return batch.last;
}

double FloorFiller::metersBetween(FloorPosition a, FloorPosition b) const {
    return (std::abs(a.row - b.row) * shape_.rowPitch.units()) + (std::abs(a.column - b.column) * rackMeters_);
}

RackId FloorFiller::nearestWithRoom(Load load, const Batch& batch) {
    const Rows& networkByRow = halls_[batch.target.hall].networkByRow;
    const Count home = std::llround(batch.target.row);
    const Count reach = batch.keepRow ? 0 : std::llround(std::ceil(sharingMeters / shape_.rowPitch.units()));
    RackId nearest;
    double least = batch.keepRow ? rackMeters_ / 2 : sharingMeters;
    for (Count row = std::max<Count>(0, home - reach); row <= std::min(home + reach, std::ssize(networkByRow) - 1);
         ++row) {
        const std::span<const RackId> racks = networkByRow[row];
        for (const RackId rack : racks.last(std::min(racks.size(), racksConsidered))) {
            const double meters = metersBetween(floorPositions_[rack], batch.target);
            if (meters < least && hasRoom(rack, load)) {
                least = meters;
                nearest = rack;
            }
        }
    }
    return nearest;
}

RackId FloorFiller::open(Batch& batch) {
    Hall& hall = halls_[batch.target.hall];
    Rows& networkByRow = hall.networkByRow;
    const double pitch = shape_.rowPitch.units();
    batch.openedInRow.resize(networkByRow.size() + 1);
    const auto detour = [&](Count row) {
        const Count along = batch.openedInRow[row];
        // A new row is worth starting only once the block has grown about as long as half a row.
        const Count penalty = row < hall.computeRows ? 0 : std::max<Count>(hall.columns / 2, 8);
        return (std::abs(static_cast<double>(row) - batch.target.row) * pitch) +
               (static_cast<double>(along + penalty) * rackMeters_);
    };
    Count best = std::min<Count>(std::llround(batch.target.row), std::ssize(networkByRow) - 1);
    const Count home = best;
    for (Count step = 1;
         !batch.keepRow && step < std::ssize(batch.openedInRow) && static_cast<double>(step - 1) * pitch < detour(best);
         ++step) {
        for (const Count row : {home - step, home + step}) {
            if (row >= 0 && row <= std::ssize(networkByRow) && detour(row) < detour(best)) {
                best = row;
            }
        }
    }
    if (best == std::ssize(networkByRow)) {
        networkByRow.emplace_back();
    }
    ++batch.openedInRow[best];
    const RackId rack = layout_.racks.add({.type = shape_.networkType, .hall = batch.target.hall});
    floorPositions_.add({static_cast<double>(best), std::floor(batch.target.column) + 0.5, batch.target.hall});
    budget_.add({});
    carried_.add({});
    networkByRow[best].push_back(rack);
    return rack;
}

void FloorFiller::finish() {
    std::vector<Rows> halls;
    for (const Hall& hall : halls_) {
        halls.emplace_back(hall.networkByRow.size());
    }
    for (const RackId rack : layout_.racks.ids()) {
        halls[floorPositions_[rack].hall][std::llround(floorPositions_[rack].row)].push_back(rack);
    }
    layout_.racksPerRow = shape_.racksPerRow;
    Count last = -1;
    for (Count hall = 0; hall < std::ssize(halls); ++hall) {
        const Count first = last + 2;
        assignSlots(halls[hall], hall, first);
        last = stepAside(halls[hall]);
        layout_.halls[hall] = {first, last, std::ssize(halls[hall])};
        layout_.rows = std::max(layout_.rows, layout_.halls[hall].rows);
    }
    for (BlockedPlace place : shape_.blocked) {
        if (place.row <= layout_.rows && place.slot <= last) {
            place.width = std::min(place.width, last - place.slot + 1);
            layout_.blocked.push_back(std::move(place));
        }
    }
    measureSlots();
}

/// Network racks inside a row lengthen it. Rows are shifted to keep their middles, or their ends, in line.
void FloorFiller::assignSlots(Rows& rows, Count hall, Count firstSlot) {
    const double end = rowEnd({.hall = hall}).column;
    const auto inside = [&](RackId rack) {
        return layout_.racks[rack].isNetwork() && floorPositions_[rack].column < end;
    };
    Count lowest = std::numeric_limits<Count>::max();
    for (Count row = 0; row < std::ssize(rows); ++row) {
        std::vector<RackId>& racks = rows[row];
        std::ranges::stable_sort(racks, {}, [&](RackId rack) { return floorPositions_[rack].column; });
        const Count inserted = std::ranges::count_if(racks, inside);
        const auto compute = std::ranges::find_if(racks, [&](RackId rack) { return !layout_.racks[rack].isNetwork(); });
        const double start = floorPositions_[compute == racks.end() ? racks.front() : *compute].column;
        Count slot = std::llround(start) - (shape_.usesRowEnds ? inserted : inserted / 2);
        lowest = std::min(lowest, slot);
        for (const RackId id : racks) {
            Rack& rack = layout_.racks[id];
            rack.row = row + 1;
            rack.slot = slot++;
            rack.number = rack.isNetwork() ? ++networkNumber_ : id.index() + 1;
        }
    }
    for (const std::vector<RackId>& racks : rows) {
        for (const RackId id : racks) {
            layout_.racks[id].slot += firstSlot - lowest;
        }
    }
}

/// A rack whose slot is blocked takes the next free one, and pushes the rest of its row along. Gives the last slot.
Count FloorFiller::stepAside(const Rows& rows) {
    Count last = 0;
    for (Count row = 1; row <= std::ssize(rows); ++row) {
        std::vector<BlockedPlace> here;
        std::ranges::copy_if(shape_.blocked, std::back_inserter(here),
                             [&](const BlockedPlace& place) { return place.row == row; });
        Count slot = 0;
        for (const RackId id : rows[row - 1]) {
            slot = std::max(slot + 1, layout_.racks[id].slot);
            while (std::ranges::any_of(here, [&](const BlockedPlace& place) { return place.covers(row, slot); })) {
                ++slot;
            }
            layout_.racks[id].slot = slot;
        }
        last = std::max(last, slot);
    }
    return last;
}

/// A slot is as wide as its widest rack, so that slots line up across rows.
void FloorFiller::measureSlots() {
    std::vector<Length> widths(std::ranges::max(layout_.racks, {}, &Rack::slot).slot);
    for (const Rack& rack : layout_.racks) {
        widths[rack.slot - 1] = std::max(widths[rack.slot - 1], layout_.types[rack.type].width);
    }
    for (const HallSpan& hall : std::span(layout_.halls).subspan(1)) {
        widths[hall.firstSlot - 2] = shape_.hallDistance;
    }
    layout_.slotEdges = {Length()};
    for (const Length width : widths) {
        layout_.slotEdges.push_back(layout_.slotEdges.back() +
                                    (width == Length() ? layout_.typeOf(RackId(0)).width : width));
    }
    for (Rack& rack : layout_.racks) {
        rack.center = (layout_.slotEdges[rack.slot - 1] + layout_.slotEdges[rack.slot]) / 2;
    }
}

} // namespace fp
