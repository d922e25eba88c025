#include "ui/views/flow_layout.h"

#include <QWidget>

#include <gtest/gtest.h>

namespace fp::test {
namespace {

/// A row of three controls, each 100 by 20 pixels, with gaps of 10. The last one is aligned to the right.
class FlowLayoutRow : public testing::Test {
protected:
    FlowLayoutRow() {
        first = addControl();
        second = addControl();
        layout->alignRemainingRight();
        third = addControl();
    }

    QWidget* addControl() {
        auto* control = new QWidget(&row);
        control->setFixedSize(100, 20);
        layout->addWidget(control);
        return control;
    }

    QWidget row;
    ui::FlowLayout* layout = new ui::FlowLayout(10, &row);
    QWidget* first = nullptr;
    QWidget* second = nullptr;
    QWidget* third = nullptr;
};

TEST_F(FlowLayoutRow, PrefersOneLineButNeedsNoWidth) {
    EXPECT_EQ(layout->sizeHint(), QSize(320, 20));
    EXPECT_EQ(layout->minimumSize(), QSize(0, 20));
}

TEST_F(FlowLayoutRow, StartsANewLineWhenAControlDoesNotFit) {
    EXPECT_EQ(layout->heightForWidth(320), 20);
    EXPECT_EQ(layout->heightForWidth(319), 44);
    EXPECT_EQ(layout->heightForWidth(50), 68);
    layout->setGeometry(QRect(0, 0, 300, 44));
    EXPECT_EQ(first->pos(), QPoint(0, 0));
    EXPECT_EQ(second->pos(), QPoint(110, 0));
    EXPECT_EQ(third->pos(), QPoint(200, 24));
}

TEST_F(FlowLayoutRow, LeavesNoSpaceForAHiddenControl) {
    first->hide();
    layout->setGeometry(QRect(0, 0, 300, 20));
    EXPECT_EQ(second->pos(), QPoint(0, 0));
    EXPECT_EQ(third->pos(), QPoint(200, 0));
}

} // namespace
} // namespace fp::test
