#include "ui/charts/plot.h"

#include "core/report/report.h"
#include "ui/charts/custom_plot.h"

namespace fp::ui {
using Unit = PlotAxis::Unit;

QString textOf(const PlotAxis& axis, double value, const Display& display) {
    if (!axis.names.empty()) {
        return display.text(axis.names[std::clamp<Count>(std::llround(value), 0, std::ssize(axis.names) - 1)]);
    }
    switch (axis.unit) {
    case Unit::Share:
        return labelText(shareText(value));
    case Unit::Bytes:
        return labelText(bytesText(value));
    case Unit::Seconds:
        return labelText(timeText(value));
    case Unit::Gigabytes:
        return labelText(Message::tr("%1 GB/s").with(figureText(value)));
    case Unit::Gigabits:
        return labelText(rateText(value));
    case Unit::Ratio:
        return numberText(ToOne{value});
    case Unit::Amount:
        return (value < 0 ? QStringLiteral("−") : QString()) + display.roundedMoney(Money::fromUnits(std::abs(value)));
    case Unit::Number:
        return qs(formatNumber(value, std::abs(value) < 100 ? 3 : 1, localeFormatOptions()));
    case Unit::Whole:
        break;
    }
    return numberText(std::llround(value));
}

namespace {

void scale(QCPAxis& axis, const PlotAxis& described, QCPRange range, double margin, const Display& display) {
    axis.setLabel(display.text(described.label));
    const auto listed = QSharedPointer<QCPAxisTickerText>::create();
    if (described.unit == Unit::Bytes || described.unit == Unit::Seconds) {
        const double factor = described.unit == Unit::Bytes ? 32 : 10;
        for (double tick = described.unit == Unit::Bytes ? 1 : 1e-9; tick <= range.upper * 1.5; tick *= factor) {
            listed->addTick(tick, textOf(described, tick * (1 + 1e-9), display));
        }
        axis.setScaleType(QCPAxis::stLogarithmic);
        axis.setTicker(listed);
        axis.setRange(range.lower / 1.5, range.upper * 1.5);
        return;
    }
    for (double tick = range.lower; described.unit == Unit::Whole && tick <= range.upper;
         tick += std::ceil((range.size() + 1) / 12)) {
        listed->addTick(tick, textOf(described, tick, display));
    }
    axis.setTicker(described.unit == Unit::Whole
                       ? listed.staticCast<QCPAxisTicker>()
                       : QSharedPointer<FormattedTicker>::create(
                             [described, display](double tick) { return textOf(described, tick, display); }));
    const double room = std::max(margin, range.size() * 0.04);
    axis.setRange(range.lower - (range.lower == 0 && axis.orientation() == Qt::Vertical ? 0 : room),
                  range.upper + room);
}

class Plot final : public QCustomPlot {
public:
    Plot(PlotData shown, Display display) : data_(std::move(shown)), display_(std::move(display)) {
        const Theme& theme = display_.theme();
        setFocusPolicy(Qt::NoFocus);
        setAccessibleName(display_.text(data_.title));
        styleAxes(*this, display_);
        std::optional<QCPRange> xs;
        std::optional<QCPRange> ys = data_.y.unit == Unit::Seconds ? std::nullopt : std::optional(QCPRange(0, 1e-9));
        for (const PlotSeries& series : data_.series) {
            add(series, theme);
            for (const QPointF& point : series.points) {
                xs = xs.value_or(QCPRange(point.x(), point.x())).expanded(point.x());
                ys = std::isnan(point.y()) ? ys : ys.value_or(QCPRange(point.y(), point.y())).expanded(point.y());
            }
        }
        for (const PlotMark& mark : data_.marks) {
            add(mark, theme);
        }
        if (!data_.reach.isNull()) {
            xs = xs.value_or(QCPRange()).expanded(QCPRange(0, data_.reach.x()));
            ys = ys.value_or(QCPRange()).expanded(QCPRange(0, data_.reach.y()));
        }
        scale(*xAxis, data_.x, xs.value_or(QCPRange(0, 1)), data_.bars ? 0.6 : 1e-3, display_);
        scale(*yAxis, data_.y, ys.value_or(QCPRange(0, 1)), 1e-3, display_);
        addTitleAndLegend(theme);
        connect(this, &QCustomPlot::mouseMove, this, [this](QMouseEvent* event) { describe(event); });
    }

private:
    QSize sizeHint() const override { return {200, 120}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

    static QColor colorOf(Count series, const Theme& theme) {
        constexpr std::array others = {Medium::Dac, Medium::Mmf, Medium::Smf, Medium::Acc, Medium::Aoc, Medium::Cat6};
        return series == 0 ? theme.accent : theme.of(others[(series - 1) % others.size()]);
    }

    void add(const PlotMark& mark, const Theme& theme) {
        if (mark.above) {
            auto* rise = new QCPItemLine(this);
            rise->setPen(QPen(colorOf(mark.series, theme), 1));
            rise->start->setCoords(mark.at, *mark.above);
            rise->end->setTypeY(QCPItemPosition::ptAxisRectRatio);
            rise->end->setCoords(mark.at, 0);
            return;
        }
        const bool level = mark.along == Qt::Horizontal;
        auto* line = new QCPItemStraightLine(this);
        line->setPen(QPen(colorOf(mark.series, theme), 1, Qt::DotLine));
        line->point1->setCoords(mark.at, mark.at);
        line->point2->setCoords(mark.at + (level ? 1 : 0), mark.at + (level ? 0 : 1));
        auto* label = new QCPItemText(this);
        label->setText(display_.text(mark.label));
        label->setFont(display_.font(11));
        label->setColor(theme.muted);
        label->setPadding({4, 2, 4, 2});
        label->setPositionAlignment(level ? Qt::AlignLeft | Qt::AlignTop : Qt::AlignRight | Qt::AlignBottom);
        label->position->setTypeX(level ? QCPItemPosition::ptAxisRectRatio : QCPItemPosition::ptPlotCoords);
        label->position->setTypeY(level ? QCPItemPosition::ptPlotCoords : QCPItemPosition::ptAxisRectRatio);
        label->position->setCoords(level ? 0 : mark.at, level ? mark.at : 1);
    }

    void add(const PlotSeries& series, const Theme& theme) {
        const Count index = &series - data_.series.data();
        const QColor color = colorOf(index, theme);
        QList<double> keys;
        QList<double> values;
        const double width = 0.76 / static_cast<double>(data_.series.size());
        for (const QPointF& point : series.points) {
            keys << point.x() + (data_.bars ? (width * (static_cast<double>(index) + 0.5)) - 0.38 : 0);
            values << point.y();
        }
        if (data_.bars) {
            auto* bars = new QCPBars(xAxis, yAxis);
            bars->setData(keys, values);
            bars->setWidth(width * 0.94);
            bars->setPen(Qt::NoPen);
            bars->setBrush(color);
            bars->setName(display_.text(series.name));
            return;
        }
        QCPGraph* graph = addGraph();
        graph->setData(keys, values);
        graph->setPen(QPen(color, 2, index % 2 == 0 ? Qt::SolidLine : Qt::DashLine));
        graph->setName(display_.text(series.name));
        if (data_.marked) {
            graph->setScatterStyle({QCPScatterStyle::ssCircle, QPen(color), color, 4});
        }
    }

    void addTitleAndLegend(const Theme& theme) {
        auto* title = new QCPTextElement(this, display_.text(data_.title), display_.font(13, QFont::DemiBold));
        title->setTextColor(theme.text);
        title->setTextFlags(Qt::AlignLeft | Qt::AlignVCenter);
        title->setMargins({10, 6, 0, 0});
        plotLayout()->insertRow(0);
        plotLayout()->addElement(0, 0, title);
        plotLayout()->setRowSpacing(0);
        legend->setVisible(data_.series.size() > 1);
        styleLegend(*this, display_);
        if (legend->visible()) {
            placeLegendInRow(*this, 1);
        }
    }

    void describe(const QMouseEvent* event) {
        QString title;
        QStringList lines;
        for (const PlotSeries& series : data_.series) {
            if (!series.points.empty()) {
                const QPointF point = std::ranges::min(series.points, {}, [&](const QPointF& each) {
                    return std::abs(xAxis->coordToPixel(each.x()) - event->position().x());
                });
                title = textOf(data_.x, point.x(), display_);
                lines << (series.name.empty() ? QString() : display_.text(series.name) + ": ") +
                             (std::isnan(point.y()) ? QStringLiteral("–") : textOf(data_.y, point.y(), display_));
            }
        }
        QToolTip::showText(event->globalPosition().toPoint(), tooltip(title, lines), this);
    }

    PlotData data_;
    Display display_;
};

} // namespace

QWidget* newPlot(const PlotData& data, const Display& display) {
    return new Plot(data, display);
}

void paintPlot(QPainter& painter, const QRect& area, const PlotData& data, const Display& display) {
    Plot plot(data, display);
    paintAsVectors(plot, painter, area);
}

} // namespace fp::ui
