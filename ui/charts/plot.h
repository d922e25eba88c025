#pragma once

#include "ui/support/display.h"

#include <QPointF>
#include <QWidget>

namespace fp::ui {

struct PlotAxis {
    enum class Unit : std::uint8_t { Whole, Number, Share, Bytes, Seconds, Gigabytes, Gigabits, Ratio, Amount };

    Unit unit = Unit::Whole;
    Message label;
    std::vector<Message> names; ///< For an axis of things, at 0, 1 and so on.
};

QString textOf(const PlotAxis& axis, double value, const Display& display);

struct PlotSeries {
    Message name;                ///< Empty for the only one.
    std::vector<QPointF> points; ///< A value that is not a number leaves a gap.
};

/// A level to read a curve against, as a dotted line right across the plot.
struct PlotMark {
    Qt::Orientation along = Qt::Horizontal;
    double at = 0;
    Count series = 0; ///< Whose colour it has.
    Message label;
    std::optional<double> above; ///< With it, an upright line is solid and starts at this height.
};

/// Bytes and seconds are drawn on a logarithmic scale.
struct PlotData {
    Message title;
    PlotAxis x;
    PlotAxis y;
    std::vector<PlotSeries> series;
    bool bars = false;
    bool marked = false; ///< Each point of a curve has a dot.
    std::vector<PlotMark> marks;
    QPointF reach; ///< The axes run at least this far, so that they stand still while a curve grows.
};

QWidget* newPlot(const PlotData& data, const Display& display);
void paintPlot(QPainter& painter, const QRect& area, const PlotData& data, const Display& display);

} // namespace fp::ui
