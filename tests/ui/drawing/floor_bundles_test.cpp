#include "tests/support/designs.h"
#include "ui/drawing/floor_bundles.h"

#include <gmock/gmock.h>

namespace fp::test {
namespace {

TEST(FloorBundles, CountTheCablesThatPassEachPlace) {
    const Plan plan = planOf(256, R"("speed": "400GbE")");
    const ui::FloorBundles bundles(plan, Highlight());
    std::vector<Count> along;
    for (Count slot = 0; slot < 9; ++slot) {
        along.push_back(bundles.along(Medium::Aoc, 0, slot));
    }
    EXPECT_THAT(along, testing::ElementsAre(32, 64, 96, 128, 128, 96, 64, 32, 0));
    EXPECT_EQ(bundles.across(Medium::Aoc, 0, 4), 256);
    EXPECT_EQ(bundles.inside(RackId(0))[Medium::Dac], 32);
}

} // namespace
} // namespace fp::test
