#include "core/design/field.h"
#include "tests/support/designs.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <bit>
#include <set>

namespace fp::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

/// Plans a fat-tree with end-of-row leaves. `topology` adds keys to the topology, and `more` adds keys to the fabric.
Plan tree(Count nodes, Count radix, const std::string& topology = "", const std::string& more = "") {
    return planOf(nodes, fmt::format(R"("placement": "eor", "switch": {{"radix": {}}}, "topology": {{{}}}, {})", radix,
                                     topology, more));
}

/// Returns the numbers of leaves, spines and core switches.
std::array<Count, 3> tiers(const Plan& plan) {
    return {switchesOf(plan, Role::Leaf), switchesOf(plan, Role::Spine), switchesOf(plan, Role::Core)};
}

/// Returns the distinct numbers of parallel links between two switches.
std::set<Count> bundleSizes(const Plan& plan, LinkClass linkClass) {
    std::set<Count> sizes;
    for (const auto& [ends, size] : bundlesOf(plan, linkClass)) {
        sizes.insert(size);
    }
    return sizes;
}

double ratioOf(const Plan& plan) {
    return plan.sizing.fabrics[FabricId(0)].facts().ratio.value;
}

const std::string textbook = R"("sizing": "textbook")";

TEST(FatTree, CompactSizingGivesVendorsPublishedCounts) {
    EXPECT_THAT(tiers(tree(512, 64)), ElementsAre(16, 8, 0));
    EXPECT_THAT(tiers(tree(2048, 64)), ElementsAre(64, 32, 0));
    EXPECT_THAT(tiers(tree(4096, 64)), ElementsAre(128, 128, 64));
    EXPECT_THAT(tiers(tree(8192, 64)), ElementsAre(256, 256, 128));
    EXPECT_THAT(tiers(tree(16384, 64)), ElementsAre(512, 512, 256));
    EXPECT_THAT(tiers(tree(576, 144)), ElementsAre(8, 4, 0));
    EXPECT_THAT(tiers(tree(2304, 144)), ElementsAre(32, 18, 0));
    EXPECT_THAT(tiers(tree(10368, 144)), ElementsAre(144, 72, 0));
}

/// Tries every two-tier tree whose uplinks divide equally among its spines. It returns the minimum number of switches
/// and, with those, of links.
std::optional<std::pair<Count, Count>> bestTwoTiers(Count hosts, Count radix, Ratio ratio) {
    std::optional<std::pair<Count, Count>> best;
    for (Count down = 1; down < radix; ++down) {
        for (Count up = ratio.uplinksFor(down); down + up <= radix; ++up) {
            for (Count spines = 1; spines <= up; ++spines) {
                const Count leaves = ceilDiv(hosts, down);
                const std::pair found(leaves + spines, leaves * up);
                if (up % spines == 0 && leaves * up / spines <= radix) {
                    best = std::min(best.value_or(found), found);
                }
            }
        }
    }
    return best;
}

TEST(FatTree, TwoTiersMatchAnExhaustiveSearch) {
    for (const Count radix : {7, 16, 36}) {
        for (const Ratio ratio : {Ratio(1, 1), Ratio(3, 2), Ratio(3, 1), Ratio(1, 2)}) {
            for (Count hosts = radix + 1;; hosts += 1 + (hosts / 20)) {
                const auto best = bestTwoTiers(hosts, radix, ratio);
                if (!best) {
                    break;
                }
                const Plan plan = tree(hosts, radix, fmt::format(R"("oversubscription": "{}")", ratio.text()));
                EXPECT_EQ(std::pair(plan.switches(), linksOf(plan, LinkClass::LeafSpine)), *best)
                    << hosts << " on " << radix << " at " << ratio.text();
            }
        }
    }
}

TEST(FatTree, ThreeTiersNeedNoMoreSwitchesThanFullPods) {
    for (Count hosts = 129; hosts <= 1024; hosts += 13) {
        const Count pods = ceilDiv(hosts, 64);
        const Count cores = 8 * static_cast<Count>(std::bit_ceil(static_cast<std::uint64_t>(ceilDiv(pods, 2))));
        const Plan plan = tree(hosts, 16);
        EXPECT_LE(plan.switches(), (16 * pods) + cores) << hosts;
        EXPECT_LE(ratioOf(plan), 1) << hosts;
        EXPECT_EQ(bundleSizes(plan, LinkClass::SpineCore).size(), 1U) << hosts;
    }
}

