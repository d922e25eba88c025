#include "core/plan/cost_split.h"
#include "ui/charts/chart.h"
#include "ui/support/display.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QHorizontalStackedBarSeries>
#include <QLegendMarker>
#include <QPainter>
#include <QPieSeries>
#include <QStackedBarSeries>
#include <QToolTip>
#include <QVBoxLayout>

namespace fp::ui {
namespace {

struct Slice {
    QString label;
    Money amount;
    QColor color;
};

struct Bar {
    QString label;
    ByMedium<double> values;
    bool lit = true;
};

void styleAxis(QAbstractAxis* axis, const Display& display, bool grid) {
    const Theme& theme = display.theme();
    axis->setLabelsFont(display.font(11));
    axis->setLabelsColor(theme.muted);
    axis->setLineVisible(false);
    axis->setGridLineVisible(grid);
    axis->setGridLineColor(theme.faded(theme.line, 0.6));
    axis->setTruncateLabels(false);
}

/// Round steps from zero, labelled by `format`.
QCategoryAxis* valueAxis(double largest, const std::function<QString(double)>& format) {
    largest = std::max(largest, 3.0);
    double step = std::pow(10, std::floor(std::log10(largest / 3)));
    step *= largest / step > 20 ? 10 : largest / step > 8 ? 5 : largest / step > 4 ? 2 : 1;
    const auto ticks = static_cast<int>(std::ceil(largest / step));
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setStartValue(-1);
    axis->setRange(0, ticks * step);
    for (int tick = 0; tick <= ticks; ++tick) {
        axis->append(format(tick * step), tick * step);
    }
    return axis;
}

class SplitChart final : public Chart {
public:
    explicit SplitChart(ChartKind kind) : kind_(kind), view_(new QChartView(this)) {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(view_);
        view_->setRenderHint(QPainter::Antialiasing);
        view_->setFrameShape(QFrame::NoFrame);
        view_->setFocusPolicy(Qt::NoFocus);
        view_->setContextMenuPolicy(Qt::NoContextMenu);
    }

    void present(const ChartData& source) override {
        display_ = source.display;
        chart_ = new QChart;
        chart_->layout()->setContentsMargins(0, 0, 0, 0);
        chart_->setMargins({0, 8, 22, 2});
        chart_->setBackgroundRoundness(0);
        chart_->setBackgroundBrush(display_.theme().surface);
        chart_->setBackgroundPen(Qt::NoPen);
        chart_->legend()->setFont(display_.font(11));
        chart_->legend()->setLabelColor(display_.theme().text);
        chart_->legend()->layout()->setContentsMargins(0, 0, 0, 0);
        chart_->legend()->setMarkerShape(QLegend::MarkerShapeCircle);
        fill(source, costSplit(source.plan));
        const std::unique_ptr<QChart> old(view_->chart());
        view_->setBackgroundBrush(display_.theme().surface);
        view_->setChart(chart_);
    }

    void paintTo(QPainter& painter, const QRect& area) override { view_->render(&painter, area); }

private:
    void fill(const ChartData& source, const CostSplit& split) {
        std::vector<Slice> slices;
        std::vector<Bar> bars;
        if (kind_ == ChartKind::ByCategory) {
            for (const Category category : ByCategory<Money>::keys()) {
                slices.push_back(
                    {labelText(labelOf(category)), split.byCategory[category], display_.theme().of(category)});
            }
            addRing(slices);
        } else if (kind_ == ChartKind::ByMedium) {
            for (const Medium medium : ByMedium<Money>::keys()) {
                slices.push_back({labelText(labelOf(medium)), split.byMedium[medium], display_.theme().of(medium)});
            }
            addRing(slices);
        } else if (kind_ == ChartKind::ByClass) {
            for (const LinkClass linkClass : ByClass<Money>::keys()) {
                if (split.byClass[linkClass].sum() == Money()) {
                    continue;
                }
                Bar& bar = *bars.insert(bars.begin(), {labelText(labelOf(linkClass)) + "  " +
                                                       display_.roundedMoney(split.byClass[linkClass].sum())});
                for (const Medium medium : ByMedium<Money>::keys()) {
                    bar.values[medium] = split.byClass[linkClass][medium].units();
                }
            }
            addBars(new QHorizontalStackedBarSeries, bars,
                    [this](double amount) { return display_.roundedMoney(Money::fromUnits(amount)); });
        } else {
            for (const auto& [length, cables] : split.cablesByLength) {
                Bar& bar = bars.emplace_back(Bar{numberText(length.units()), {}, isLit(source, length)});
                for (const Medium medium : ByMedium<Money>::keys()) {
                    bar.values[medium] = static_cast<double>(cables[medium]);
                }
            }
            addBars(new QStackedBarSeries, bars, [](double cables) { return numberText(std::llround(cables)); });
        }
    }

    static bool isLit(const ChartData& source, Length length) {
        const auto& lines = source.plan.bom.lines;
        return !source.highlight.active() || std::ranges::any_of(lines, [&](const BomLine& line) {
            return line.length == length && source.highlight.perBomLine[&line - lines.data()] > 0;
        });
    }

