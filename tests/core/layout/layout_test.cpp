#include "core/routing/route.h"
#include "tests/support/designs.h"

#include <gmock/gmock.h>

namespace fp::test {
namespace {

using testing::HasSubstr;

Count perRack(const Plan& plan) {
    return plan.sizing.groups[GroupId(0)].fill.perRack;
}

Length longest(const Plan& plan, LinkClass linkClass) {
    Length most;
    for (const LinkId id : plan.wiring.links.ids()) {
        if (plan.wiring.links[id].linkClass == linkClass) {
            most = std::max(most, plan.routedLengths[id]);
        }
    }
    return most;
}

TEST(RackFill, FollowsHeightPowerAndWholeLeaves) {
    EXPECT_EQ(perRack(planOf(500)), 32);
    EXPECT_EQ(perRack(planOf(500, R"("placement": "eor")")), 42);
    EXPECT_EQ(perRack(planOf(500, R"("placement": "eor")", R"("floor": {"rack": "19in-48u"})")), 48);
    EXPECT_EQ(perRack(planOf(500, R"("placement": "eor")", R"("floor": {"rack": "orv3"})")), 44);
    EXPECT_EQ(perRack(planOf(500, R"("placement": "eor")", R"("floor": {"rack": "orw"})")), 80);
    EXPECT_EQ(perRack(planOf(500, R"("placement": "bay")", R"("floor": {"rack": "orw"})")), 64);
    EXPECT_EQ(perRack(planOf(500, R"("placement": "eor")", R"("floor": {"rack_kw": 12})")), 20);
}

TEST(RackFill, TooTallIsAnErrorAndTooHotAWarning) {
    EXPECT_THAT(
        errorOf(R"({"nodes": [{"count": 100, "per_rack": 41}], "fabrics": [{"placement": "tor"}]})").message.render(),
        HasSubstr("take 43U, but the rack has 42U. At most 40 fit"));
    const Plan hot =
        planOf(R"({"nodes": [{"count": 100, "per_rack": 32}], "fabrics": [{}], "floor": {"rack_kw": 15}})");
    const Finding& finding = findingOf(hot, FindingCode::RackPower);
    EXPECT_EQ(std::get<SelectedRacks>(finding.subject).racks.size(), 3U);
    for (const Fix& fix : finding.fixes) {
        EXPECT_THAT(codesOf(planOf(edited(hot.design, fix.edits)), Severity::Warning), testing::IsEmpty());
    }
}

TEST(RackFill, ADeviceOverTheLimitGetsARackToItself) {
    const Plan plan = planOf(4001, R"("spine_switch": {"radix": 2048, "director": true})");
    EXPECT_EQ(plan.layout.networkRacks(), 2);
    EXPECT_EQ(std::get<SelectedRacks>(findingOf(plan, FindingCode::RackPower).subject).racks.size(), 2U);
}

TEST(Placement, TopOfRackIsAtTheTopAndABayAtMidHeight) {
    const DeviceId firstLeaf(200);
    const Plan top = planOf(200);
    const Plan bay = planOf(200, R"("placement": "bay")");
    EXPECT_EQ(top.layout.positions[firstLeaf].unit(), 42);
    EXPECT_EQ(bay.layout.positions[firstLeaf].unit(), 21);
    EXPECT_LT(longest(bay, LinkClass::Host) * 3, longest(top, LinkClass::Host) * 2);
}

TEST(Placement, EndOfRowLeavesStandPastTheLastComputeRackOfTheirHostsRow) {
    const Plan plan = planOf(
        R"({"nodes": [{"count": 960, "per_rack": 32}], "fabrics": [{"placement": "eor"}], "floor": {"racks_per_row": 12}})");
    EXPECT_EQ(plan.layout.rows, 3);
    for (const Link& link : plan.wiring.links) {
        if (link.linkClass == LinkClass::Host) {
            EXPECT_EQ(plan.rackOf(link.b).row, plan.rackOf(link.a).row);
            EXPECT_GT(plan.rackOf(link.b).slot, 12);
        }
    }
}

TEST(Placement, SpinesStandAmidTheirLeavesAndCentralLeavesWithThem) {
    const Plan plan = planOf(1024, "", R"("floor": {"racks_per_row": 32})");
    EXPECT_EQ(plan.rackOf(DeviceId(1024 + 32)).slot, 17);
    const Plan pods = planOf(16384);
    EXPECT_LT(longest(pods, LinkClass::LeafSpine), Length::fromUnits(30));
    EXPECT_LT(longest(planOf(1024, R"("placement": "central")"), LinkClass::LeafSpine), Length::fromUnits(10));
}

TEST(Placement, TheFloorIsAboutSquareAndRowsHoldAtLeastTen) {
    EXPECT_EQ(planOf(320).layout.rows, 1);
    const Layout layout = planOf(32768).layout;
    EXPECT_EQ(layout.racksPerRow, 64);
    EXPECT_EQ(layout.rows, 16);
}

TEST(Routes, FollowTheThreeRules) {
    const Plan plan = planOf(
        R"({"nodes": [{"count": 40, "per_rack": 10}], "fabrics": [{"speed": "100GbE"}], "floor": {"racks_per_row": 2}})");
    const auto millimeters = [&](Floor floor, Count from, Count to) {
        return routeBetween(plan.layout, floor, DeviceId(from), DeviceId(to)).length(floor.slack).steps();
    };
    EXPECT_EQ(millimeters({}, 0, 9), 1036);                     // (9 × 44.45 + 500) × 1.15
    EXPECT_EQ(millimeters({}, 0, 10), 6440);                    // (600 + 5,000) × 1.15
    EXPECT_EQ(millimeters({}, 0, 20), 9200);                    // (600 + 2,400 + 5,000) × 1.15
    EXPECT_EQ(millimeters({.sidePassage = true}, 0, 12), 1368); // (2 × 44.45 + 500 + 600) × 1.15
    EXPECT_EQ(millimeters({.rise = Length(), .slack = 1}, 0, 30), 2400);
}

} // namespace
} // namespace fp::test