TEST(FatTree, TextbookSizingFollowsThePublishedFormulas) {
    EXPECT_THAT(tiers(tree(64, 64, textbook)), ElementsAre(1, 0, 0));
    EXPECT_THAT(tiers(tree(128, 64, textbook)), ElementsAre(4, 32, 0));
    EXPECT_THAT(tiers(tree(16, 4, textbook)), ElementsAre(8, 8, 4));
    EXPECT_THAT(tiers(tree(2049, 64, textbook)), ElementsAre(2048, 2048, 1024));
    EXPECT_EQ(errorOf(designJson(17, R"("switch": {"radix": 4}, "topology": {"sizing": "textbook"})")).code,
              FindingCode::TooManyHosts);
}

TEST(FatTree, TextbookSizingReportsAMissedRatio) {
    const Plan rounded = tree(1000, 64, textbook + R"(, "oversubscription": 2)");
    EXPECT_DOUBLE_EQ(ratioOf(rounded), 43.0 / 21);
    EXPECT_THAT(findingOf(rounded, FindingCode::RatioRounded).message.render(), HasSubstr("2.05:1"));
    EXPECT_THAT(codesOf(tree(100, 8, textbook + R"(, "oversubscription": 3)"), Severity::Warning),
                Contains(FindingCode::RatioIgnored));
}

TEST(FatTree, ATopOfRackLeafServesOnlyItsRack) {
    const Plan plan = planOf(R"({"nodes": [{"count": 330, "per_rack": 16}], "fabrics": [{"placement": "tor"}]})");
    EXPECT_EQ(switchesOf(plan, Role::Leaf), 21);
    for (const Link& link : plan.wiring.links) {
        if (link.linkClass == LinkClass::Host) {
            EXPECT_EQ(plan.layout.positions[link.a].rack, plan.layout.positions[link.b].rack);
        }
    }
}

TEST(FatTree, FixedCountsAreKeptAndTheOthersAreDerived) {
    EXPECT_THAT(tiers(tree(128, 64, R"("min_spines": 4)")), ElementsAre(4, 4, 0));
    EXPECT_THAT(tiers(tree(64, 64, R"("tiers": 2)")), ElementsAre(2, 1, 0));
    EXPECT_THAT(tiers(tree(128, 64, R"("spines": 3)")), ElementsAre(5, 3, 0));
    EXPECT_THAT(tiers(tree(2304, 64, R"("leaf_down": 18, "leaf_up": 18, "leaves_per_pod": 8, "spines_per_pod": 6)")),
                ElementsAre(128, 96, 36));
    EXPECT_THAT(tiers(tree(4096, 64, R"("cores": 128)")), ElementsAre(128, 128, 128));
}

TEST(FatTree, FixedCountsOverrideTheRatioWithAFinding) {
    const Plan plan = tree(3072, 64, R"("tiers": 2)");
    EXPECT_THAT(tiers(plan), ElementsAre(64, 16, 0));
    EXPECT_THAT(findingOf(plan, FindingCode::RatioOverridden).message.render(),
                AllOf(HasSubstr("3:1"), HasSubstr("1:1")));
    EXPECT_DOUBLE_EQ(ratioOf(tree(480, 64, R"("leaf_down": 48)")), 3);
}

TEST(FatTree, UplinksThatDoNotDivideAreSpreadEvenlyWithAWarning) {
    const Plan plan = tree(768, 64, R"("leaf_up": 32, "spines": 12)");
    EXPECT_THAT(bundleSizes(plan, LinkClass::LeafSpine), ElementsAre(2, 3));
    EXPECT_THAT(codesOf(plan, Severity::Warning), Contains(FindingCode::UnevenBundles));
}

TEST(FatTree, ImpossibleCountsAreAnErrorWithAFix) {
    const std::string json = designJson(500, R"("topology": {"leaf_down": 40, "leaf_up": 40})");
    const Finding error = errorOf(json);
    EXPECT_EQ(error.code, FindingCode::TooFewPorts);
    EXPECT_THAT(error.message.render(), AllOf(HasSubstr("80"), HasSubstr("64")));
    EXPECT_EQ(linksOf(planOf(edited(designOf(json), error.fixes.at(0).edits)), LinkClass::Host), 500);
}

