#include "core/discovery/inspection.h"
#include "core/discovery/verification.h"
#include "core/export/tools/opensm.h"
#include "tests/support/designs.h"
#include "tests/support/sandbox.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace fp::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

struct Routed {
    const char* name;
    std::string design;
    const char* engine;
};

std::string small(Count nodes, Count radix, const std::string& topology, const std::string& rest = "") {
    return designJson(
        nodes, fmt::format(R"("speed": "HDR", "placement": "eor", "switch": {{"radix": {}}}, "topology": {{{}}}{})",
                           radix, topology, rest));
}

std::vector<Routed> routedDesigns() {
    const std::string gpus =
        R"({"nodes": [{"count": 20, "ports": {"compute": 4}}], "fabrics": [{"speed": "HDR", "switch": {"radix": 16}, )";
    return {{"OneSwitch", small(10, 16, ""), "minhop"},
            {"TwoTiers", small(60, 16, ""), "ftree"},
            {"ThinAndUneven", small(70, 16, R"("oversubscription": 3, "spines": 3)"), "ftree"},
            {"PartialPods", small(70, 8, ""), "ftree"},
            {"FourTiers", small(25, 4, ""), "ftree"},
            {"Rails", gpus + R"("topology": {"rails": 4}}]})", "ftree"},
            {"UnjoinedRailsOnPlanes", gpus + R"("planes": 2, "topology": {"rails": 2, "rail_only": true}}]})", "ftree"},
            {"Splitters", small(90, 16, "", R"(, "host_speed": "HDR100")"), "ftree"},
            {"OneDirector",
             designJson(90, R"("speed": "HDR", "switch": {"radix": 512, "director": true}, "placement": "central")"),
             "minhop"},
            {"DirectorSpines",
             small(200, 40, R"("min_spines": 2)", R"(, "spine_switch": {"radix": 512, "director": true})"), "ftree"},
            {"Vendors", designJson(100, R"("switch": "qm9700", "subnet_manager": "ufm", "placement": "eor")"), "ftree"},
            {"Dragonfly", small(70, 8, R"("kind": "dragonfly")"), "nue"},
            {"DragonflyPlus", small(70, 8, R"("kind": "dragonfly-plus")"), "nue"},
            {"Torus3D", small(100, 16, R"("kind": "torus", "dims": [5, 4, 3])"), "torus-2QoS"},
            {"TorusOfTwos", small(20, 16, R"("kind": "torus", "dims": [2, 2, 2])"), "torus-2QoS"},
            {"TorusOfFours", small(60, 24, R"("kind": "torus", "dims": [4, 4])"), "torus-2QoS"},
            {"Ring", small(30, 8, R"("kind": "torus", "dims": [8])"), "nue"},
            {"Torus4D", small(81, 16, R"("kind": "torus", "dims": [3, 3, 3, 3])"), "nue"},
            {"Mesh", small(60, 16, R"("kind": "mesh", "dims": [4, 3])"), "torus-2QoS"},
            {"Mesh3D", small(60, 16, R"("kind": "mesh", "dims": [3, 3, 2])"), "torus-2QoS"},
            {"Hypercube", small(60, 12, R"("kind": "hypercube", "dimensions": 4)"), "dor"},
            {"HyperX", small(60, 12, R"("kind": "hyperx", "dims": [4, 3])"), "nue"},
            {"FlattenedButterfly", small(60, 12, R"("kind": "flattened-butterfly", "dims": [4, 4])"), "nue"}};
}

class OpenSm : public testing::TestWithParam<std::size_t> {};

TEST_P(OpenSm, RoutesThePlanWithTheAdvisedEngineAndNoCreditLoop) {
    const Routed routed = routedDesigns()[GetParam()];
    const Sandbox box;
    const Ran ran = box.cli({"route", box.write("a.fabricplan", routed.design), "--keep", "kept", "--json"});
    ASSERT_EQ(ran.status, 0) << ran.out << ran.err;
    EXPECT_THAT(ran.out, HasSubstr(fmt::format("\"engine\": \"{}\"", routed.engine)));
    // torus-2QoS breaks its rings with virtual lanes, which ibdmchk is not told of.
    if (std::string_view(routed.engine) != "torus-2QoS") {
        const Ran checked = box.run(
            "sh",
            {"-c",
             "cd kept; [ -d 1 ] && cd 1; stdbuf -oL ibdmchk -s opensm-subnet.lst -f opensm.fdbs -m opensm.mcfdbs"});
        EXPECT_THAT(checked.out,
                    AllOf(HasSubstr("CA to CA paths"), HasSubstr("no credit loops found"), Not(HasSubstr("\n-E-"))));
    }
}

