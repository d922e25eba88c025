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
    std::vector<Count> front;       ///< These indexes into `points` form the Pareto front, in order.
    std::optional<QPointF> current; ///< This is the position of the design that is being edited.
    std::optional<Count> picked;    ///< This is the index of the selected point.
};

/// Shows the designs that a search found as a scatter plot. The mouse wheel zooms, dragging pans, and the arrow keys
/// move the selection along the Pareto front.
class Scatter : public QWidget {
public:
    Scatter();

    void present(ScatterData shown, const Display& display);
    /// Fits the axes to the Pareto front and the current design. They then follow new data until the user zooms or
    /// pans.
    void fitToParetoFront();
    const ScatterData& shown() const { return shown_; }
    /// Returns the position of a point in pixels, relative to `surface`.
    QPoint placeOf(Count point) const;
    /// Returns the child widget that draws the plot and receives its mouse events.
    QWidget* surface() const;
    void paintTo(QPainter& painter, const QRect& area);

    /// This is called when the user selects a point.
    std::function<void(Count)> picked;
    /// This is called when the user double-clicks a point, or presses Enter on the selected one.
    std::function<void(Count)> taken;
    /// This returns the tooltip of a point.
    std::function<QString(Count)> tip;

private:
    void addPoints();
    void addMarks();
    std::optional<Count> pointAt(QPointF position) const;
    void stepAlongFront(bool rightward);
    void keyPressEvent(QKeyEvent* event) override;

    QCustomPlot* plot_;
    ScatterData shown_;
    Display display_;
    bool movedByUser_ = false;
};

} // namespace fp::ui
