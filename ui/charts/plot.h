#pragma once

#include "ui/support/display.h"

#include <QPointF>
#include <QWidget>

namespace fp::ui {

struct PlotAxis {
    enum class Unit : std::uint8_t { Whole, Number, Share, Bytes, Seconds, Gigabytes, Gigabits, Ratio, Amount };

    Unit unit = Unit::Whole;
    Message label;
    std::vector<Message> names; ///< A category axis shows these names at 0, 1 and so on.
};

/// Formats a value in the unit of its axis.
QString textOf(const PlotAxis& axis, double value, const Display& display);
/// Formats the label of a tick. Oversubscription ratios below 1:1 get no label, since they would all read the same.
QString tickTextOf(const PlotAxis& axis, double value, const Display& display);

struct PlotSeries {
    Message name;                ///< It may be empty if the plot has only one series.
    std::vector<QPointF> points; ///< A y value of NaN leaves a gap in the curve.
};

/// A reference line, which is drawn dotted across the whole plot.
struct PlotMark {
    Qt::Orientation along = Qt::Horizontal;
    double at = 0;
    Count series = 0; ///< The line has the color of the series with this index.
    Message label;
    std::optional<double> above; ///< If this is set, the line is vertical and solid, and starts at this y value.
};

/// Describes a line chart or a bar chart. Axes in bytes or seconds are logarithmic.
struct PlotData {
    Message title;
    PlotAxis x;
    PlotAxis y;
    std::vector<PlotSeries> series;
    bool bars = false;
    bool marked = false; ///< Each point of a curve has a dot.
    std::vector<PlotMark> marks;
    QPointF reach; ///< The axes extend at least to this point, so that they stay fixed while a curve grows.
};

/// Creates a widget that shows the plot, with a tooltip for the nearest point.
QWidget* newPlot(const PlotData& data, const Display& display);
/// Paints the plot as vector graphics, for exports.
void paintPlot(QPainter& painter, const QRect& area, const PlotData& data, const Display& display);

} // namespace fp::ui
