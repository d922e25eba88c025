#include "core/analysis/analysis.h"
#include "core/discovery/inspection.h"
#include "core/discovery/name_map_file.h"
#include "core/discovery/verification.h"
#include "tests/support/designs.h"
#include "tests/support/sandbox.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace fp::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

constexpr FabricId first(0);

const std::string dump = R"(ibwarn: [77] mad_rpc: _do_madrpc failed
#
switchguid=0xa0(a0)
Switch	5 "S-00000000000000a0"		# "MF0;rack # 1 = "top":MQM9700/U1" enhanced port 0 lid 1 lmc 0
[1][ext 1]	"H-00000000000000b0"[2](b2) 		# "same" lid 2 4xNDR
[2]	"H-00000000000000c0"[1](c1) 		# "same" lid 3 2xHDR
[3]	"S-00000000000000a0"[4]		# "top" lid 1 4xNDR
[4]	"S-00000000000000a0"[3]		# "top" lid 1 4xNDR
[5]	"H-00000000000000d0"[1](d0) 		# "Mellanox Technologies Aggregation Node" lid 4 4xNDR

Ca	2 "H-00000000000000b0"		# "same"
[2](b2) 	"S-00000000000000a0"[1]		# lid 2 lmc 0 "top" lid 1 4xNDR

Ca	1 "H-00000000000000c0"		# "same"
[1](c1) 	"S-00000000000000a0"[2]		# lid 3 lmc 0 "top" lid 1 2xHDR

Ca	1 "H-00000000000000d0"		# "Mellanox Technologies Aggregation Node"
[1](d0) 	"S-00000000000000a0"[5]		# lid 4 lmc 0 "top" lid 1 4xNDR
)";

TEST(Dump, NodesAreToldApartByGuidAndAggregationNodesAreNoHosts) {
    for (const std::string& saved : {dump, "\xEF\xBB\xBF" + replaced(dump, "\n", "\r\n"), replaced(dump, "\t", "  ")}) {
        const auto read = parseDump(saved);
        ASSERT_TRUE(read) << read.error().render();
        const Inspection found = inspect(*read);
        EXPECT_EQ(std::tuple(read->nodes.size(), read->links.size(), read->skippedLines), std::tuple(4, 4U, 1));
        EXPECT_EQ(read->nodes[IbNodeId(0)].description, "MF0;rack # 1 = \"top\":MQM9700/U1");
        EXPECT_EQ(std::tuple(found.hostPorts, found.loops, found.tiers, found.classes.front().down.steps()),
                  std::tuple(2, 1, 1, 500));
    }
}

TEST(Dump, CutAnywhereItIsRefusedWithALine) {
    const std::size_t firstLink = dump.find("[1][ext");
    const std::size_t lastPort = dump.rfind("[5]") + 3;
    for (std::size_t length = firstLink + 1; length < lastPort; ++length) {
        const auto read = parseDump(dump.substr(0, length));
        ASSERT_FALSE(read) << length;
        EXPECT_THAT(read.error().render(), StartsWith("Line "));
    }
    EXPECT_THAT(parseDump("\n{\"nodes\": []}\n").error().render(), StartsWith("Line 2: \"{"));
    EXPECT_THAT(parseDump(dump + dump).error().render(), AllOf(StartsWith("Line 22"), HasSubstr("two dumps")));
    EXPECT_FALSE(parseDump(""));
}

TEST(Dump, OneOverTheLimitIsRefusedUnread) {
    const Sandbox box;
    std::filesystem::resize_file(box.write("huge", ""), largestDump + 1);
    EXPECT_THAT(loadDump(box.path("huge")).error().render(), HasSubstr("has 501 MB"));
}

TEST(Inspection, FindsTheTiersAndFiguresThatThePlanHas) {
    for (const auto& [topology, tiers] :
         {std::pair(R"("oversubscription": 3)", 3), std::pair(R"("kind": "torus", "dims": [5, 4, 2])", 1)}) {
        const Plan plan = planOf(
            160,
            fmt::format(
                R"("switch": {{"radix": {}}}, "placement": "eor", "subnet_manager": {{"on_node": true}}, "topology": {{{}}})",
                tiers == 3 ? 8 : 16, topology));
        const Inspection found = inspect(*plannedSubnet(plan, {first}));
        const Hops hops = hopsOf(networkOf(plan, first));
        ASSERT_TRUE(found.structure);
        EXPECT_EQ(found.tiers, tiers);
        EXPECT_EQ(found.structure->hops.diameter(), hops.diameter());
        EXPECT_NEAR(found.structure->hops.mean(), hops.mean(), 1e-9);
        EXPECT_EQ(found.classes.front().ratio(), tiers == 3 ? 3 : 4.0 / 6);
    }
}

class Verifying : public testing::Test {
protected:
    std::vector<std::string> faults(const NameMap& map = {}) {
        checked = *verify(plan, {}, built, map);
        std::vector<std::string> texts;
        for (const WiringFault& fault : checked.faults) {
            texts.push_back(idOf(fault.kind) + ": " + fault.instruction.render());
        }
        return texts;
    }

