#include "ui/charts/plot.h"

#include "core/report/report.h"
#include "core/support/ratio.h"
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
        return labelText(oversubscriptionText(value));
    case Unit::Amount:
        return (value < 0 ? QStringLiteral("−") : QString()) + display.roundedMoney(Money::fromUnits(std::abs(value)));
    case Unit::Number:
        return qs(formatNumber(value, std::abs(value) < 100 ? 3 : 1, localeFormatOptions()));
    case Unit::Whole:
        break;
    }
    return numberText(std::llround(value));
}

QString tickTextOf(const PlotAxis& axis, double value, const Display& display) {
    if (axis.unit != Unit::Ratio) {
        return textOf(axis, value, display);
    }
    constexpr double roundingError = 1e-9;
    return value < 1 - roundingError ? QString() : labelText(shortOversubscriptionText(value));
}

namespace {

/// The bars at one x value together take this fraction of the distance to the next x value.
constexpr double barGroupWidth = 0.76;

/// An axis extends at least this far beyond its data, so that its range is never empty.
constexpr double minAxisMargin = 1e-3;

void setUpLogarithmicAxis(QCPAxis& axis, const PlotAxis& description, QCPRange range, const Display& display) {
    constexpr double marginFactor = 1.5;
    // Without this, a rounding error could label 1 µs as 1,000 ns.
    constexpr double nudge = 1 + 1e-9;
    const bool inBytes = description.unit == Unit::Bytes;
    const double firstTick = inBytes ? 1 : 1e-9;
    const double tickFactor = inBytes ? 32 : 10;
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (double tick = firstTick; tick <= range.upper * marginFactor; tick *= tickFactor) {
        ticker->addTick(tick, tickTextOf(description, tick * nudge, display));
    }
    axis.setScaleType(QCPAxis::stLogarithmic);
    axis.setTicker(ticker);
    axis.setRange(range.lower / marginFactor, range.upper * marginFactor);
}

QSharedPointer<QCPAxisTicker> linearTicker(const PlotAxis& description, QCPRange range, const Display& display) {
    if (description.unit != Unit::Whole) {
        return QSharedPointer<FormattedTicker>::create(
            [description, display](double tick) { return tickTextOf(description, tick, display); });
    }
    constexpr double maxTicks = 12;
    const double step = std::ceil((range.size() + 1) / maxTicks);
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (double tick = range.lower; tick <= range.upper; tick += step) {
        ticker->addTick(tick, tickTextOf(description, tick, display));
    }
    return ticker;
}

/// Sets the label, the ticks and the range of an axis whose data covers `range`.
void setUpAxis(QCPAxis& axis, const PlotAxis& description, QCPRange range, double minMargin, const Display& display) {
    axis.setLabel(display.text(description.label));
    if (description.unit == Unit::Bytes || description.unit == Unit::Seconds) {
        setUpLogarithmicAxis(axis, description, range, display);
        return;
    }
    axis.setTicker(linearTicker(description, range, display));
    const double margin = std::max(minMargin, range.size() * 0.04);
    const bool startsAtBaseline = range.lower == 0 && axis.orientation() == Qt::Vertical;
    axis.setRange(startsAtBaseline ? 0 : range.lower - margin, range.upper + margin);
}

void expandToInclude(std::optional<QCPRange>& range, double value) {
    range = range.value_or(QCPRange(value, value)).expanded(value);
}

class Plot final : public QCustomPlot {
public:
    Plot(PlotData shown, Display display) : data_(std::move(shown)), display_(std::move(display)) {
        const Theme& theme = display_.theme();
        setFocusPolicy(Qt::NoFocus);
        setAccessibleName(display_.text(data_.title));
        styleAxes(*this, display_);
        for (Count index = 0; index < std::ssize(data_.series); ++index) {
            addSeries(index, theme);
        }
        for (const PlotMark& mark : data_.marks) {
            addMark(mark, theme);
        }
        setUpAxes();
        addTitleAndLegend(theme);
        connect(this, &QCustomPlot::mouseMove, this, [this](QMouseEvent* event) { showTooltip(event); });
    }

private:
    QSize sizeHint() const override { return {200, 120}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

    static QColor colorOf(Count series, const Theme& theme) {
        constexpr std::array others = {Medium::Dac, Medium::Mmf, Medium::Smf, Medium::Acc, Medium::Aoc, Medium::Cat6};
        return series == 0 ? theme.accent : theme.of(others[(series - 1) % others.size()]);
    }

    void setUpAxes() {
        std::optional<QCPRange> xRange;
        std::optional<QCPRange> yRange;
        // The y axis includes zero, unless it shows times, which are on a logarithmic scale.
        if (data_.y.unit != Unit::Seconds) {
            yRange = QCPRange(0, 1e-9);
        }
        for (const PlotSeries& series : data_.series) {
            for (const QPointF& point : series.points) {
                expandToInclude(xRange, point.x());
                if (!std::isnan(point.y())) {
                    expandToInclude(yRange, point.y());
                }
            }
        }
        if (!data_.reach.isNull()) {
            xRange = xRange.value_or(QCPRange()).expanded(QCPRange(0, data_.reach.x()));
            yRange = yRange.value_or(QCPRange()).expanded(QCPRange(0, data_.reach.y()));
        }
        constexpr double marginForBars = 0.6;
        setUpAxis(*xAxis, data_.x, xRange.value_or(QCPRange(0, 1)), data_.bars ? marginForBars : minAxisMargin,
                  display_);
        setUpAxis(*yAxis, data_.y, yRange.value_or(QCPRange(0, 1)), minAxisMargin, display_);
    }

    void addMark(const PlotMark& mark, const Theme& theme) {
        if (mark.above) {
            auto* rise = new QCPItemLine(this);
            rise->setPen(QPen(colorOf(mark.series, theme), 1));
            rise->start->setCoords(mark.at, *mark.above);
            rise->end->setTypeY(QCPItemPosition::ptAxisRectRatio);
            rise->end->setCoords(mark.at, 0);
            return;
        }
        auto* line = new QCPItemStraightLine(this);
        line->setPen(QPen(colorOf(mark.series, theme), 1, Qt::DotLine));
        line->point1->setCoords(mark.at, mark.at);
        auto* label = new QCPItemText(this);
        label->setText(display_.text(mark.label));
        label->setFont(display_.font(11));
        label->setColor(theme.muted);
        label->setPadding({4, 2, 4, 2});
        if (mark.along == Qt::Horizontal) {
            line->point2->setCoords(mark.at + 1, mark.at);
            label->setPositionAlignment(Qt::AlignLeft | Qt::AlignTop);
            label->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
            label->position->setTypeY(QCPItemPosition::ptPlotCoords);
            label->position->setCoords(0, mark.at);
        } else {
            line->point2->setCoords(mark.at, mark.at + 1);
            label->setPositionAlignment(Qt::AlignRight | Qt::AlignBottom);
            label->position->setTypeX(QCPItemPosition::ptPlotCoords);
            label->position->setTypeY(QCPItemPosition::ptAxisRectRatio);
            label->position->setCoords(mark.at, 1);
        }
    }

    void addSeries(Count index, const Theme& theme) {
        const PlotSeries& series = data_.series[index];
        const QColor color = colorOf(index, theme);
        QList<double> keys;
        QList<double> values;
        const double barPitch = barGroupWidth / static_cast<double>(data_.series.size());
        const double barOffset = (barPitch * (static_cast<double>(index) + 0.5)) - (barGroupWidth / 2);
        for (const QPointF& point : series.points) {
            keys << (data_.bars ? point.x() + barOffset : point.x());
            values << point.y();
        }
        if (data_.bars) {
            auto* bars = new QCPBars(xAxis, yAxis);
            bars->setData(keys, values);
            bars->setWidth(barPitch * 0.94);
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

    /// Shows the value of each series at the point nearest to the pointer.
    void showTooltip(const QMouseEvent* event) {
        QString title;
        QStringList lines;
        for (const PlotSeries& series : data_.series) {
            if (!series.points.empty()) {
                const QPointF point = std::ranges::min(series.points, {}, [&](const QPointF& each) {
                    return std::abs(xAxis->coordToPixel(each.x()) - event->position().x());
                });
                title = textOf(data_.x, point.x(), display_);
                const QString value =
                    std::isnan(point.y()) ? QStringLiteral("–") : textOf(data_.y, point.y(), display_);
                lines << (series.name.empty() ? value : display_.text(series.name) + ": " + value);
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
