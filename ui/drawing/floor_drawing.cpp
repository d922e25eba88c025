#include "ui/drawing/floor_drawing.h"

#include "core/plan/cost_split.h"
#include "ui/drawing/floor_bundles.h"
#include "ui/drawing/legend.h"
#include "ui/support/display.h"

#include <QPainter>

namespace fp::ui {
namespace {

constexpr double border = 0.5;

/// The bundle that fills its lane, unless there is a thicker one.
constexpr Count fullLane = 400;

/// Below this many pixels a metre, the drops to single racks would only blur the picture.
constexpr double detailScale = 14;

/// The way between two halls is always drawn this long. To scale it would dwarf them.
constexpr Length longestGap = Length::fromSteps(4000);

std::vector<Length> drawnEdges(const Layout& layout) {
    std::vector<Length> edges = {Length()};
    for (Count slot = 1; slot <= layout.slotCount(); ++slot) {
        const bool gap = std::ranges::count(layout.halls, slot + 1, &HallSpan::firstSlot) > 0;
        edges.push_back(edges.back() + (gap ? longestGap : layout.slotEdges[slot] - layout.slotEdges[slot - 1]));
    }
    return edges;
}

/// Rows and slots in sight, from 0; each `end` is one past the last.
struct Window {
    Count firstRow = 0;
    Count endRow = 0;
    Count firstSlot = 0;
    Count endSlot = 0;
};

class FloorDrawing final : public Drawing {
public:
    explicit FloorDrawing(PlanPtr shared)
        : Drawing(std::move(shared)), layout_(plan().layout), pitch_(plan().design().floor.rowPitch.units()),
          depth_(std::min(layout_.typeOf(RackId(0)).depth.units(), pitch_ * 0.6)), all_(plan(), Highlight()),
          grid_(layout_.rows * layout_.slotCount()), contents_(layout_.racks.size()) {
        for (const RackId id : layout_.racks.ids()) {
            grid_[cell(layout_.racks[id].row - 1, layout_.racks[id].slot - 1)] = id;
        }
        for (const DeviceId id : plan().wiring.devices.ids()) {
            const Role role = plan().wiring.devices[id].role;
            ++contents_[layout_.positions[id].rack][role];
            ++devices_[role];
        }
    }

    QRectF arrange(QSizeF /*room*/) override { return outline(); }
    QMarginsF margins() const override { return {58, layout_.halls.size() > 1 ? 24.0 : 8.0, 16, 30}; }
    double legibleScale() const override { return 16; }
    double closestScale() const override { return 260; }

    void setHighlight(HighlightPtr shared) override {
        Drawing::setHighlight(std::move(shared));
        lit_ = highlight().active() ? std::optional(FloorBundles(plan(), highlight())) : std::nullopt;
    }

    void paint(QPainter& painter, const Viewport& view, const Display& display) const override {
        const Theme& theme = display.theme();
        const Window window = windowOf(view.visible());
        painter.setRenderHint(QPainter::Antialiasing);

        for (const HallSpan& span : layout_.halls) {
            paintHall(painter, view, span, theme);
        }
        // Thousands of small upright rectangles are sharper and far faster without it.
        painter.setRenderHint(QPainter::Antialiasing, false);
        paintBundles(painter, view, window, all_, theme, lit_.has_value());
        if (lit_) {
            paintBundles(painter, view, window, *lit_, theme, false);
        }
        for (Count row = window.firstRow; row < window.endRow; ++row) {
            for (Count slot = window.firstSlot; slot < window.endSlot; ++slot) {
                if (const RackId rack = grid_[cell(row, slot)]; rack.valid()) {
                    paintRack(painter, view, rack, theme);
                }
            }
        }
        for (const BlockedPlace& place : layout_.blocked) {
            paintVacant(painter, view.toScreen(boxOf(place)).adjusted(0, 0, -2, 0), LegendEntry::Mark::Hatched,
                        theme.muted);
        }
        paintRowLabels(painter, view, window, theme);
        paintScale(painter, view, display);
    }

