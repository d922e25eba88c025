#include "ui/drawing/rack_drawing.h"

#include "ui/drawing/legend.h"
#include "ui/drawing/rack_elevation.h"
#include "ui/support/display.h"

namespace fp::ui {
namespace {

constexpr double gap = 12;
constexpr Count maxRacksPerLine = 18;

class RackDrawing final : public Drawing {
public:
    RackDrawing(PlanPtr shared, Count row, bool wrapped)
        : Drawing(std::move(shared)), layout_(plan().layout), row_(row) {
        collectRacks();
        collectDevices();
        const Count count = std::ssize(racks_);
        const Count lines = wrapped ? ceilDiv(count, maxRacksPerLine) : 1;
        placeFrames(ceilDiv(count, lines));
        countCables();
    }

    QRectF arrange(QSizeF /*room*/) override { return bounds_; }
    double maxZoomScale() const override { return 3; }

    /// Shows as many racks as fit at full height. They are centered on the first selected rack, or on the first network
    /// rack if nothing is selected.
    QRectF initialBounds(const QRectF& bounds, QSizeF room) const override {
        const double pitch = racks_.front().frame.width() + gap;
        const double width = (std::ceil(bounds.height() * room.width() / room.height() / pitch) * pitch) - gap;
        const bool nearlyFits = bounds.width() <= width * 1.15;
        if (nearlyFits) {
            return bounds;
        }
        const auto focus = std::ranges::find_if(racks_, [&](const RackElevation& rack) {
            return highlight().active() ? highlight().shows(rack.id) : layout_.racks[rack.id].isNetwork();
        });
        const double middle = focus == racks_.end() ? 0 : focus->frame.center().x();
        const double left = std::clamp(middle - (width / 2), bounds.left(), bounds.right() - width);
        // The view starts at the edge of a rack, so that no rack is cut in half.
        const auto first =
            std::ranges::find_if(racks_, [&](const RackElevation& rack) { return rack.frame.left() >= left; });
        const double alignedLeft = first == racks_.end() ? left : first->frame.left();
        return {std::min(alignedLeft, bounds.right() - width), bounds.top(), width, bounds.height()};
    }

    void setHighlight(HighlightPtr shared) override {
        Drawing::setHighlight(std::move(shared));
        countCables();
    }

    void paint(QPainter& painter, const Viewport& view, const Display& display) const override {
        const ElevationContext context{
            .plan = plan(), .highlight = highlight(), .cableEnds = cableEnds_, .view = view, .theme = display.theme()};
        for (const RackElevation& rack : racks_) {
            if (rack.bounds().intersects(view.visible())) {
                paintElevation(painter, rack, context);
            }
        }
    }

    Hit hitAt(QPointF point, const Display& display) const override {
        for (const RackElevation& rack : racks_) {
            if (!rack.bounds().contains(point)) {
                continue;
            }
            const auto device =
                std::ranges::find_if(rack.devices, [&](DeviceId id) { return rack.boxOf(plan(), id).contains(point); });
            return device != rack.devices.end() ? hitDevice(plan(), *device, display)
                                                : hitRack(plan(), rack.id, display);
        }
        return {};
    }

    QString caption(const Display& display) const override {
        Power power;
        Weight weight;
        for (const RackElevation& rack : racks_) {
            power += plan().rackPower[rack.id];
            weight += plan().weightOf(rack.id);
        }
        return display.text(Message::tr("Row %1 of %2, front view: %3 {3:rack|racks}, total power %4, total weight %5")
                                .with(row_, layout_.rows, racks_.size(), power, weight));
    }

