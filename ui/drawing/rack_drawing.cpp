#include "ui/drawing/rack_drawing.h"

#include "core/plan/names.h"
#include "ui/drawing/legend.h"
#include "ui/support/display.h"

#include <QPainter>

namespace fp::ui {
namespace {

constexpr double unitHeight = 12;
constexpr double widthPerMeter = 230;
constexpr double rail = 20;
constexpr double cableSide = 10;
constexpr double gap = 12;
constexpr double header = 26;
constexpr double footer = 82;
constexpr Count racksPerBand = 18;
constexpr double smallestText = 7.5;
constexpr double hangingLabel = 14;

struct Elevation {
    RackId id;
    QRectF frame;
    std::vector<DeviceId> devices; ///< From the bottom up.
    std::vector<const Growth::LaterDevice*> later;
};

class RackDrawing final : public Drawing {
public:
    RackDrawing(PlanPtr shared, Count row, bool wrapped)
        : Drawing(std::move(shared)), layout_(plan().layout), row_(row) {
        for (const RackId id : layout_.racks.ids()) {
            if (layout_.racks[id].row == row) {
                racks_.push_back({id});
            }
        }
        std::ranges::sort(racks_, {}, [&](const Elevation& rack) { return layout_.racks[rack.id].slot; });
        IdVector<RackId, Elevation*> byId(layout_.racks.size());
        for (Elevation& rack : racks_) {
            byId[rack.id] = &rack;
        }
        for (const DeviceId id : plan().wiring.devices.ids()) {
            if (Elevation* rack = byId[layout_.positions[id].rack]) {
                rack->devices.push_back(id);
                ++devices_[plan().wiring.devices[id].role];
            }
        }
        for (const Growth::LaterDevice& device :
             plan().growth ? std::span(plan().growth->devices) : std::span<const Growth::LaterDevice>()) {
            if (Elevation* rack = byId[device.seat.rack]) {
                rack->later.push_back(&device);
            }
        }
        for (Elevation& rack : racks_) {
            std::ranges::sort(rack.devices, {}, [&](DeviceId id) { return layout_.positions[id].bottom; });
        }
        placeFrames(wrapped ? ceilDiv(std::ssize(racks_), ceilDiv(std::ssize(racks_), racksPerBand))
                            : std::ssize(racks_));
        countCables();
    }

    QRectF arrange(QSizeF /*room*/) override { return bounds_; }
    double closestScale() const override { return 3; }

    /// Full height, round the first rack that is lit or that holds upper tiers.
    QRectF firstSight(const QRectF& bounds, QSizeF room) const override {
        const double pitch = racks_.front().frame.width() + gap;
        const double width = (std::ceil(bounds.height() * room.width() / room.height() / pitch) * pitch) - gap;
        if (bounds.width() <= width * 1.15) {
            return bounds;
        }
        const auto focus = std::ranges::find_if(racks_, [&](const Elevation& rack) {
            return highlight().active() ? highlight().shows(rack.id) : layout_.racks[rack.id].isNetwork();
        });
        const double middle = focus == racks_.end() ? 0 : focus->frame.center().x();
        const double left = std::clamp(middle - (width / 2), bounds.left(), bounds.right() - width);
        const auto first =
            std::ranges::find_if(racks_, [&](const Elevation& rack) { return rack.frame.left() >= left; });
        return {std::min(first == racks_.end() ? left : first->frame.left(), bounds.right() - width), bounds.top(),
                width, bounds.height()};
    }

    void setHighlight(HighlightPtr shared) override {
        Drawing::setHighlight(std::move(shared));
        countCables();
    }

    void paint(QPainter& painter, const Viewport& view, const Display& display) const override {
        const Theme& theme = display.theme();
        for (const Elevation& rack : racks_) {
            if (rack.frame.adjusted(0, -header, 0, footer).intersects(view.visible())) {
                paintFrame(painter, view, rack, theme);
                paintDevices(painter, view, rack, theme);
                paintCaptions(painter, view, rack, theme);
            }
        }
    }