    void addRing(const std::vector<Slice>& slices) {
        Money total;
        for (const Slice& slice : slices) {
            total += slice.amount;
        }
        auto* series = new QPieSeries;
        series->setPieSize(0.92);
        series->setHoleSize(0.55);
        for (const Slice& slice : slices) {
            if (slice.amount == Money()) {
                continue;
            }
            const QString part = numberText(Percent{share(slice.amount, total)});
            QPieSlice* piece = series->append((slice.label + "  " + part).toHtmlEscaped(), slice.amount.units());
            piece->setBrush(slice.color);
            piece->setPen(QPen(display_.theme().surface, 1.5));
            connect(piece, &QPieSlice::hovered, this,
                    [tip = tooltip(slice.label, {display_.text(slice.amount), part})](bool over) {
                        QToolTip::showText(QCursor::pos(), over ? tip : QString());
                    });
        }
        chart_->addSeries(series);
        chart_->legend()->setAlignment(Qt::AlignLeft);
        // Attached, a legend gets two fifths of the width at most, and cuts its labels short.
        chart_->legend()->detachFromChart();
        legendRows_ = series->count();
        placeLegend();
    }

    void placeLegend() {
        if (legendRows_ > 0) {
            const int room = std::max(qRound(170 * display_.magnification), width() * 2 / 5);
            const int rows = std::min(height(), qRound(24 * display_.magnification * legendRows_) + 12);
            // A legend drops the rows that do not fit, and has no setting for the gap between them.
            const double size =
                std::clamp(((static_cast<double>(rows) / legendRows_) - 10) / 1.25, 7.5, 11 * display_.magnification);
            chart_->legend()->setFont(drawingFont(size));
            chart_->setMargins({0, 2, room, 2});
            chart_->legend()->setGeometry(width() - room, (height() - rows) / 2.0, room, rows);
        }
    }

    /// An axis gets two fifths of the width at most, and longer labels run out into the margin.
    void makeRoomForLabels() {
        if (kind_ != ChartKind::ByClass || chart_ == nullptr) {
            return;
        }
        auto* names = static_cast<QBarCategoryAxis*>(chart_->axes(Qt::Vertical).front());
        const QFontMetrics metrics(names->labelsFont());
        int widest = 0;
        for (const QString& name : names->categories()) {
            widest = std::max(widest, metrics.horizontalAdvance(name) + 8);
        }
        chart_->setMargins({std::max(0, ((5 * widest) - (2 * width())) / 3), 8, 0, 2});
    }

    void resizeEvent(QResizeEvent* /*event*/) override {
        placeLegend();
        makeRoomForLabels();
    }

    void addBars(QAbstractBarSeries* series, const std::vector<Bar>& bars,
                 const std::function<QString(double)>& format) {
        const Theme& theme = display_.theme();
        const bool upright = kind_ == ChartKind::ByLength;
        auto* labels = new QBarCategoryAxis;
        double largest = 0;
        for (const Bar& bar : bars) {
            labels->append(bar.label);
            largest = std::max(largest, bar.values.sum());
        }
        for (const Medium medium : ByMedium<Money>::keys()) {
            if (std::ranges::all_of(bars, [&](const Bar& bar) { return bar.values[medium] == 0; })) {
                continue;
            }
            auto* set = new QBarSet(labelText(labelOf(medium)));
            set->setColor(theme.of(medium));
            set->setBorderColor(Qt::transparent);
            set->setSelectedColor(theme.faded(theme.of(medium)));
            for (const Bar& bar : bars) {
                set->append(bar.values[medium]);
                set->setBarSelected(set->count() - 1, !bar.lit);
            }
            connect(set, &QBarSet::hovered, this, [set, format](bool over, int index) {
                QToolTip::showText(QCursor::pos(), over ? tooltip(set->label(), {format(set->at(index))}) : QString());
            });
            series->append(set);
        }
        series->setBarWidth(bars.size() < 3 ? 0.4 : 0.66);
        chart_->addSeries(series);
        QCategoryAxis* values = valueAxis(largest, format);
        const double top = values->max();
        chart_->addAxis(labels, upright ? Qt::AlignBottom : Qt::AlignLeft);
        chart_->addAxis(values, upright ? Qt::AlignLeft : Qt::AlignBottom);
        series->attachAxis(labels);
        series->attachAxis(values);
        values->setRange(0, top);
        styleAxis(labels, display_, false);
        styleAxis(values, display_, true);
        // A lying bar has its amount in its label.
        values->setVisible(upright);
        chart_->legend()->setAlignment(Qt::AlignBottom);
        chart_->legend()->setVisible(upright);
        makeRoomForLabels();
    }

    ChartKind kind_;
    Display display_;
    QChartView* view_;
    QChart* chart_ = nullptr;
    int legendRows_ = 0;
};

} // namespace

Chart* newSplitChart(ChartKind kind) {
    return new SplitChart(kind);
}

} // namespace fp::ui