    Hit hitAt(QPointF point, const Display& display) const override {
        if (!QRectF(0, 0, width(), length()).contains(point)) {
            return {};
        }
        const Count row = std::min(static_cast<Count>(point.y() / pitch_), layout_.rows - 1);
        const Count slot = slotAt(point.x());
        if (const RackId rack = grid_[cell(row, slot)]; rack.valid() && point.y() <= rowTop(row) + depth_) {
            return hitRack(plan(), rack, display);
        }
        for (const BlockedPlace& place : layout_.blocked) {
            if (boxOf(place).contains(point)) {
                return {{},
                        tooltip(place.what.empty() ? labelText(Message::tr("Blocked")) : qs(place.what),
                                {labelText(Message::tr("Row %1, slot %2").with(place.row, place.slot))})};
            }
        }
        const Count stretch = point.x() < centerOf(slot) ? slot - 1 : slot;
        QStringList lines;
        for (const Medium medium : all_.trayMedia()) {
            if (const Count cables = stretch < 0 ? 0 : all_.along(medium, row, stretch)) {
                lines << labelText(Message::plain("%1: %2").with(labelOf(medium), cables));
            }
        }
        return lines.empty() || point.y() <= rowTop(row) + depth_
                   ? Hit()
                   : Hit{{}, tooltip(labelText(Message::tr("Cables along row %1 here").with(row + 1)), lines)};
    }

    QString caption(const Display& display) const override {
        return display.text(
            (layout_.halls.size() > 1
                 ? layout_.networkRacks() == 0
                       ? Message::tr("%1 racks in %6 halls, %7 apart (not to scale)")
                       : Message::tr("%1 compute and %2 network {2:rack|racks} in %6 halls, %7 apart (not to scale)")
             : layout_.networkRacks() == 0
                 ? Message::tr("%1 {1:rack|racks} in %3 {3:row|rows}, on %4 × %5")
                 : Message::tr("%1 compute and %2 network {2:rack|racks} in %3 {3:row|rows}, on %4 × %5"))
                .with(layout_.standing(false), layout_.standing(true), layout_.rows, edges_.back(),
                      plan().design().floor.rowPitch * layout_.rows, layout_.halls.size(),
                      plan().design().floor.hallDistance));
    }

    std::vector<LegendEntry> legend(const Display& display) const override {
        const Theme& theme = display.theme();
        std::vector<LegendEntry> entries = legendOf(devices_, cables_, theme);
        if (const Count later = std::ranges::count(layout_.racks, true, &Rack::later); later > 0) {
            entries.push_back({theme.muted, labelText(Message::tr("%1 {1:rack|racks} later").with(later)),
                               LegendEntry::Mark::Outline});
        }
        if (!layout_.blocked.empty()) {
            entries.push_back({theme.muted, labelText(Message::tr("Blocked")), LegendEntry::Mark::Hatched});
        }
        return entries;
    }

private:
    Count cell(Count row, Count slot) const { return (row * layout_.slotCount()) + slot; }
    double width() const { return edges_.back().units(); }
    double length() const { return rowTop(layout_.rows); }
    QRectF outline() const { return {-border, -border, width() + (2 * border), length() + border}; }
    double rowTop(Count row) const { return static_cast<double>(row) * pitch_; }
    double centerOf(Count slot) const { return (edges_[slot] + edges_[slot + 1]).units() / 2; }

    QRectF boxOf(const BlockedPlace& place) const {
        return {QPointF(edges_[place.slot - 1].units(), rowTop(place.row - 1)),
                QPointF(edges_[place.slot - 1 + place.width].units(), rowTop(place.row - 1) + depth_)};
    }

    Count slotAt(double meters) const {
        const Count after = std::ranges::upper_bound(edges_, Length::fromUnits(meters)) - edges_.begin();
        return std::clamp<Count>(after - 1, 0, layout_.slotCount() - 1);
    }

    Window windowOf(const QRectF& visible) const {
        const auto rowAt = [&](double meters) {
            return std::clamp<Count>(std::llround(std::floor(meters / pitch_)), 0, layout_.rows);
        };
        return {rowAt(visible.top() - pitch_), rowAt(visible.bottom() + pitch_),
                std::max<Count>(0, slotAt(visible.left()) - 1),
                std::min(layout_.slotCount(), slotAt(visible.right()) + 2)};
    }

