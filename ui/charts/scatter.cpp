#include "ui/charts/scatter.h"

#include "ui/charts/custom_plot.h"

namespace fp::ui {
namespace {

using Shape = QCPScatterStyle;

constexpr double reach = 9;

/// Shape as well as colour tells the series apart.
QCPScatterStyle styleOf(Count series, const QColor& fill, double size) {
    constexpr std::array shapes = {Shape::ssCircle, Shape::ssDiamond, Shape::ssTriangle, Shape::ssSquare};
    const auto shape = shapes[series % shapes.size()];
    return {shape, QPen(fill, 0.5), fill,
            size * (shape == Shape::ssDiamond  ? 1.25
                    : shape == Shape::ssSquare ? 0.85
                                               : 1)};
}

QColor colorOf(Count series, const Theme& theme) {
    constexpr auto colors =
        std::to_array<QRgb>({0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0x8C6D31, 0x56B4E9, 0x7B5CD6, 0xD55E00});
    const QColor color(colors[series % colors.size()]);
    return theme.dark ? color.lighter(125) : color;
}

QCPGraph* addDots(QCustomPlot& plot, const std::vector<QPointF>& points, const QCPScatterStyle& style) {
    QList<double> keys;
    QList<double> values;
    for (const QPointF& point : points) {
        keys << point.x();
        values << point.y();
    }
    QCPGraph* graph = plot.addGraph();
    graph->setData(keys, values);
    graph->setLineStyle(QCPGraph::lsNone);
    graph->setScatterStyle(style);
    graph->setAdaptiveSampling(false);
    return graph;
}

} // namespace

Scatter::Scatter() : plot_(new QCustomPlot) {
    setFocusPolicy(Qt::StrongFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plot_);
    plot_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->setAutoAddPlottableToLegend(false);
    plot_->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    placeLegendInRow(*plot_, 0);
    connect(plot_, &QCustomPlot::mouseWheel, this, [this] { movedByUser_ = true; });
    connect(plot_, &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) {
        movedByUser_ = movedByUser_ || event->buttons().testFlag(Qt::LeftButton);
        const auto point = event->buttons() == Qt::NoButton ? pointAt(event->position()) : std::nullopt;
        plot_->setCursor(point ? Qt::PointingHandCursor : Qt::ArrowCursor);
        QToolTip::showText(event->globalPosition().toPoint(), point ? tip(*point) : QString(), plot_);
    });
    connect(plot_, &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        setFocus();
        if (const auto point = pointAt(event->position())) {
            picked(*point);
        }
    });
    connect(plot_, &QCustomPlot::mouseDoubleClick, this, [this](const QMouseEvent* event) {
        const auto point = pointAt(event->position());
        point ? taken(*point) : frameFront();
    });
}

QWidget* Scatter::surface() const {
    return plot_;
}

void Scatter::present(ScatterData shown, const Display& display) {
    shown_ = std::move(shown);
    display_ = display;
    plot_->clearPlottables();
    plot_->clearItems();
    styleAxes(*plot_, display);
    styleLegend(*plot_, display);
    for (const auto& [axis, described] : {std::pair(plot_->xAxis, shown_.x), std::pair(plot_->yAxis, shown_.y)}) {
        axis->setLabel(display.text(described.label));
        axis->setTicker(QSharedPointer<FormattedTicker>::create(
            [of = described, display](double tick) { return textOf(of, tick, display); }));
    }
    addPoints();
    addMarks();
    movedByUser_ ? plot_->replot(QCustomPlot::rpQueuedReplot) : frameFront();
}

void Scatter::addPoints() {
    const Theme& theme = display_.theme();
    const double scale = display_.magnification;
    std::vector<std::vector<QPointF>> all(shown_.series.size());
    std::vector<std::vector<QPointF>> best(shown_.series.size());
    std::vector<QPointF> outside;
    std::vector<QPointF> line;
    for (const ScatterPoint& point : shown_.points) {
        (point.withinLimits ? all[point.series] : outside).push_back(point.at);
    }
    for (const Count index : shown_.front) {
        best[shown_.points[index].series].push_back(line.emplace_back(shown_.points[index].at));
    }
    addDots(*plot_, outside, styleOf(0, theme.faded(theme.muted, 0.2), scale * 3));
    for (Count series = 0; series < std::ssize(all); ++series) {
        addDots(*plot_, all[series], styleOf(series, theme.faded(colorOf(series, theme), 0.4), scale * 4.5));
    }
    // Steps, since there is no design between two on the front.
    QCPGraph* front = addDots(*plot_, line, {});
    front->setLineStyle(line.size() > 1 && line.front().x() > line.back().x() ? QCPGraph::lsStepRight
                                                                              : QCPGraph::lsStepLeft);
    front->setPen(QPen(theme.muted, 1.2));
    for (Count series = 0; series < std::ssize(all); ++series) {
        QCPGraph* graph = addDots(*plot_, best[series], styleOf(series, colorOf(series, theme), scale * 8));
        graph->setName(display_.text(shown_.series[series]));
        if (!all[series].empty()) {
            graph->addToLegend();
        }
    }
    plot_->legend->setVisible(plot_->legend->itemCount() > 0);
}

