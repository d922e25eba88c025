// A design that names a catalog system and little else gets the main fabric and the speeds that suit the system.

#include "tests/support/designs.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace fp::test {
namespace {

constexpr FabricId first(0);
constexpr FabricId second(1);

Design systemsOn(std::string_view model, std::string_view fabrics) {
    return designOf(fmt::format(R"({{"nodes": [{{"count": 64, "model": "{}"}}], "fabrics": [{}]}})", model, fabrics));
}

TEST(MainFabricOfASystem, IsOneAtASpeedOfItsComputeNics) {
    EXPECT_EQ(systemsOn("dgx-a100", R"({"speed": "HDR"}, {"speed": "NDR"})").mainFabric(), first);
    EXPECT_EQ(systemsOn("dgx-a100", R"({"speed": "NDR"}, {"speed": "HDR"})").mainFabric(), second);
    const Plan plan = planOf(systemsOn("dgx-h100", R"({"switch": "qm9700"}, {"speed": "800GbE"})"));
    EXPECT_EQ(plan.design().mainFabric(), first);
    EXPECT_EQ(plan.design().hostPorts(first), 512);
    EXPECT_EQ(plan.design().hostPorts(second), 64);
}

TEST(MainFabricOfASystem, DoesNotDependOnNamesOrOnSplitNics) {
    EXPECT_EQ(systemsOn("dgx-a100", R"({"name": "storage"}, {"name": "compute"})").mainFabric(), first);
    EXPECT_EQ(systemsOn("dgx-b300", R"({"speed": "NDR"}, {"speed": "400GbE"})").mainFabric(), first);
}

} // namespace
} // namespace fp::test