    IbNode& node(const std::string& description) {
        return *std::ranges::find(built.nodes, description, &IbNode::description);
    }
    IbLink& uplink(Count number) {
        return built.links[std::ranges::count_if(plan.wiring.links,
                                                 [](const Link& link) { return link.linkClass == LinkClass::Host; }) +
                           number];
    }

    const Plan plan = planOf(R"({"nodes": [{"count": 14, "ports": {"compute": 2}}],
        "fabrics": [{"switch": {"radix": 8}, "placement": "eor", "topology": {"rails": 2}, "subnet_manager": {"on_node": true}}]})");
    Subnet built = *plannedSubnet(plan, {first});
    Verification checked;
};

TEST_F(Verifying, EachKindOfFaultIsAnInstruction) {
    built.links[2].rate = LinkRate::named("2xNDR");
    std::swap(uplink(0).a, uplink(1).a);
    built.links.push_back({{uplink(27).a.node, 4}, {uplink(31).a.node, 4}, LinkRate::named("4xNDR")});
    EXPECT_THAT(faults(), ElementsAre(AllOf(StartsWith("miswired: At N001 U"),
                                            HasSubstr("leaf01, move the end in port 6 to port 5.")),
                                      HasSubstr("leaf01, move the end in port 5 to port 6."),
                                      StartsWith("extra: Remove the cable between"),
                                      AllOf(StartsWith("slow: "), HasSubstr("2xNDR, not 4xNDR"))));
}

TEST_F(Verifying, RealDescriptionsMatchAndSwappedRailsShow) {
    node("compute-leaf01").description = "MF0;Compute-Leaf01:MQM9700/U1";
    node("node-0001 HCA-1").description = "node-0001.example.org mlx5_3";
    node("node-0001 HCA-2").description = "node-0001.example.org mlx5_10";
    EXPECT_THAT(faults(), IsEmpty());
    EXPECT_TRUE(checked.clean());
    std::swap(node("node-0001.example.org mlx5_3").description, node("node-0001.example.org mlx5_10").description);
    EXPECT_THAT(faults(), ElementsAre(HasSubstr("node-0001, move the end in port 2 to port 1"),
                                      HasSubstr("node-0001, move the end in port 1 to port 2")));
}

TEST_F(Verifying, AdaptersWithGapsInTheirNumbersOrTwoPortsAreKnownFromTheOtherHosts) {
    for (IbNode& each : built.nodes) {
        each.description = replaced(replaced(each.description, "HCA-2", "HCA-5"), "HCA-1", "HCA-2");
    }
    built.nodes[built.links[0].a.node].description = "Aggregation Node";
    EXPECT_THAT(faults(), ElementsAre(AllOf(StartsWith("missing: "), HasSubstr("node-0001 port 1"))));

    built = *plannedSubnet(plan, {first});
    const IbNodeId one = built.links[0].a.node;
    IbNode& second = node("node-0001 HCA-2");
    std::ranges::find_if(built.links, [&](const IbLink& link) { return &built.nodes[link.a.node] == &second; })->a = {
        one, 2};
    second.description = "Aggregation Node";
    EXPECT_THAT(faults(), IsEmpty());
}

TEST(Verification, FindsAnAdapterOnTheWrongPlaneAndACableBetweenPlanes) {
    const Plan plan = planOf(
        R"({"nodes": [{"count": 6, "ports": {"compute": 2}}], "fabrics": [{"planes": 2, "subnet_manager": {"on_node": true}}]})");
    Subnet built = *plannedSubnet(plan, {first, 0});
    built.nodes[built.links[0].a.node].description = "node-0001 HCA-2";
    EXPECT_EQ(verify(plan, {}, built)->unmatched.size(), 1U);

    built = *plannedSubnet(plan, {first, 0});
    built.links.push_back(
        {{IbNodeId(0), 40}, {built.nodes.add(plannedSubnet(plan, {first, 1})->nodes[IbNodeId(0)]), 41}});
    const Verification checked = *verify(plan, {}, built);
    ASSERT_EQ(checked.faults.size(), 1U);
    EXPECT_THAT(checked.faults[0].instruction.render(), HasSubstr("joins this subnet to compute-2"));
    EXPECT_THAT(checked.unmatched, IsEmpty());
}

TEST_F(Verifying, WhatCannotBeMatchedIsListedUntilAMapNamesIt) {
    const Guid spine = node("compute-spine01").guid;
    node("compute-spine01").description = "Quantum Mellanox Technologies";
    node("node-0003 HCA-1").description = "zeta mlx5_0";
    node("node-0003 HCA-2").description = "zeta mlx5_1";
    node("compute-spine02").description = "compute-spine03";
    EXPECT_THAT(faults(), IsEmpty());
    EXPECT_EQ(checked.unmatched.size(), 5U);
    EXPECT_THAT(checked.absent, ElementsAre("node-0003", "compute-spine01", "compute-spine02", "compute-spine03"));
    EXPECT_EQ(checked.correct + checked.unchecked, checked.plannedLinks);

    node("compute-spine03").description = "compute-spine02";
    EXPECT_THAT(
        faults(*parseNameMap(
            fmt::format("found;planned\r\n# note\r\n{} \"compute-spine01\"\r\nZeta;node-0003\r\n", guidText(spine)),
            plan)),
        IsEmpty());
    EXPECT_TRUE(checked.clean());
}

} // namespace
} // namespace fp::test
