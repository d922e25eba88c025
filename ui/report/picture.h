#pragma once

#include "ui/charts/chart.h"
#include "ui/charts/plot.h"
#include "ui/drawing/drawing.h"

namespace fp::ui {

class ComparisonSheet;
struct ScatterData;

/// A page that is ready for export, with its title, drawing and legend. It always uses the light theme, which suits
/// paper and slides.
struct Picture {
    QString title;
    QSize size;
    std::function<void(QPainter&)> paint;
};

/// Fits the drawing into `room`, and paints its legend below it.
void paintWithLegend(QPainter& painter, Drawing& drawing, const QRectF& room, const Display& display);
/// Lays the cost charts out for `size`, and returns a function that paints them.
std::function<void(QPainter&)> costCharts(const Plan& plan, std::span<const CostPoint> curve, QSize size,
                                          const Display& display, std::optional<ChartKind> only = std::nullopt);

/// These functions take the currency, the unit of length and what is hidden from `display`. They ignore its theme and
/// its magnification.
Picture pictureOf(const QString& title, std::shared_ptr<Drawing> drawing, const Display& display);
Picture pictureOf(const Plan& plan, std::shared_ptr<Drawing> drawing, const Display& display);
Picture plotPicture(const Plan& plan, std::vector<PlotData> plots, const Display& display);
Picture scatterPicture(const Plan& plan, const QString& caption, ScatterData shown, const Display& display);
/// This function takes no display, because the sheet has its own.
Picture comparisonPicture(const Plan& plan, std::shared_ptr<const ComparisonSheet> sheet);
Picture costPicture(const Plan& plan, std::span<const CostPoint> curve, const Display& display,
                    std::optional<ChartKind> only = std::nullopt);

} // namespace fp::ui