    /// Each medium keeps a lane of its own. A bundle's width follows the square root of its cables, as a real one's
    /// does.
    void paintBundles(QPainter& painter, const Viewport& view, const Window& window, const FloorBundles& bundles,
                      const Theme& theme, bool faded) const {
        const std::vector<Medium>& media = all_.trayMedia();
        const double aisle = std::min(pitch_ - depth_, 1.4);
        const double lanes = static_cast<double>(std::max<std::size_t>(media.size(), 1));
        const double laneWidth = std::min(aisle * 0.72, 0.5) / std::max(lanes, 2.0);
        const Count minDrop = view.scale < detailScale ? bundles.thickest() / 6 : 0;
        for (std::size_t lane = 0; lane < media.size(); ++lane) {
            const Medium medium = media[lane];
            const QColor color = faded ? theme.faded(theme.of(medium)) : theme.of(medium);
            const double offset = (static_cast<double>(lane) - ((lanes - 1) / 2)) * laneWidth;
            const auto stationY = [&](Count station) {
                return rowTop(station / 2) + (station % 2 == 0 ? depth_ / 2 : ((depth_ + pitch_) / 2) + (offset * 1.5));
            };
            const auto stretch = [&](QPointF from, QPointF to, Count cables) {
                if (cables == 0) {
                    return;
                }
                const double half =
                    view.scale * laneWidth * 0.46 * std::sqrt(quotient(cables, std::max(fullLane, all_.thickest())));
                // A bundle thinner than a pixel gets a paler line, so that the trunks stand out from afar.
                const double drawn = std::max(0.5, half);
                painter.fillRect(QRectF(view.toScreen(from), view.toScreen(to)).adjusted(-drawn, -drawn, drawn, drawn),
                                 theme.faded(color, std::clamp(0.3 + (1.6 * half), 0.0, 1.0)));
            };
            for (Count row = window.firstRow; row < window.endRow; ++row) {
                for (Count slot = window.firstSlot; slot < window.endSlot; ++slot) {
                    const double x = centerOf(slot) + offset;
                    const QPointF tray(x, stationY((2 * row) + 1));
                    for (const Count station : {2 * row, (2 * row) + 1}) {
                        if (const Count cables = bundles.across(medium, station, slot); cables >= minDrop) {
                            stretch({x, stationY(station)}, {x, stationY(station + 1)}, cables);
                        }
                    }
                    if (slot + 1 < layout_.slotCount()) {
                        stretch(tray, {centerOf(slot + 1) + offset, tray.y()}, bundles.along(medium, row, slot));
                    }
                }
            }
        }
    }

    /// A network rack is split by role. A compute rack has a band for its switches and one for the cables inside it.
    void paintRack(QPainter& painter, const Viewport& view, RackId id, const Theme& theme) const {
        const Rack& rack = layout_.racks[id];
        const double meters = layout_.typeOf(id).width.units();
        QRectF box =
            view.toScreen(QRectF(centerOf(rack.slot - 1) - (meters / 2), rowTop(rack.row - 1), meters, depth_));
        box.setRight(box.right() - (box.width() >= 24 ? 2 : view.scale >= detailScale ? 1 : 0));
        box.setSize(box.size().expandedTo({1, 1}));
        if (rack.later) {
            painter.fillRect(box, theme.surface);
            paintVacant(painter, box.adjusted(0, 0, -1, -1), LegendEntry::Mark::Outline, theme.faded(theme.muted, 0.7));
            if (box.width() >= 12 && box.height() >= 32) {
                paintRackName(painter, box, rack, theme.muted);
            }
            return;
        }
        const auto shade = [&](const QColor& color) { return highlight().shows(id) ? color : theme.faded(color, 0.3); };
        const ByRole<std::int32_t>& contents = contents_[id];
        const double gear = contents.sum() - contents[Role::Host];

        QColor ground = shade(theme.of(Role::Host));
        painter.fillRect(box, ground);
        const double band = rack.isNetwork() ? box.height() : box.height() * 0.17;
        double top = box.top();
        for (const Role role : ByRole<Count>::keys()) {
            if (role == Role::Host || contents[role] == 0) {
                continue;
            }
            const QRectF part(box.left(), top, box.width(), band * contents[role] / gear);
            painter.fillRect(part, shade(theme.of(role)));
            ground = part.contains(box.center()) ? shade(theme.of(role)) : ground;
            top = part.bottom();
        }
        if (view.scale >= detailScale) {
            paintInsideCables(painter, box, (lit_ ? *lit_ : all_).inside(id), theme);
        }
        if (box.width() >= 12 && box.height() >= 32) {
            paintRackName(painter, box, rack,
                          highlight().shows(id) ? Theme::inkOn(ground) : theme.faded(theme.text, 0.4));
        }
        if (plan().rackPower[id] > layout_.typeOf(id).powerLimit) {
            painter.setPen(QPen(theme.error, box.width() > 10 ? 2 : 1));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(box);
        }
    }