TEST(FatTree, DirectorsAreInstalledInNetworkRacksAndSaveATier) {
    const Plan alone = planOf(500, R"("switch": {"radix": 512, "director": true})");
    EXPECT_THAT(tiers(alone), ElementsAre(1, 0, 0));
    EXPECT_TRUE(alone.rackOf(DeviceId(500)).isNetwork());
    const Plan promoted = planOf(4096, R"("switch": {"radix": 2048, "director": true})");
    EXPECT_THAT(tiers(promoted), ElementsAre(128, 2, 0));
    EXPECT_THAT(findingOf(promoted, FindingCode::DirectorAsSpine).message.render(),
                AllOf(HasSubstr("2,048"), HasSubstr("64")));
}

TEST(FatTree, ADirectorIsNeverALeafUnderSpines) {
    for (const char* cause : {R"("topology": {"min_spines": 2})", R"("subnet_manager": {"reserve_ports": true})"}) {
        const Plan plan = planOf(512, R"("switch": {"radix": 512, "director": true}, )" + std::string(cause));
        EXPECT_EQ(plan.modelOf(DeviceId(512)).ports, 64) << cause;
        EXPECT_TRUE(plan.sizing.models[plan.sizing.fabrics[FabricId(0)].spine].director);
    }
}

TEST(FatTree, AnAwkwardFixedCountDoesNotMultiplyTheLeaves) {
    const Plan cores = tree(4096, 64, R"("cores": 65)");
    EXPECT_THAT(tiers(cores), ElementsAre(128, 128, 65));
    EXPECT_THAT(codesOf(cores, Severity::Warning), Contains(FindingCode::UnevenBundles));
    EXPECT_LE(switchesOf(tree(4096, 64, R"("spines": 100)"), Role::Leaf), 160);
    EXPECT_THAT(tiers(tree(4096, 64, R"("min_spines": 64)")), ElementsAre(128, 128, 64));
    const Finding error = errorOf(designJson(4096, R"("placement": "eor", "topology": {"spines": 127})"));
    EXPECT_THAT(error.fixes.at(1).edits, ElementsAre(Edit{{Field::Spines, FabricId(0)}, Count{128}}));
}

TEST(FatTree, EachRailIsSizedForItsOwnPorts) {
    const Plan plan = planOf(
        R"({"nodes": [{"count": 1000}, {"count": 8, "ports": {"compute": 8}}], "fabrics": [{"placement": "eor", "topology": {"rails": 8}}]})");
    EXPECT_EQ(switchesOf(plan, Role::Core), 0);
    std::set<DeviceId> withHosts;
    for (const auto& [ends, links] : bundlesOf(plan, LinkClass::Host)) {
        withHosts.insert(ends.second);
    }
    EXPECT_EQ(std::ssize(withHosts), switchesOf(plan, Role::Leaf));
}

TEST(FatTree, RacksHaveRoomForTheLeavesOfRails) {
    const Plan plan = planOf(
        R"({"nodes": [{"count": 49, "ports": {"compute": 8}}], "fabrics": [{"topology": {"rails": 8, "oversubscription": 3}}]})");
    EXPECT_THAT(codesOf(plan, Severity::Warning), testing::IsEmpty());
}

TEST(FatTree, SmallSwitchesNeedMoreTiers) {
    EXPECT_THAT(tiers(tree(512, 8)), ElementsAre(128, 128, 192));
    EXPECT_EQ(tree(64, 4).switches(), 144);
}

TEST(FatTree, EachLeafServesOneRailOfOnePlane) {
    const Plan plan = planOf(
        R"({"nodes": [{"count": 33, "ports": {"compute": 8}}], "fabrics": [{"planes": 2, "placement": "eor", "topology": {"rails": 4}}]})");
    std::map<DeviceId, std::set<int>> nodePorts;
    for (const Link& link : plan.wiring.links) {
        if (link.linkClass == LinkClass::Host) {
            nodePorts[link.b].insert(link.aPort);
        }
    }
    EXPECT_EQ(nodePorts.size(), 16U);
    for (const auto& [leaf, ports] : nodePorts) {
        EXPECT_EQ(ports.size(), 1U);
    }
}

} // namespace
} // namespace fp::test