    Hit hitAt(QPointF point, const Display& display) const override {
        for (const Elevation& rack : racks_) {
            if (!rack.frame.adjusted(0, -header, 0, footer).contains(point)) {
                continue;
            }
            const auto device =
                std::ranges::find_if(rack.devices, [&](DeviceId id) { return boxOf(rack, id).contains(point); });
            return device != rack.devices.end() ? hitDevice(plan(), *device, display)
                                                : hitRack(plan(), rack.id, display);
        }
        return {};
    }

    QString caption(const Display& display) const override {
        Power power;
        Weight weight;
        for (const Elevation& rack : racks_) {
            power += plan().rackPower[rack.id];
            weight += plan().weightOf(rack.id);
        }
        return display.text(Message::tr("Row %1 of %2, from the front: %3 {3:rack|racks} drawing %4 and weighing %5")
                                .with(row_, layout_.rows, racks_.size(), power, weight));
    }

    std::vector<LegendEntry> legend(const Display& display) const override {
        const Theme& theme = display.theme();
        std::vector<LegendEntry> entries = legendOf(devices_, cables_, theme);
        if (std::ranges::any_of(racks_, [](const Elevation& rack) { return !rack.later.empty(); })) {
            entries.push_back({theme.muted, labelText(Message::tr("Later")), LegendEntry::Mark::Outline});
        }
        return entries;
    }

private:
    void placeFrames(Count perBand) {
        const double tallest = std::ranges::max(layout_.types, {}, &RackSpec::height).height.units() * unitHeight;
        QPointF foot(0, header + tallest);
        for (Count index = 0; index < std::ssize(racks_); ++index) {
            if (index > 0 && index % perBand == 0) {
                foot = {0, foot.y() + footer + gap + header + tallest};
            }
            const RackSpec& type = layout_.typeOf(racks_[index].id);
            const QSizeF size(type.width.units() * widthPerMeter, type.height.units() * unitHeight);
            racks_[index].frame = {foot - QPointF(0, size.height()), size};
            bounds_ |= racks_[index].frame.adjusted(0, -header, 0, footer);
            foot.rx() += size.width() + gap;
        }
    }

    void countCables() {
        ends_.clear();
        cables_ = {};
        for (const LinkId id : plan().wiring.links.ids()) {
            const Link& link = plan().wiring.links[id];
            const bool aHere = plan().rackOf(link.a).row == row_;
            const bool bHere = plan().rackOf(link.b).row == row_;
            if (!aHere && !bHere) {
                continue;
            }
            const Medium medium = plan().cabling.kindOf(id).medium;
            ++cables_[medium];
            if (aHere && highlight().shows(id)) {
                ++ends_[link.a][medium];
            }
            if (bHere && highlight().shows(id)) {
                ++ends_[link.b][medium];
            }
        }
    }

    QRectF boxOf(const Elevation& rack, DeviceId id) const {
        return boxOf(rack, layout_.positions[id].bottom, plan().modelOf(id).height);
    }

    /// Two nodes of half a unit share one unit, side by side.
    static QRectF boxOf(const Elevation& rack, Height bottom, Height height) {
        const double width = rack.frame.width() - rail - cableSide;
        const double left = rack.frame.left() + rail;
        if (height == Height::fromSteps(1)) {
            const double top = rack.frame.bottom() - ((std::floor(bottom.units()) + 1) * unitHeight);
            return {left + (bottom.steps() % 2 == 0 ? 0 : (width + cableSide) / 2), top, (width - cableSide) / 2,
                    unitHeight};
        }
        return {left, rack.frame.bottom() - ((bottom + height).units() * unitHeight), width,
                height.units() * unitHeight};
    }

