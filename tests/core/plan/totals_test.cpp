#include "core/plan/totals.h"
#include "tests/support/designs.h"

#include <gmock/gmock.h>

namespace fp::test {
namespace {

/// Returns a plan with everything that `computeTotals` adds taken away again.
Plan cabledPlanOf(const std::string& json) {
    Plan whole = planOf(json);
    return {.sizing = std::move(whole.sizing),
            .wiring = std::move(whole.wiring),
            .layout = std::move(whole.layout),
            .routedLengths = std::move(whole.routedLengths),
            .cabling = std::move(whole.cabling)};
}

const std::string tenNodes = R"({"include_nics": true, "include_racks": true,
    "nodes": [{"count": 10, "model": {"height_u": 2, "kw": 1, "kg": 20}}],
    "fabrics": [{"switch": "qm9700", "placement": "tor", "subnet_manager": "embedded"}]})";

TEST(ComputeTotals, CountsSwitchesLinksNicsAndRacks) {
    Plan plan = cabledPlanOf(tenNodes);
    computeTotals(plan);
    EXPECT_EQ(plan.switches(), 1);
    EXPECT_EQ(linksOf(plan, LinkClass::Host), 10);
    EXPECT_EQ(orderedQuantity(plan, Category::Nic), 10);
    EXPECT_EQ(orderedQuantity(plan, Category::Rack), 1);
}

TEST(ComputeTotals, AddsUpThePowerAndWeightOfARack) {
    Plan plan = cabledPlanOf(tenNodes);
    computeTotals(plan);
    // A QM9700 draws 747 W and weighs 14.8 kg.
    EXPECT_EQ(plan.fabricPower, watts(747) + plan.cabling.optics);
    EXPECT_EQ(plan.totalPower(), watts(10'747) + plan.cabling.switchOptics[RackId(0)]);
    EXPECT_EQ(plan.rackLoad[RackId(0)], Weight::fromUnits(214.8));
}

TEST(ComputeTotals, OrdersOneUfmLicensePerNode) {
    Plan plan = cabledPlanOf(designJson(100, R"("subnet_manager": "ufm")"));
    computeTotals(plan);
    EXPECT_EQ(orderedQuantity(plan, Category::License), 100);
}

} // namespace
} // namespace fp::test
