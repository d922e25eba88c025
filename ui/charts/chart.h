#pragma once

#include "core/report/cost_curve.h"
#include "core/report/highlight.h"
#include "ui/support/display.h"

#include <QWidget>

namespace fp::ui {

struct ChartData {
    const Plan& plan;
    const Display& display;
    const Highlight& highlight;
    std::span<const CostPoint> curve; ///< Empty while it is being planned.
};

/// One cost chart, which can also paint itself as vectors.
class Chart : public QWidget {
public:
    virtual void present(const ChartData& source) = 0;
    virtual void paintTo(QPainter& painter, const QRect& area) = 0;
};

enum class ChartKind : std::uint8_t { ByCategory, ByMedium, ByClass, ByLength, BySize };

Message titleOf(ChartKind kind);

/// The first four kinds, in Qt Charts.
Chart* newSplitChart(ChartKind kind);
/// `BySize`, in QCustomPlot.
Chart* newCurveChart();

} // namespace fp::ui