    void paintFrame(QPainter& painter, const Viewport& view, const Elevation& rack, const Theme& theme) const {
        const RackSpec& type = layout_.typeOf(rack.id);
        const QRectF frame = view.toScreen(rack.frame);
        const double unit = unitHeight * view.scale;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.faded(theme.muted, 0.55), 1));
        painter.setBrush(theme.subtle);
        painter.drawRoundedRect(frame.adjusted(0, -2, 0, 2), 3, 3);
        painter.setRenderHint(QPainter::Antialiasing, false);
        if (unit < 5) {
            return;
        }
        painter.setFont(drawingFont(std::clamp(unit * 0.7, smallestText, 11.0)));
        painter.setPen(theme.muted);
        const Count every = unit >= 12 ? 1 : 5;
        for (Count number = every; rackUnits(number) <= type.height; number += every) {
            painter.drawText(
                QRectF(frame.left(), frame.bottom() - (static_cast<double>(number) * unit), rail * view.scale, unit),
                Qt::AlignCenter | Qt::TextDontClip, QString::number(number));
        }
        if (type.cooling > Height()) {
            const double height = type.cooling.units() * unit;
            const QRectF box(frame.left() + (rail * view.scale), frame.bottom() - height + 1,
                             frame.width() - ((rail + cableSide) * view.scale), height - 1);
            painter.fillRect(box, theme.faded(theme.accent, 0.14));
            paintLabel(painter, box, labelText(Message::tr("Liquid cooling")), theme.muted);
        }
    }

    void paintDevices(QPainter& painter, const Viewport& view, const Elevation& rack, const Theme& theme) const {
        for (const Growth::LaterDevice* later : rack.later) {
            paintVacant(painter,
                        view.toScreen(boxOf(rack, later->seat.bottom, plan().sizing.models[later->device.model].height))
                            .adjusted(0, 1, -1, -1),
                        LegendEntry::Mark::Outline,
                        theme.faded(isSwitch(later->device.role) ? theme.of(later->device.role) : theme.muted, 0.6));
        }
        const bool named = unitHeight * view.scale >= 11;
        const auto fillOf = [&](DeviceId id) {
            const QColor color = theme.of(plan().wiring.devices[id].role);
            return highlight().shows(id) ? color : theme.faded(color, 0.35);
        };
        for (const DeviceId id : rack.devices) {
            const QRectF box = view.toScreen(boxOf(rack, id));
            const QRectF body = box.adjusted(0, box.height() >= 4 ? 1 : 0, 0, 0);
            painter.fillRect(body, fillOf(id));
            paintCableEnds(painter, QRectF(body.right() + 1, body.top(), (cableSide * view.scale) - 3, body.height()),
                           id, theme);
            if (named) {
                paintLabel(painter, box, qs(shortDeviceName(plan(), id)), Theme::inkOn(fillOf(id)));
            }
        }
        // From afar, devices of one role that stand together share one label.
        for (std::size_t first = 0, end = 0; !named && first < rack.devices.size(); first = end) {
            const DeviceId id = rack.devices[first];
            const Role role = plan().wiring.devices[id].role;
            QRectF run;
            for (; end < rack.devices.size() && plan().wiring.devices[rack.devices[end]].role == role; ++end) {
                run |= view.toScreen(boxOf(rack, rack.devices[end]));
            }
            const auto count = static_cast<Count>(end - first);
            const QString label = count == 1              ? qs(shortDeviceName(plan(), id))
                                  : role == Role::Panel   ? labelText(Message::tr("%1 panels").with(count))
                                  : role == Role::Manager ? labelText(Message::tr("%1 managers").with(count))
                                                          : labelText(counted(count, role));
            if (end - first > 1 && run.width() > 40) {
                const double height = std::min(run.height() - 2, 17.0);
                painter.fillRect(QRectF(run.left(), run.center().y() - (height / 2), run.width(), height), fillOf(id));
            }
            // A label too tall for a single unit hangs below it, where that is free.
            const double below =
                first == 0 ? 0 : view.toScreen(boxOf(rack, rack.devices[first - 1])).top() - run.bottom();
            if (run.height() >= hangingLabel - 4) {
                paintLabel(painter, run, label, Theme::inkOn(fillOf(id)));
            } else if (first == 0 || below >= hangingLabel) {
                paintLabel(painter, {run.left(), run.bottom() + 1, run.width(), hangingLabel}, label, theme.text);
            }
        }
    }

