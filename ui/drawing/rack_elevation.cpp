#include "ui/drawing/rack_elevation.h"

#include "core/plan/names.h"
#include "ui/drawing/legend.h"

#include <QPainter>

namespace fp::ui {
namespace {

/// The unit numbers are at the left of the devices.
constexpr double unitNumbersWidth = 20;
/// The tabs that show the cable media are at the right of the devices.
constexpr double cableTabWidth = 10;

// These sizes are in pixels on the paint device.
constexpr double minFontSize = 7.5;
constexpr double minUnitHeightForNumbers = 5;
constexpr double minUnitHeightForNames = 11;
constexpr double minHeightForInsideLabel = 10;
constexpr double outsideLabelHeight = 14;

/// Names a run of adjacent devices that have the same role. The width of a rack allows only short nouns.
QString runLabel(const Plan& plan, std::span<const DeviceId> run) {
    const Count count = std::ssize(run);
    if (count == 1) {
        return qs(shortDeviceName(plan, run.front()));
    }
    const Role role = plan.wiring.devices[run.front()].role;
    if (role == Role::Panel) {
        return labelText(Message::tr("%1 panels").with(count));
    }
    if (role == Role::Manager) {
        return labelText(Message::tr("%1 SMs").with(count));
    }
    return labelText(counted(count, role));
}

class ElevationPainter {
public:
    ElevationPainter(QPainter& painter, const RackElevation& elevation, const ElevationContext& context)
        : painter_(painter), elevation_(elevation), plan_(context.plan), highlight_(context.highlight),
          cableEnds_(context.cableEnds), view_(context.view), theme_(context.theme),
          type_(plan_.layout.typeOf(elevation.id)), unitHeight_(RackElevation::unitHeight * view_.scale) {}

    void paint() const {
        paintFrame();
        if (unitHeight_ >= minUnitHeightForNumbers) {
            paintUnitNumbers();
            paintCoolingUnit();
        }
        paintLaterDevices();
        paintDevices();
        paintHeaderAndFooter();
    }

private:
    Role roleOf(DeviceId id) const { return plan_.wiring.devices[id].role; }
    QRectF screenBoxOf(DeviceId id) const { return view_.toScreen(elevation_.boxOf(plan_, id)); }

    QColor colorOf(DeviceId id) const {
        const QColor color = theme_.of(roleOf(id));
        return highlight_.shows(id) ? color : theme_.faded(color, 0.35);
    }

    void paintLabel(const QRectF& box, const QString& text, const QColor& color,
                    QFont::Weight weight = QFont::Normal) const {
        const double sizeForHeight = box.height() < 11 ? box.height() : box.height() * 0.8;
        const double fontSize = std::min({sizeForHeight, box.width() / 7, 13.0});
        if (fontSize < minFontSize) {
            return;
        }
        painter_.setFont(drawingFont(fontSize, weight));
        painter_.setPen(color);
        painter_.drawText(box, Qt::AlignCenter | Qt::TextDontClip,
                          QFontMetricsF(painter_.font()).elidedText(text, Qt::ElideMiddle, box.width()));
    }

    void paintFrame() const {
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.setPen(QPen(theme_.faded(theme_.muted, 0.55), 1));
        painter_.setBrush(theme_.subtle);
        painter_.drawRoundedRect(view_.toScreen(elevation_.frame).adjusted(0, -2, 0, 2), 3, 3);
        painter_.setRenderHint(QPainter::Antialiasing, false);
    }

    void paintUnitNumbers() const {
        const QRectF frame = view_.toScreen(elevation_.frame);
        painter_.setFont(drawingFont(std::clamp(unitHeight_ * 0.7, minFontSize, 11.0)));
        painter_.setPen(theme_.muted);
        const Count step = unitHeight_ >= 12 ? 1 : 5;
        for (Count number = step; rackUnits(number) <= type_.height; number += step) {
            const double top = frame.bottom() - (static_cast<double>(number) * unitHeight_);
            painter_.drawText(QRectF(frame.left(), top, unitNumbersWidth * view_.scale, unitHeight_),
                              Qt::AlignCenter | Qt::TextDontClip, QString::number(number));
        }
    }

