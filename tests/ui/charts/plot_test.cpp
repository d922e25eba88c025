#include "ui/charts/plot.h"

#include <gmock/gmock.h>

namespace fp::test {
namespace {

TEST(PlotAxis, NeverShowsAnOversubscriptionRatioBelowOneToOne) {
    const ui::PlotAxis axis{.unit = ui::PlotAxis::Unit::Ratio};
    const ui::Display display;
    EXPECT_EQ(ui::tickTextOf(axis, 0.5, display).toStdString(), "");
    EXPECT_EQ(ui::tickTextOf(axis, 1, display).toStdString(), "1:1");
    EXPECT_EQ(ui::tickTextOf(axis, 2.5, display).toStdString(), "2.5:1");
    EXPECT_THAT(ui::textOf(axis, 0.37, display).toStdString(), testing::StartsWith("1:1"));
}

} // namespace
} // namespace fp::test