    static void paintInsideCables(QPainter& painter, const QRectF& box, const ByMedium<std::int32_t>& cables,
                                  const Theme& theme) {
        const double height = std::max(1.0, box.height() * 0.06);
        double left = box.left() + (box.width() * 0.16);
        for (const Medium medium : ByMedium<Count>::keys()) {
            if (cables[medium] > 0) {
                const double part = box.width() * 0.68 * cables[medium] / cables.sum();
                painter.fillRect(QRectF(left, box.bottom() - (2 * height), part, height), theme.of(medium));
                left += part;
            }
        }
    }

    static void paintRackName(QPainter& painter, const QRectF& box, const Rack& rack, const QColor& ink) {
        const QString name = qs(rackName(rack));
        const bool upright = box.width() >= 40;
        const double along = upright ? box.width() : box.height() * 0.72;
        painter.save();
        painter.setPen(ink);
        painter.setFont(
            drawingFont(std::clamp(along / (0.78 * static_cast<double>(name.size())), 7.0, 12.0), QFont::Medium));
        painter.translate(box.center());
        painter.rotate(upright ? 0 : -90);
        painter.drawText(QRectF(-50, -10, 100, 20), Qt::AlignCenter, name);
        painter.restore();
    }

    void paintHall(QPainter& painter, const Viewport& view, const HallSpan& span, const Theme& theme) const {
        const QRectF box = view.toScreen(QRectF(QPointF(edges_[span.firstSlot - 1].units() - border, -border),
                                                QPointF(edges_[span.lastSlot].units() + border, length())));
        painter.setPen(theme.line);
        painter.setBrush(theme.faded(theme.subtle, 0.6));
        painter.drawRoundedRect(box, 6, 6);
        if (layout_.halls.size() > 1 && box.width() > 40) {
            painter.setPen(theme.text);
            painter.setFont(drawingFont(12, QFont::DemiBold));
            painter.drawText(QRectF(box.left(), box.top() - 20, box.width(), 18), Qt::AlignCenter,
                             labelText(Message::tr("Hall %1").with(&span - layout_.halls.data() + 1)));
        }
    }

    void paintRowLabels(QPainter& painter, const Viewport& view, const Window& window, const Theme& theme) const {
        const auto every = static_cast<Count>(std::ceil(18 / (pitch_ * view.scale)));
        const double right = std::max(view.toScreen(outline()).left() - 6, view.screen.left() + 52);
        painter.setFont(drawingFont(11));
        painter.setPen(theme.muted);
        for (Count row = roundUp(window.firstRow, every); row < window.endRow; row += every) {
            const QRectF box(right - 52, view.toScreen(QPointF(0, rowTop(row) + (depth_ / 2))).y() - 8, 52, 16);
            if (box.right() > view.toScreen(outline()).left()) {
                painter.fillRect(box.adjusted(0, 0, 4, 0), theme.surface);
            }
            painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                             labelText(Message::tr("Row %1").with(row + 1)));
        }
    }

    void paintScale(QPainter& painter, const Viewport& view, const Display& display) const {
        const Theme& theme = display.theme();
        double meters = std::pow(10, std::floor(std::log10(130 / view.scale)));
        meters *= meters * 5 * view.scale <= 130 ? 5 : meters * 2 * view.scale <= 130 ? 2 : 1;
        const QRectF room = view.toScreen(outline());
        const QPointF start(std::max(room.left(), view.screen.left() + 12),
                            std::min(room.bottom() + 16, view.screen.bottom() - 12));
        const QPointF end = start + QPointF(meters * view.scale, 0);
        painter.fillRect(QRectF(start, end).adjusted(-6, -9, 50, 9), theme.surface);
        painter.setPen(theme.muted);
        painter.drawLine(start, end);
        for (const QPointF tick : {start, end}) {
            painter.drawLine(tick - QPointF(0, 4), tick + QPointF(0, 4));
        }
        painter.drawText(QRectF(end + QPointF(6, -9), QSizeF(60, 18)), Qt::AlignVCenter,
                         display.text(Length::fromUnits(meters)));
    }

    const Layout& layout_;
    std::vector<Length> edges_ = drawnEdges(layout_);
    double pitch_;
    double depth_;
    FloorBundles all_;
    std::optional<FloorBundles> lit_;
    std::vector<RackId> grid_;
    IdVector<RackId, ByRole<std::int32_t>> contents_;
    ByRole<Count> devices_;
    ByMedium<Count> cables_ = costSplit(plan()).cables;
};

} // namespace

std::unique_ptr<Drawing> floorDrawing(PlanPtr plan) {
    return std::make_unique<FloorDrawing>(std::move(plan));
}

} // namespace fp::ui
