#pragma once

#include "ui/charts/chart.h"

class QLabel;

namespace fp::ui {

/// The cost charts side by side, each under its title; or one of them alone.
class CostBoard : public QWidget {
public:
    explicit CostBoard(std::optional<ChartKind> only = std::nullopt);

    void present(const ChartData& source);
    void presentCurve(const ChartData& source);
    void paintTo(QPainter& painter, const Theme& theme);
    std::optional<ChartKind> chartAt(QPoint point) const;

private:
    struct Card {
        ChartKind kind;
        QLabel* title;
        QLabel* detail;
        Chart* chart;
    };
    std::vector<Card> cards_;
};

} // namespace fp::ui