    void paintCoolingUnit() const {
        if (type_.cooling <= Height()) {
            return;
        }
        const QRectF frame = view_.toScreen(elevation_.frame);
        const double height = type_.cooling.units() * unitHeight_;
        const QRectF box(frame.left() + (unitNumbersWidth * view_.scale), frame.bottom() - height + 1,
                         frame.width() - ((unitNumbersWidth + cableTabWidth) * view_.scale), height - 1);
        painter_.fillRect(box, theme_.faded(theme_.accent, 0.14));
        paintLabel(box, labelText(Message::tr("Liquid cooling")), theme_.muted);
    }

    void paintLaterDevices() const {
        for (const Growth::LaterDevice* later : elevation_.laterDevices) {
            const Height height = plan_.sizing.models[later->device.model].height;
            const QRectF box = view_.toScreen(elevation_.boxAt(later->position.bottom, height));
            const QColor color = isSwitch(later->device.role) ? theme_.of(later->device.role) : theme_.muted;
            paintEmptyPosition(painter_, box.adjusted(0, 1, -1, -1), LegendEntry::Mark::Outline,
                               theme_.faded(color, 0.6));
        }
    }

    void paintDevices() const {
        const bool showsNames = unitHeight_ >= minUnitHeightForNames;
        for (const DeviceId id : elevation_.devices) {
            const QRectF box = screenBoxOf(id);
            const double gapAbove = box.height() >= 4 ? 1 : 0;
            const QRectF body = box.adjusted(0, gapAbove, 0, 0);
            painter_.fillRect(body, colorOf(id));
            paintCableTab(QRectF(body.right() + 1, body.top(), (cableTabWidth * view_.scale) - 3, body.height()), id);
            if (showsNames) {
                paintLabel(box, qs(shortDeviceName(plan_, id)), Theme::textColorOn(colorOf(id)));
            }
        }
        if (!showsNames) {
            paintRunLabels();
        }
    }

    /// Paints a tab beside a device, divided by the media of its cables.
    void paintCableTab(QRectF tab, DeviceId id) const {
        const auto entry = cableEnds_.find(id);
        if (entry == cableEnds_.end() || tab.width() < 1) {
            return;
        }
        const ByMedium<Count>& cables = entry->second;
        const double width = tab.width();
        for (const Medium medium : ByMedium<Count>::keys()) {
            tab.setWidth(width * quotient(cables[medium], cables.sum()));
            if (!tab.isEmpty()) {
                painter_.fillRect(tab, theme_.of(medium));
            }
            tab.translate(tab.width(), 0);
        }
    }

    /// Gives adjacent devices with the same role one shared label, for scales at which their names do not fit.
    void paintRunLabels() const {
        const std::span<const DeviceId> devices = elevation_.devices;
        std::size_t first = 0;
        while (first < devices.size()) {
            std::size_t end = first + 1;
            while (end < devices.size() && roleOf(devices[end]) == roleOf(devices[first])) {
                ++end;
            }
            const DeviceId deviceBelow = first == 0 ? DeviceId() : devices[first - 1];
            paintRunLabel(devices.subspan(first, end - first), deviceBelow);
            first = end;
        }
    }

