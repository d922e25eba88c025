#include "core/plan/names.h"
#include "tests/support/designs.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <ranges>

namespace fp::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string family(const char* kind, Count radix, const std::string& more = "") {
    return fmt::format(R"("switch": {{"radix": {}}}, "topology": {{"kind": "{}", {}}})", radix, kind, more);
}

std::array<Count, 3> counts(const Plan& plan, LinkClass one, LinkClass other) {
    return {plan.switches(), linksOf(plan, one), linksOf(plan, other)};
}

TEST(Dragonfly, BalancedCountsAreThePapers) {
    EXPECT_THAT(counts(planOf(72, family("dragonfly", 7)), LinkClass::Local, LinkClass::Global),
                ElementsAre(36, 54, 36));
    EXPECT_THAT(counts(planOf(400, family("dragonfly", 64)), LinkClass::Local, LinkClass::Global),
                ElementsAre(32, 496, 0));
}

TEST(Dragonfly, EveryPairOfGroupsIsJoinedWithinOneLink) {
    for (const Count perGroup : {3, 4, 5}) {
        for (Count groups = 2; groups <= (3 * perGroup) + 1; ++groups) {
            const Plan plan = planOf(
                groups,
                family("dragonfly", 12,
                       fmt::format(R"("switches_per_group": {}, "global_ports": 3, "groups": {})", perGroup, groups)));
            std::map<std::pair<Count, Count>, Count> pairs;
            for (const auto& [ends, links] : bundlesOf(plan, LinkClass::Global)) {
                pairs[{plan.wiring.devices[ends.first].group, plan.wiring.devices[ends.second].group}] += links;
            }
            const auto [least, most] = std::ranges::minmax(pairs | std::views::values);
            EXPECT_EQ(std::ssize(pairs), groups * (groups - 1) / 2);
            EXPECT_LE(most - least, 1);
            EXPECT_EQ(linksOf(plan, LinkClass::Global), groups * perGroup * 3 / 2);
        }
    }
}

TEST(Dragonfly, LinksAPairCanBeChosen) {
    EXPECT_EQ(linksOf(planOf(72, family("dragonfly", 11, R"("links_per_group_pair": 2)")), LinkClass::Global), 2 * 6);
    EXPECT_EQ(
        errorOf(designJson(72, family("dragonfly", 11, R"("links_per_group_pair": 7)"))).fixes.at(0).label.render(),
        "Set Links a pair to 6");
}

TEST(Dragonfly, TooManyHostsOffersTheMostThatFit) {
    EXPECT_EQ(errorOf(designJson(73, family("dragonfly", 7))).fixes.back().label.render(), "Use 72 nodes");
}

TEST(Torus, WraparoundLinksAreTheirOwnClass) {
    const auto torus = [](Count nodes, const char* dims) {
        return counts(planOf(nodes, family("torus", 8, fmt::format(R"("sizing": "textbook", "dims": {})", dims))),
                      LinkClass::Neighbor, LinkClass::Wraparound);
    };
    EXPECT_THAT(torus(64, "[8, 8]"), ElementsAre(64, 112, 16));
    EXPECT_THAT(torus(24, "[4, 3, 2]"), ElementsAre(24, 46, 26));
    EXPECT_THAT(torus(25, "\"5 x 5 x 1\""), ElementsAre(25, 40, 10));
}

TEST(Torus, LinksJoinNeighborsOnly) {
    const Plan plan = planOf(12, family("torus", 8, R"("sizing": "textbook", "dims": [4, 3])"));
    std::vector<std::string> peers;
    for (const Link& link : plan.wiring.links) {
        if (link.linkClass > LinkClass::Management && (link.a == DeviceId(12) || link.b == DeviceId(12))) {
            peers.push_back(shortDeviceName(plan, link.a == DeviceId(12) ? link.b : link.a));
        }
    }
    EXPECT_THAT(peers, ElementsAre("router2x1", "router4x1", "router1x2", "router1x3"));
}

TEST(Torus, CompactTakesEvenExtentsAndSharesThePorts) {
    const Plan plan = planOf(1153, family("torus", 36));
    EXPECT_EQ(plan.sizing.fabrics[FabricId(0)].facts().title.render(), "Torus of 5 × 4 × 4");
    EXPECT_EQ(linksOf(plan, LinkClass::Neighbor) + linksOf(plan, LinkClass::Wraparound), 80 * 3 * 3);
    EXPECT_EQ(planOf(1152, family("torus", 36, R"("dimensions": 2)")).fabrics[FabricId(0)].facts().title.render(),
              "Torus of 8 × 8");
}

TEST(Torus, HostsSpreadOverALargeOne) {
    std::map<DeviceId, Count> hosts;
    for (const auto& [ends, links] :
         bundlesOf(planOf(1024, family("torus", 64, R"("dims": [8, 8, 8])")), LinkClass::Host)) {
        ++hosts[ends.second];
    }
    EXPECT_THAT(hosts, testing::AllOf(testing::SizeIs(512), testing::Each(testing::Pair(testing::_, 2))));
    EXPECT_THAT(findingOf(planOf(1024, family("torus", 64, R"("dims": [8, 8, 8], "hosts_per_switch": 32)")),
                          FindingCode::IdleRouters)
                    .message.render(),
                HasSubstr("480 of the 512"));
}

TEST(Torus, RefusalsNameTheLimit) {
    EXPECT_THAT(errorOf(designJson(27, family("torus", 6, R"("dims": [3, 3, 3])"))).message.render(),
                HasSubstr("7 ports in all, but has 6"));
    EXPECT_THAT(errorOf(designJson(65, family("torus", 8, R"("sizing": "textbook", "dims": [8, 8])"))).message.render(),
                HasSubstr("holds 64 hosts, not 65"));
    EXPECT_EQ(errorOf(designJson(8, family("torus", 8, R"("dims": [2000000, 2000000, 2000000])"))).code,
              FindingCode::Limit);
}

TEST(Families, WarnOfSettingsThatTheyDoNotRead) {
    EXPECT_THAT(findingOf(planOf(600, family("dragonfly", 64, R"("oversubscription": 2)")), FindingCode::IgnoredSetting)
                    .message.render(),
                HasSubstr("Oversubscription"));
}

} // namespace
} // namespace fp::test