    std::vector<LegendEntry> legend(const Display& display) const override {
        const Theme& theme = display.theme();
        std::vector<LegendEntry> entries = legendOf(devices_, cables_, theme);
        if (std::ranges::any_of(racks_, [](const RackElevation& rack) { return !rack.laterDevices.empty(); })) {
            entries.push_back({.color = theme.muted,
                               .label = labelText(Message::tr("Later phase")),
                               .mark = LegendEntry::Mark::Outline});
        }
        return entries;
    }

private:
    void collectRacks() {
        for (const RackId id : layout_.racks.ids()) {
            if (layout_.racks[id].row == row_) {
                racks_.push_back({.id = id});
            }
        }
        std::ranges::sort(racks_, {}, [&](const RackElevation& rack) { return layout_.racks[rack.id].slot; });
    }

    void collectDevices() {
        // The racks of other rows have no elevation.
        IdVector<RackId, RackElevation*> elevationOf(layout_.racks.size());
        for (RackElevation& rack : racks_) {
            elevationOf[rack.id] = &rack;
        }
        for (const DeviceId id : plan().wiring.devices.ids()) {
            if (RackElevation* rack = elevationOf[layout_.positions[id].rack]) {
                rack->devices.push_back(id);
                ++devices_[plan().wiring.devices[id].role];
            }
        }
        if (plan().growth) {
            for (const Growth::LaterDevice& device : plan().growth->devices) {
                if (RackElevation* rack = elevationOf[device.position.rack]) {
                    rack->laterDevices.push_back(&device);
                }
            }
        }
        for (RackElevation& rack : racks_) {
            std::ranges::sort(rack.devices, {}, [&](DeviceId id) { return layout_.positions[id].bottom; });
        }
    }

    /// Places the racks from left to right. The racks of each line are aligned at the bottom.
    void placeFrames(Count racksPerLine) {
        const double tallest =
            std::ranges::max(layout_.types, {}, &RackSpec::height).height.units() * RackElevation::unitHeight;
        QPointF bottomLeft(0, RackElevation::headerHeight + tallest);
        for (Count index = 0; index < std::ssize(racks_); ++index) {
            if (index > 0 && index % racksPerLine == 0) {
                bottomLeft = {0, bottomLeft.y() + RackElevation::footerHeight + gap + RackElevation::headerHeight +
                                     tallest};
            }
            const RackSpec& type = layout_.typeOf(racks_[index].id);
            const QSizeF size(type.width.units() * RackElevation::widthPerMeter,
                              type.height.units() * RackElevation::unitHeight);
            racks_[index].frame = {bottomLeft - QPointF(0, size.height()), size};
            bounds_ |= racks_[index].bounds();
            bottomLeft.rx() += size.width() + gap;
        }
    }

    /// Counts the cables with an end in this row for the legend, and the selected ones per device for the cable tabs.
    void countCables() {
        cableEnds_.clear();
        cables_ = {};
        for (const LinkId id : plan().wiring.links.ids()) {
            const Link& link = plan().wiring.links[id];
            const bool aInRow = plan().rackOf(link.a).row == row_;
            const bool bInRow = plan().rackOf(link.b).row == row_;
            if (!aInRow && !bInRow) {
                continue;
            }
            const Medium medium = plan().cabling.kindOf(id).medium;
            ++cables_[medium];
            if (aInRow && highlight().shows(id)) {
                ++cableEnds_[link.a][medium];
            }
            if (bInRow && highlight().shows(id)) {
                ++cableEnds_[link.b][medium];
            }
        }
    }

    const Layout& layout_;
    Count row_;
    std::vector<RackElevation> racks_;
    QRectF bounds_;
    ByRole<Count> devices_;
    ByMedium<Count> cables_;
    CableEndCounts cableEnds_;
};

} // namespace

std::unique_ptr<Drawing> rackDrawing(PlanPtr plan, Count row, bool wrapped) {
    return std::make_unique<RackDrawing>(std::move(plan), row, wrapped);
}

Count mainNetworkRow(const Plan& plan) {
    std::vector<Count> networkRacks(plan.layout.rows);
    for (const Rack& rack : plan.layout.racks) {
        if (rack.isNetwork()) {
            ++networkRacks[rack.row - 1];
        }
    }
    return std::ranges::max_element(networkRacks) - networkRacks.begin() + 1;
}

} // namespace fp::ui
