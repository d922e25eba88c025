#pragma once

#include "ui/charts/chart.h"

class QLabel;

namespace fp::ui {

/// Shows the cost charts in two rows, each with a title and a subtitle. With `only`, it shows just that chart.
class CostBoard : public QWidget {
public:
    explicit CostBoard(std::optional<ChartKind> only = std::nullopt);

    void present(const ChartData& source);
    /// Updates only the chart of cost by cluster size, whose data arrives later than the plan.
    void presentCurve(const ChartData& source);
    void paintTo(QPainter& painter, const Theme& theme);
    std::optional<ChartKind> chartAt(QPoint point) const;

private:
    struct Card {
        ChartKind kind = ChartKind::ByCategory;
        QLabel* title = nullptr;
        QLabel* subtitle = nullptr;
        Chart* chart = nullptr;
    };
    std::vector<Card> cards_;
};

} // namespace fp::ui
