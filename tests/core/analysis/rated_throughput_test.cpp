#include "core/analysis/rated_throughput.h"
#include "tests/support/designs.h"

#include <gmock/gmock.h>

namespace fp::test {
namespace {

constexpr FabricId mainFabric(0);

Plan smallDragonfly(const std::string& speed) {
    return planOf(72, R"("switch": {"radix": 7}, "topology": "dragonfly", "speed": ")" + speed + '"');
}

RatedNetwork ratingOf(const Plan& plan, const RatingBasis& basis = {}) {
    return rateThroughput(networkOf(plan, mainFabric), basis, std::nullopt);
}

TEST(HardwareRouting, OnEthernetIsAdaptiveOnlyForTheDragonflies) {
    const auto routingOf = [](const std::string& family) {
        return hardwareRoutingOf(planOf(6000, R"("speed": "400GbE", "topology": ")" + family + '"'), mainFabric);
    };
    EXPECT_EQ(routingOf("dragonfly"), RoutingRule::Adaptive);
    EXPECT_EQ(routingOf("dragonfly-plus"), RoutingRule::Adaptive);
    EXPECT_EQ(routingOf("fat-tree"), RoutingRule::Minimal);
    EXPECT_EQ(routingOf("hyperx"), RoutingRule::Minimal);
}

TEST(HardwareRouting, GivesFrontierHalfOfItsUniformThroughput) {
    const Plan plan = planOf(R"({"nodes": [{"count": 9472, "ports": {"compute": 4}}], "fabrics": [{"speed": "200GbE",
        "switch": {"radix": 64}, "placement": "eor", "topology": {"kind": "dragonfly", "hosts_per_switch": 16,
        "switches_per_group": 32, "global_ports": 16, "groups": 74, "links_per_group_pair": 4}}]})");
    // Uniform traffic gets 74 × 4 / 512 of line rate, and a detour takes two global hops instead of one.
    const RatedThroughput rated = ratingOf(plan).throughput;
    EXPECT_EQ(rated.routing, RoutingRule::Adaptive);
    EXPECT_NEAR(rated.value, 74.0 * 4 / 512 / 2, 1e-6);
}

TEST(HardwareRouting, TakesDetoursOnAnEthernetDragonflyButNotUnderOpenSm) {
    const Plan ethernet = smallDragonfly("200GbE");
    // Valiant's algorithm alone gives 9/17, and no routing exceeds 9/16 under group shift.
    EXPECT_THAT(ratingOf(ethernet).throughput.value, testing::AllOf(testing::Ge(0.528), testing::Le(9.0 / 16)));
    EXPECT_NEAR(ratingOf(ethernet, {.routing = RoutingRule::Minimal}).throughput.value, 1.0 / 8, 1e-9);
    EXPECT_NEAR(ratingOf(smallDragonfly("NDR")).throughput.value, 1.0 / 8, 1e-9);
}

TEST(HardwareRouting, TheBoundOnDetoursMatchesRoutingThemUnderGroupShift) {
    const Plan plan = smallDragonfly("200GbE");
    const Network network = networkOf(plan, mainFabric);
    const Traffic shift = trafficOf(network, Pattern::GroupShift);
    const Throughput uniform = throughputOf(network, trafficOf(network, Pattern::Uniform), {});
    EXPECT_NEAR(throughputWithDetours(network, shift, throughputOf(network, shift, {}), uniform).value,
                throughputOf(network, shift, {.rule = RoutingRule::Adaptive, .balancingVisits = 0}).value, 1e-3);
    EXPECT_THAT(ratingOf(plan).uniformLoads.value()[ArcId(0)], testing::DoubleNear(uniform.loads[ArcId(0)], 1e-9));
}

} // namespace
} // namespace fp::test
