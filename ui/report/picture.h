#pragma once

#include "ui/charts/chart.h"
#include "ui/charts/plot.h"
#include "ui/drawing/drawing.h"

namespace fp::ui {

class ComparisonSheet;
struct ScatterData;

/// A finished page: title, drawing and legend, always in the light theme so that it suits paper and slides.
struct Picture {
    QString title;
    QSize size;
    std::function<void(QPainter&)> paint;
};

/// In the light theme.
void paintWithLegend(QPainter& painter, Drawing& drawing, const QRectF& room);
/// Paints the cost charts, laid out for `size`.
std::function<void(QPainter&)> costCharts(const Plan& plan, std::span<const CostPoint> curve, QSize size,
                                          std::optional<ChartKind> only = std::nullopt);

Picture pictureOf(const QString& title, std::shared_ptr<Drawing> drawing);
Picture pictureOf(const Plan& plan, std::shared_ptr<Drawing> drawing);
Picture plotPicture(const Plan& plan, std::vector<PlotData> plots);
Picture scatterPicture(const Plan& plan, const QString& caption, ScatterData shown);
Picture comparisonPicture(const Plan& plan, std::shared_ptr<const ComparisonSheet> sheet);
Picture costPicture(const Plan& plan, std::span<const CostPoint> curve, std::optional<ChartKind> only = std::nullopt);

} // namespace fp::ui