void Scatter::addMarks() {
    const Theme& theme = display_.theme();
    if (shown_.current) {
        addDots(*plot_, {*shown_.current},
                {Shape::ssPlus, QPen(theme.text, 2), Qt::NoBrush, display_.magnification * 13});
        auto* label = new QCPItemText(plot_);
        label->position->setCoords(*shown_.current);
        label->setPositionAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        label->setPadding({0, 0, 0, qRound(display_.magnification * 9)});
        label->setText(labelText(Message::tr("Current")));
        label->setFont(display_.font(11, QFont::DemiBold));
        label->setColor(theme.text);
    }
    if (shown_.picked) {
        addDots(*plot_, {shown_.points[*shown_.picked].at},
                {Shape::ssCircle, QPen(theme.accent, 2), Qt::NoBrush, display_.magnification * 18});
    }
}

void Scatter::frameFront() {
    movedByUser_ = false;
    std::vector<QPointF> points;
    for (const Count index : shown_.front) {
        points.push_back(shown_.points[index].at);
    }
    if (shown_.current) {
        points.push_back(*shown_.current);
    }
    // A front of a point or two would make a frame that shows nothing of the rest.
    for (const ScatterPoint& point : shown_.front.size() < 3 ? shown_.points : std::vector<ScatterPoint>()) {
        if (!shown_.current || (point.at.x() < 1.5 * shown_.current->x() && point.at.y() < 1.5 * shown_.current->y())) {
            points.push_back(point.at);
        }
    }
    if (points.empty()) {
        points.emplace_back(1, 1);
    }
    const auto [left, right] = std::ranges::minmax(points, {}, &QPointF::x);
    const double top = std::ranges::max(points, {}, &QPointF::y).y();
    const double room = std::max({(right.x() - left.x()) * 0.08, right.x() * 0.04, 1e-3});
    plot_->xAxis->setRange(left.x() - room, right.x() + (1.5 * room));
    plot_->yAxis->setRange(0, std::max(1e-3, top * 1.14));
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

QPoint Scatter::placeOf(Count point) const {
    const QPointF at = shown_.points[point].at;
    return QPointF(plot_->xAxis->coordToPixel(at.x()), plot_->yAxis->coordToPixel(at.y())).toPoint();
}

/// The front's points are drawn on top, so they are found first.
std::optional<Count> Scatter::pointAt(QPointF place) const {
    std::optional<Count> nearest;
    double least = display_.magnification * reach;
    const auto consider = [&](Count point) {
        if (const double away = QLineF(placeOf(point), place).length(); away < least) {
            least = away;
            nearest = point;
        }
    };
    std::ranges::for_each(shown_.front, consider);
    const bool onFront = nearest && least < display_.magnification * 6;
    for (Count point = 0; !onFront && point < std::ssize(shown_.points); ++point) {
        consider(point);
    }
    return nearest;
}

void Scatter::keyPressEvent(QKeyEvent* event) {
    const std::vector<Count>& front = shown_.front;
    const int key = event->key();
    if ((key == Qt::Key_Left || key == Qt::Key_Right) && !front.empty()) {
        const Count at = std::ranges::find(front, shown_.picked.value_or(-1)) - front.begin();
        const bool rising = shown_.points[front.front()].at.x() <= shown_.points[front.back()].at.x();
        const Count step = (key == Qt::Key_Right) == rising ? 1 : -1;
        picked(front[at == std::ssize(front) ? 0 : std::clamp<Count>(at + step, 0, std::ssize(front) - 1)]);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && shown_.picked) {
        taken(*shown_.picked);
    } else if (key == Qt::Key_0) {
        frameFront();
    } else {
        event->ignore();
    }
}

void Scatter::paintTo(QPainter& painter, const QRect& area) {
    paintAsVectors(*plot_, painter, area);
}

} // namespace fp::ui
