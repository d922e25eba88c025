#pragma once

#include "ui/drawing/drawing.h"

namespace fp::ui {

/// An outline for what comes later, or hatching for what is blocked.
void paintVacant(QPainter& painter, const QRectF& box, LegendEntry::Mark mark, const QColor& color);

double legendHeight(const std::vector<LegendEntry>& entries, double width);
void paintLegend(QPainter& painter, const QRectF& area, const std::vector<LegendEntry>& entries, const Theme& theme);

/// A box for each role that is present, then a line for each medium, with its number of links.
std::vector<LegendEntry> legendOf(const ByRole<Count>& devices, const ByMedium<Count>& links, const Theme& theme);

} // namespace fp::ui