    /// `deviceBelow` is invalid if the run is the lowest in the rack.
    void paintRunLabel(std::span<const DeviceId> run, DeviceId deviceBelow) const {
        QRectF box;
        for (const DeviceId id : run) {
            box |= screenBoxOf(id);
        }
        const QColor fill = colorOf(run.front());
        if (run.size() > 1 && box.width() > 40) {
            // This covers the gaps between the devices, which would run through the label.
            const double height = std::min(box.height() - 2, 17.0);
            painter_.fillRect(QRectF(box.left(), box.center().y() - (height / 2), box.width(), height), fill);
        }
        const bool hasRoomBelow =
            !deviceBelow.valid() || screenBoxOf(deviceBelow).top() - box.bottom() >= outsideLabelHeight;
        if (box.height() >= minHeightForInsideLabel) {
            paintLabel(box, runLabel(plan_, run), Theme::textColorOn(fill));
        } else if (hasRoomBelow) {
            paintLabel({box.left(), box.bottom() + 1, box.width(), outsideLabelHeight}, runLabel(plan_, run),
                       theme_.text);
        }
    }

    void paintHeaderAndFooter() const {
        constexpr double lineHeight = 19;
        const Rack& rack = plan_.layout.racks[elevation_.id];
        const QRectF& frame = elevation_.frame;
        const auto strip = [&](double top, double height) {
            return view_.toScreen(QRectF(frame.left(), top, frame.width(), height));
        };
        paintLabel(strip(frame.top() - RackElevation::headerHeight, RackElevation::headerHeight - 4),
                   qs(rackName(rack)), highlight_.shows(elevation_.id) ? theme_.text : theme_.muted, QFont::DemiBold);

        const Power power = plan_.rackPower[elevation_.id];
        const bool exceedsLimit = power > type_.powerLimit;
        QRectF gauge = strip(frame.bottom() + 9, 6);
        painter_.fillRect(gauge, theme_.line);
        gauge.setWidth(gauge.width() * std::min(1.0, share(power, type_.powerLimit)));
        painter_.fillRect(gauge, exceedsLimit ? theme_.error : theme_.good);
        const Message powerText =
            Message::tr("%1 of %2").with(formatNumber(power.units(), 1, localeFormatOptions()), type_.powerLimit);
        paintLabel(strip(frame.bottom() + 19, lineHeight), labelText(powerText),
                   exceedsLimit ? theme_.error : theme_.text);

        const QRectF secondLine = strip(frame.bottom() + 41, lineHeight);
        if (rack.later) {
            paintLabel(secondLine, labelText(Message::tr("Later phase")), theme_.muted);
            return;
        }
        paintLabel(secondLine, labelText(Message::tr("%1 free").with(type_.usable() - rack.used)), theme_.muted);
        paintLabel(strip(frame.bottom() + 62, lineHeight), numberText(plan_.weightOf(elevation_.id)), theme_.muted);
    }

    QPainter& painter_;
    const RackElevation& elevation_;
    const Plan& plan_;
    const Highlight& highlight_;
    const CableEndCounts& cableEnds_;
    const Viewport& view_;
    const Theme& theme_;
    const RackSpec& type_;
    double unitHeight_; ///< This is the height of a rack unit in pixels.
};

} // namespace

QRectF RackElevation::boxOf(const Plan& plan, DeviceId device) const {
    return boxAt(plan.layout.positions[device].bottom, plan.modelOf(device).height);
}

QRectF RackElevation::boxAt(Height bottom, Height height) const {
    const double width = frame.width() - unitNumbersWidth - cableTabWidth;
    const double left = frame.left() + unitNumbersWidth;
    // Two nodes of half a unit share one unit, side by side.
    constexpr Height halfUnit = Height::fromSteps(1);
    if (height == halfUnit) {
        const double top = frame.bottom() - ((std::floor(bottom.units()) + 1) * unitHeight);
        const bool isLeftHalf = bottom.steps() % 2 == 0;
        return {isLeftHalf ? left : left + ((width + cableTabWidth) / 2), top, (width - cableTabWidth) / 2, unitHeight};
    }
    return {left, frame.bottom() - ((bottom + height).units() * unitHeight), width, height.units() * unitHeight};
}

void paintElevation(QPainter& painter, const RackElevation& elevation, const ElevationContext& context) {
    ElevationPainter(painter, elevation, context).paint();
}

} // namespace fp::ui
