#include "core/design/field.h"
#include "ui/forms/editor.h"

#include <QMouseEvent>
#include <QSlider>
#include <QStyle>

namespace fp::ui {
namespace {

constexpr int decades = 4;

/// The slider stops at round numbers that are about evenly spaced on a logarithmic scale. Powers of two would fill
/// every leaf at every stop, and leave no port for the subnet manager.
constexpr std::array<Count, 36> stopsInDecade = {10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                                 22, 23, 25, 27, 29, 30, 33, 35, 38, 41, 43, 45,
                                                 47, 50, 53, 55, 59, 63, 66, 70, 75, 81, 85, 90};
constexpr int stopsPerDecade = stopsInDecade.size();

Count nodesAt(int stop) {
    Count nodes = stopsInDecade[stop % stopsPerDecade];
    for (int decade = 0; decade < stop / stopsPerDecade; ++decade) {
        nodes *= 10;
    }
    return nodes;
}

/// On this slider, a press anywhere on the track moves the handle there and starts a drag.
class JumpingSlider final : public QSlider {
public:
    JumpingSlider() : QSlider(Qt::Horizontal) {}

private:
    void mousePressEvent(QMouseEvent* event) override {
        const int handleWidth = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
        const int trackWidth = width() - handleWidth;
        const int pressedX = qRound(event->position().x()) - (handleWidth / 2);
        const int handleX = QStyle::sliderPositionFromValue(0, maximum(), value(), trackWidth);
        if (event->button() == Qt::LeftButton && std::abs(pressedX - handleX) > handleWidth / 2) {
            setSliderDown(true);
            setValue(QStyle::sliderValueFromPosition(0, maximum(), pressedX, trackWidth));
        }
        QSlider::mousePressEvent(event);
    }
};

class NodeSlider final : public Editor {
public:
    explicit NodeSlider(FormContext& form) : Editor(form, Field::NodeCount), slider_(new JumpingSlider) {
        slider_->setRange(0, stopsPerDecade * decades);
        slider_->setPageStep(stopsPerDecade / 4);
        QObject::connect(slider_, &QSlider::sliderPressed, slider_,
                         [this] { drag_ = context().document.newGesture(); });
        QObject::connect(slider_, &QSlider::sliderReleased, slider_, [this] { drag_ = Document::Gesture::None; });
        QObject::connect(slider_, &QSlider::valueChanged, slider_,
                         [this](int stop) { context().edit(field(), nodesAt(stop), drag_); });
    }

    QWidget* widget() override { return slider_; }
    QString label() const override { return {}; }
    bool edits(FieldRef /*where*/) const override { return false; }

    void refresh() override {
        const Count nodes = std::get<Count>(context().value(field()));
        int stop = 0;
        while (stop < slider_->maximum() && nodesAt(stop) < nodes) {
            ++stop;
        }
        const QSignalBlocker blocker(slider_);
        slider_->setValue(stop);
    }

private:
    QSlider* slider_;
    Document::Gesture drag_ = Document::Gesture::None;
};

} // namespace

EditorPtr nodeSlider(FormContext& context) {
    return std::make_unique<NodeSlider>(context);
}

} // namespace fp::ui
