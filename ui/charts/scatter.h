#pragma once

#include "ui/charts/plot.h"

class QCustomPlot;

namespace fp::ui {

struct ScatterPoint {
    QPointF at;
    Count series = 0;
    bool withinLimits = true;
};

struct ScatterData {
    PlotAxis x;
    PlotAxis y;
    std::vector<Message> series;
    std::vector<ScatterPoint> points;
    std::vector<Count> front; ///< Places in `points`, in their order along it.
    std::optional<QPointF> current;
    std::optional<Count> picked;
};

/// The search's designs as points. The wheel zooms, a drag pans, and the arrow keys walk along the front.
class Scatter : public QWidget {
public:
    Scatter();

    void present(ScatterData shown, const Display& display);
    /// Back to the part that has the front and the current design, which it then follows again.
    void frameFront();
    const ScatterData& shown() const { return shown_; }
    QPoint placeOf(Count point) const;
    QWidget* surface() const;
    void paintTo(QPainter& painter, const QRect& area);

    std::function<void(Count)> picked;
    /// By a double click or Enter.
    std::function<void(Count)> taken;
    std::function<QString(Count)> tip;

private:
    void addPoints();
    void addMarks();
    std::optional<Count> pointAt(QPointF place) const;
    void keyPressEvent(QKeyEvent* event) override;

    QCustomPlot* plot_;
    ScatterData shown_;
    Display display_;
    bool movedByUser_ = false;
};

} // namespace fp::ui
