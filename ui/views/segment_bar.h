#pragma once

#include "core/plan/link_details.h"
#include "ui/support/display.h"

#include <QWidget>

class QLabel;

namespace fp::ui {

/// One link: the stretches of its length, to scale, and the parts that carry it.
class SegmentBar : public QWidget {
public:
    SegmentBar();

    /// With no valid link it says how to pick one.
    void present(const Plan& plan, LinkId link, const Display& display);

private:
    void paintEvent(QPaintEvent* event) override;

    QWidget* bar_;
    QLabel* sum_;
    QLabel* parts_;
    Display display_;
    std::vector<Segment> segments_;
    Medium medium_ = Medium::Dac;
};

/// "Up to the tray 2.5 m + ... = 12.1 m, ordered as 15 m"
Message lengthSum(const Plan& plan, LinkId link);

} // namespace fp::ui
