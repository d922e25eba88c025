#include "ui/drawing/floor_annotations.h"

#include <QPainter>

namespace fp::ui {
namespace {

/// Returns the largest of 1, 2 or 5 times a power of ten, in meters, that fits the scale bar.
double scaleBarMeters(double pixelsPerMeter) {
    constexpr double maxPixels = 130;
    const double powerOfTen = std::pow(10, std::floor(std::log10(maxPixels / pixelsPerMeter)));
    for (const double factor : {5, 2}) {
        if (powerOfTen * factor * pixelsPerMeter <= maxPixels) {
            return powerOfTen * factor;
        }
    }
    return powerOfTen;
}

} // namespace

void paintHalls(QPainter& painter, const Viewport& view, const FloorGeometry& geometry, const Theme& theme) {
    constexpr double minWidthForName = 40;
    const std::vector<HallSpan>& halls = geometry.layout().halls;
    for (std::size_t index = 0; index < halls.size(); ++index) {
        const QRectF box = view.toScreen(geometry.boxOf(halls[index]));
        painter.setPen(theme.line);
        painter.setBrush(theme.faded(theme.subtle, 0.6));
        painter.drawRoundedRect(box, 6, 6);
        if (halls.size() > 1 && box.width() > minWidthForName) {
            painter.setPen(theme.text);
            painter.setFont(drawingFont(12, QFont::DemiBold));
            painter.drawText(QRectF(box.left(), box.top() - 20, box.width(), 18), Qt::AlignCenter,
                             labelText(Message::tr("Hall %1").with(index + 1)));
        }
    }
}

void paintRowLabels(QPainter& painter, const Viewport& view, const FloorGeometry& geometry, const Theme& theme) {
    constexpr double labelWidth = 52;
    constexpr double labelHeight = 16;
    constexpr double minLabelPitch = 18;
    const SlotRange visible = geometry.slotsIn(view.visible());
    const auto rowsPerLabel = static_cast<Count>(std::ceil(minLabelPitch / (geometry.rowPitch() * view.scale)));
    const double floorLeft = view.toScreen(geometry.bounds()).left();
    const double right = std::max(floorLeft - 6, view.screen.left() + labelWidth);
    painter.setFont(drawingFont(11));
    painter.setPen(theme.muted);
    for (Count row = roundUp(visible.firstRow, rowsPerLabel); row < visible.endRow; row += rowsPerLabel) {
        const double middle = view.toScreen(QPointF(0, geometry.rowTop(row) + (geometry.rackDepth() / 2))).y();
        const QRectF box(right - labelWidth, middle - (labelHeight / 2), labelWidth, labelHeight);
        if (box.right() > floorLeft) {
            painter.fillRect(box.adjusted(0, 0, 4, 0), theme.surface);
        }
        painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         labelText(Message::tr("Row %1").with(row + 1)));
    }
}

void paintScaleBar(QPainter& painter, const Viewport& view, const FloorGeometry& geometry, const Display& display) {
    const Theme& theme = display.theme();
    const double meters = scaleBarMeters(view.scale);
    const QRectF bounds = view.toScreen(geometry.bounds());
    const QPointF start(std::max(bounds.left(), view.screen.left() + 12),
                        std::min(bounds.bottom() + 16, view.screen.bottom() - 12));
    const QPointF end = start + QPointF(meters * view.scale, 0);
    painter.fillRect(QRectF(start, end).adjusted(-6, -9, 50, 9), theme.surface);
    painter.setFont(drawingFont(11));
    painter.setPen(theme.muted);
    painter.drawLine(start, end);
    for (const QPointF tick : {start, end}) {
        painter.drawLine(tick - QPointF(0, 4), tick + QPointF(0, 4));
    }
    painter.drawText(QRectF(end + QPointF(6, -9), QSizeF(60, 18)), Qt::AlignVCenter,
                     display.text(Length::fromUnits(meters)));
}

} // namespace fp::ui
