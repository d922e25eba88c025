#pragma once

#include "core/catalog/parts.h"
#include "core/layout/layout.h"

namespace fp {

/// A place on the floor before the network racks push the others aside: in rows and in compute racks, from 0.
struct FloorPosition {
    double row = 0;
    double column = 0;
    Count hall = 0;
};

/// What a device takes of a rack, at most.
struct Load {
    Height height;
    Power power;
    Weight weight;
};

struct FloorShape {
    Count racksPerRow = 0;
    Length rowPitch;
    Length hallDistance;
    RackTypeId networkType;
    bool usesRowEnds = false;
    Count rowsPerBand = 1; ///< Racks in sequence fill this many rows at once, so that a run of them is a block.
    std::span<const BlockedPlace> blocked;
};

/// The floor while it is being filled. It knows what room each rack has left, and opens network racks where asked.
class FloorFiller {
public:
    /// `layout` already holds the compute racks.
    FloorFiller(Layout& layout, const FloorShape& shape);

    FloorPosition floorPositionOf(RackId rack) const { return floorPositions_[rack]; }
    FloorPosition centerOf(Count hall) const { return halls_[hall].center; }
    FloorPosition center() const { return centerOf((std::ssize(halls_) - 1) / 2); }
    FloorPosition rowEnd(FloorPosition in) const {
        return {in.row, static_cast<double>(halls_[in.hall].columns) - 0.5, in.hall};
    }

    bool hasHeight(RackId rack, Load load) const;
    bool hasRoom(RackId rack, Load load) const;
    void take(RackId rack, Load load, Count count = 1);

    /// Devices that belong together. They fill one rack after another, and many racks form a compact block.
    struct Batch {
        FloorPosition target;
        bool keepRow = false;
        RackId last;
        std::vector<Count> openedInRow;
    };
    RackId networkRackFor(Load load, Batch& batch);

    /// Gives every rack its row, slot and position.
    void finish();

private:
    using Rows = std::vector<std::vector<RackId>>;

    struct Hall {
        Count columns = 0;
        Count computeRows = 0;
        FloorPosition center;
        Rows networkByRow;
    };

    void addHall(Count racks);
    double metersBetween(FloorPosition a, FloorPosition b) const;
    RackId nearestWithRoom(Load load, const Batch& batch);
    RackId open(Batch& batch);
    void assignSlots(Rows& rows, Count hall, Count firstSlot);
    Count stepAside(const Rows& rows);
    void measureSlots();

    Layout& layout_;
    FloorShape shape_;
    double rackMeters_;
    std::vector<Hall> halls_;
    IdVector<RackId, FloorPosition> floorPositions_;
    IdVector<RackId, Power> budget_;
    IdVector<RackId, Weight> carried_;
    Count networkNumber_ = 0;
};

} // namespace fp
