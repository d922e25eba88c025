#include "ui/drawing/diagram.h"

#include "ui/support/text.h"

#include <numbers>

namespace fp::ui {

Panel ringPanel(const Plan& plan, const QRectF& area, const Bins& bins, Count items, double maxGlyphSize,
                GlyphShape shape) {
    // The glyphs cover at most this fraction of the circle.
    constexpr double maxCoverage = 0.8;
    // A box looks larger than a circle of the same width.
    constexpr double boxScale = 0.86;
    const double outerRadius = std::min(area.width(), area.height()) / 2;
    const double size = std::min(maxGlyphSize, maxCoverage * 2 * std::numbers::pi * outerRadius /
                                                   (static_cast<double>(bins.count) + std::numbers::pi));
    const double radius = bins.count == 1 ? 0 : outerRadius - (size / 2) - 2;
    const double side = shape == GlyphShape::Round ? size : size * boxScale;

    Panel panel(plan);
    for (Count index = 0; index < bins.count; ++index) {
        const double angle = 2 * std::numbers::pi * quotient(index, bins.count);
        const QPointF center = area.center() + QPointF(std::sin(angle), -std::cos(angle)) * radius;
        const Count itemsInBin = std::min(bins.size, items - (index * bins.size));
        panel.glyphs.push_back({.box = boxAround(center, {side, side}),
                                .role = Role::DirectSwitch,
                                .label = bins.size == 1 ? QString::number(index + 1) : u'×' + numberText(itemsInBin),
                                .shape = shape});
    }
    return panel;
}

QRectF addCaption(Diagram& diagram, const QRectF& area, const Message& heading, const Message& detail) {
    diagram.annotations.push_back({.box = QRectF(area.left(), area.bottom() - 38, area.width(), 20),
                                   .text = labelText(heading),
                                   .style = Annotation::Style::Heading});
    diagram.annotations.push_back(
        {.box = QRectF(area.left(), area.bottom() - 18, area.width(), 16), .text = labelText(detail)});
    return area.adjusted(8, 0, -8, -46);
}

void addTierText(Diagram& diagram, double top, const Message& text, Annotation::Style style) {
    constexpr double inset = 4;
    const double height = style == Annotation::Style::Heading ? 18 : 16;
    diagram.annotations.push_back({.box = QRectF(inset, top, tierLabelWidth - (2 * inset), height),
                                   .text = labelText(text),
                                   .style = style,
                                   .alignment = Qt::AlignLeft | Qt::AlignVCenter});
}

void addTierLabel(Diagram& diagram, double y, const Message& heading, const Message& detail) {
    addTierText(diagram, y - 17, heading, Annotation::Style::Heading);
    addTierText(diagram, y + 1, detail, Annotation::Style::Detail);
}

} // namespace fp::ui