    /// A tab beside each device shows the media of its cables.
    void paintCableEnds(QPainter& painter, QRectF tab, DeviceId id, const Theme& theme) const {
        const auto ends = ends_.find(id);
        if (ends == ends_.end() || tab.width() < 1) {
            return;
        }
        const double width = tab.width();
        for (const Medium medium : ByMedium<Count>::keys()) {
            tab.setWidth(width * quotient(ends->second[medium], ends->second.sum()));
            if (!tab.isEmpty()) {
                painter.fillRect(tab, theme.of(medium));
            }
            tab.translate(tab.width(), 0);
        }
    }

    static void paintLabel(QPainter& painter, const QRectF& box, const QString& text, const QColor& ink,
                           QFont::Weight weight = QFont::Normal) {
        const double size = std::min({box.height() * (box.height() < 11 ? 1 : 0.8), box.width() / 7, 13.0});
        if (size < smallestText) {
            return;
        }
        painter.setFont(drawingFont(size, weight));
        painter.setPen(ink);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip,
                         QFontMetricsF(painter.font()).elidedText(text, Qt::ElideMiddle, box.width()));
    }

    void paintCaptions(QPainter& painter, const Viewport& view, const Elevation& elevation, const Theme& theme) const {
        const Rack& rack = layout_.racks[elevation.id];
        const RackSpec& type = layout_.typeOf(elevation.id);
        const Power power = plan().rackPower[elevation.id];
        const bool over = power > type.powerLimit;
        const QRectF& frame = elevation.frame;
        const auto strip = [&](double top, double height) {
            return view.toScreen(QRectF(frame.left(), top, frame.width(), height));
        };
        paintLabel(painter, strip(frame.top() - header, header - 4), qs(rackName(rack)),
                   highlight().shows(elevation.id) ? theme.text : theme.muted, QFont::DemiBold);

        QRectF gauge = strip(frame.bottom() + 9, 6);
        painter.fillRect(gauge, theme.line);
        gauge.setWidth(gauge.width() * std::min(1.0, share(power, type.powerLimit)));
        painter.fillRect(gauge, over ? theme.error : theme.good);
        paintLabel(
            painter, strip(frame.bottom() + 19, 19),
            labelText(
                Message::tr("%1 of %2").with(formatNumber(power.units(), 1, localeFormatOptions()), type.powerLimit)),
            over ? theme.error : theme.text);
        paintLabel(
            painter, strip(frame.bottom() + 41, 19),
            labelText(rack.later ? Message::tr("Later") : Message::tr("%1 free").with(type.usable() - rack.used)),
            theme.muted);
        paintLabel(painter, strip(frame.bottom() + 62, 19),
                   rack.later ? QString() : numberText(plan().weightOf(elevation.id)), theme.muted);
    }

    const Layout& layout_;
    Count row_;
    std::vector<Elevation> racks_;
    QRectF bounds_;
    ByRole<Count> devices_;
    ByMedium<Count> cables_;
    std::map<DeviceId, ByMedium<Count>> ends_;
};

} // namespace

std::unique_ptr<Drawing> rackDrawing(PlanPtr plan, Count row, bool wrapped) {
    return std::make_unique<RackDrawing>(std::move(plan), row, wrapped);
}

Count busiestRow(const Plan& plan) {
    std::vector<Count> network(plan.layout.rows);
    for (const Rack& rack : plan.layout.racks) {
        network[rack.row - 1] += rack.isNetwork() ? 1 : 0;
    }
    return std::ranges::max_element(network) - network.begin() + 1;
}

} // namespace fp::ui
