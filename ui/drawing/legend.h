#pragma once

#include "ui/drawing/drawing.h"

namespace fp::ui {

/// Paints an empty position: a dashed outline for one that is reserved for a later phase, or hatching for a blocked
/// one.
void paintEmptyPosition(QPainter& painter, const QRectF& box, LegendEntry::Mark mark, const QColor& color);

/// Returns the height of the legend when its entries wrap at `width`.
double legendHeight(const std::vector<LegendEntry>& entries, double width);
void paintLegend(QPainter& painter, const QRectF& area, const std::vector<LegendEntry>& entries, const Theme& theme);

/// Returns a box for each device role that is present, followed by a line for each medium. Each label has its count.
std::vector<LegendEntry> legendOf(const ByRole<Count>& devices, const ByMedium<Count>& links, const Theme& theme);

} // namespace fp::ui