INSTANTIATE_TEST_SUITE_P(Families, OpenSm, testing::Range<std::size_t>(0, routedDesigns().size()),
                         [](const testing::TestParamInfo<std::size_t>& which) {
                             return routedDesigns()[which.param].name;
                         });

TEST(OpenSmCheck, SaysWhatToInstallAndThatEthernetHasNone) {
    const Sandbox box;
    const Ran bare = box.run("env", {"PATH=" + box.path(""), PROGRAM_DIR "/fabricplan-cli", "route",
                                     box.write("a.fabricplan", designJson(8))});
    EXPECT_EQ(bare.status, 2);
    EXPECT_THAT(bare.err, HasSubstr("apt install opensm ibsim-utils"));
    EXPECT_THAT(box.cli({"route", box.write("e.fabricplan", designJson(8, R"("speed": "400GbE")"))}).err,
                HasSubstr("InfiniBand only"));
}

class AsBuilt : public testing::Test {
protected:
    void discover(const PlannedSubnet& subnet) const {
        ASSERT_TRUE(writeSubnetFiles(plan, subnet, box.path("")));
        const Ran ran = box.run("bash", {SOURCE_DIR "/tests/tools/discover.sh"});
        ASSERT_EQ(ran.status, 0) << ran.err;
    }

    static constexpr std::array dumps = {"plain.txt", "grouped.txt", "ports.txt", "linkinfo.txt", "linkinfo-lines.txt"};
    Sandbox box;
    const std::string json = R"({"nodes": [{"count": 30, "ports": {"compute": 2}}],
                                 "fabrics": [{"speed": "HDR", "switch": {"radix": 16}, "placement": "eor"}]})";
    const std::string design = box.write("a.fabricplan", json);
    const Plan plan = planOf(json);
    PlannedSubnet built = *plannedSubnet(plan, {FabricId(0)});
};

TEST_F(AsBuilt, APlanReadBackByTheRealToolsVerifiesClean) {
    discover(built);
    for (const char* dump : dumps) {
        const Ran ran = box.cli({"verify", design, dump});
        EXPECT_EQ(ran.status, 0) << dump << ran.out << ran.err;
        EXPECT_THAT(ran.out, HasSubstr(fmt::format("{0} of {0} planned links", plan.wiring.links.size())));
        const auto read = loadDump(box.path(dump));
        ASSERT_TRUE(read) << dump;
        const Inspection found = inspect(*read);
        EXPECT_EQ(std::tuple(read->switches(), found.tiers, found.hostPorts), std::tuple(plan.switches(), 2, 61))
            << dump;
        EXPECT_EQ(found.classes.front().ratio(), 1) << dump;
    }
}

TEST_F(AsBuilt, TwoSwappedCablesAndAPulledOneAreAllThatIsReported) {
    const auto uplink =
        std::ranges::find_if(built.links, [&](const IbLink& link) { return built.nodes[link.a.node].isSwitch; });
    const Count pulled = built.planLinks[uplink - built.links.begin()].index();
    std::swap(built.links[0].b, built.links[3].b);
    built.links.erase(uplink);
    discover(built);
    for (const char* dump : dumps) {
        const auto checked = verify(plan, {}, *loadDump(box.path(dump)));
        std::vector<std::pair<FaultKind, Count>> faults;
        for (const WiringFault& fault : checked->faults) {
            faults.emplace_back(fault.kind, fault.link.index());
        }
        EXPECT_THAT(faults, ElementsAre(std::pair(FaultKind::Miswired, 0), std::pair(FaultKind::Miswired, 3),
                                        std::pair(FaultKind::Missing, pulled)))
            << dump;
        EXPECT_TRUE(checked->unmatched.empty() && checked->absent.empty()) << dump;
    }
    const Ran ran = box.cli({"verify", design, "plain.txt"});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, AllOf(HasSubstr("compute-leaf01, move the end in port 4 to port 1."), HasSubstr("At N001 U")));
}

} // namespace
} // namespace fp::test
