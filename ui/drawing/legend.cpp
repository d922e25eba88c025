#include "ui/drawing/legend.h"

#include "ui/support/text.h"

#include <QFontMetricsF>
#include <QPainter>

namespace fp::ui {
namespace {

constexpr double textSize = 12;
constexpr double lineHeight = 20;
constexpr double markWidth = 22;
constexpr double gap = 16;

std::vector<QRectF> flow(const std::vector<LegendEntry>& entries, double width) {
    const QFontMetricsF metrics(drawingFont(textSize));
    std::vector<QRectF> places;
    QPointF at;
    for (const LegendEntry& entry : entries) {
        const double needed = markWidth + metrics.horizontalAdvance(entry.label) + gap;
        if (at.x() > 0 && at.x() + needed - gap > width) {
            at = {0, at.y() + lineHeight};
        }
        places.emplace_back(at, QSizeF(needed, lineHeight));
        at.rx() += needed;
    }
    return places;
}

} // namespace

void paintVacant(QPainter& painter, const QRectF& box, LegendEntry::Mark mark, const QColor& color) {
    constexpr double spacing = 5;
    painter.setPen(QPen(color, 1, mark == LegendEntry::Mark::Outline ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
    // Lines, since a pattern brush does not survive in SVG.
    for (double along = spacing; mark == LegendEntry::Mark::Hatched && along < box.width() + box.height();
         along += spacing) {
        const double x = std::min(along, box.width());
        const double y = std::min(along, box.height());
        painter.drawLine(box.topLeft() + QPointF(x, along - x), box.topLeft() + QPointF(along - y, y));
    }
}

double legendHeight(const std::vector<LegendEntry>& entries, double width) {
    return entries.empty() ? 0 : flow(entries, width).back().bottom();
}

void paintLegend(QPainter& painter, const QRectF& area, const std::vector<LegendEntry>& entries, const Theme& theme) {
    const std::vector<QRectF> places = flow(entries, area.width());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(drawingFont(textSize));
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const LegendEntry& entry = entries[index];
        const QRectF place = places[index].translated(area.topLeft());
        const double middle = place.center().y();
        if (entry.mark == LegendEntry::Mark::Box) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(entry.color);
            painter.drawRoundedRect(QRectF(place.left() + 4, middle - 6, 12, 12), 2.5, 2.5);
        } else if (entry.mark >= LegendEntry::Mark::Outline) {
            paintVacant(painter, QRectF(place.left() + 4, middle - 6, 12, 12), entry.mark, entry.color);
        } else {
            const bool dashes = entry.mark == LegendEntry::Mark::Dashes;
            painter.setPen(QPen(entry.color, dashes ? 1.6 : 3.5, dashes ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(QPointF(place.left(), middle), QPointF(place.left() + 16, middle));
        }
        painter.setPen(theme.muted);
        painter.drawText(place.adjusted(markWidth, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip, entry.label);
    }
    painter.restore();
}

std::vector<LegendEntry> legendOf(const ByRole<Count>& devices, const ByMedium<Count>& links, const Theme& theme) {
    std::vector<LegendEntry> entries;
    for (const Role role : ByRole<Count>::keys()) {
        if (devices[role] > 0) {
            entries.push_back({theme.of(role), labelText(counted(devices[role], role))});
        }
    }
    for (const Medium medium : ByMedium<Count>::keys()) {
        if (links[medium] > 0) {
            entries.push_back({theme.of(medium),
                               labelText(Message::plain("%1 (%2)").with(labelOf(medium), links[medium])),
                               LegendEntry::Mark::Line});
        }
    }
    return entries;
}

} // namespace fp::ui
