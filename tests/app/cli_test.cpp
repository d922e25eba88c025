#include "core/io/json.h"
#include "tests/support/designs.h"
#include "tests/support/sandbox.h"

#include <gmock/gmock.h>
#include <pugixml.hpp>

namespace fp::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Cli : public testing::Test {
protected:
    Ran exportAs(const std::string& format, std::vector<std::string> more = {}) const {
        more.insert(more.begin(), {"export", "a.fabricplan", "--format", format, "-o", "out"});
        return box.cli(more);
    }

    Sandbox box;
    std::string design = box.write("a.fabricplan", designJson(100, R"("placement": "eor")"));
};

TEST_F(Cli, PlanPrintsTheBillAndTheTotal) {
    const Ran ran = box.cli({"plan", design});
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out,
                AllOf(HasSubstr("4 leaves, 2 spines"), HasSubstr("SW-NDR-64-OSFP-M"), HasSubstr("placeholders dated"),
                      HasSubstr("Total " + Message::of(planOf(box.read("a.fabricplan")).bom.total()).render())));
    EXPECT_EQ(ran.err, "");
}

TEST_F(Cli, PlanJsonHasThePromisedKeys) {
    const auto json = parseJson(box.cli({"plan", design, "--json"}).out, 8);
    ASSERT_TRUE(json);
    const JsonNode& fabric = json->find("fabrics")->children.at(0);
    EXPECT_EQ(std::stod(json->find("total_cost")->text), planOf(box.read("a.fabricplan")).bom.total().units());
    EXPECT_EQ(json->find("racks")->find("compute")->text, "3");
    EXPECT_EQ(json->find("racks")->find("network")->text, "1");
    EXPECT_EQ(fabric.find("name")->text, "compute");
    EXPECT_EQ(fabric.find("switches")->find("leaf")->text, "4");
    EXPECT_EQ(fabric.find("links")->find("leaf-spine")->text, "104");
    EXPECT_EQ(fabric.find("routing_engine")->text, "ftree");
    EXPECT_EQ(fabric.find("subnet_manager")->text, "opensm");
    EXPECT_THAT(box.cli({"plan", box.write("e", designJson(8, R"("speed": "25GbE")")), "--json"}).out,
                HasSubstr("\"routing_engine\": null"));
}

TEST_F(Cli, WarningsGoToStandardErrorAndStillSucceed) {
    const Ran ran = box.cli({"plan", box.write("full", designJson(128)), "--json"});
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, HasSubstr("\"code\": \"manager-uncabled\""));
    EXPECT_THAT(ran.err, AllOf(HasSubstr("full:1: warning"), HasSubstr("fix: 1 node fewer: nodes[0].count = 127")));
}

TEST_F(Cli, ADesignThatCannotBeBuiltExitsWith1AndWritesNothing) {
    box.write("a.fabricplan", "{\"fabrics\": [{}],\n\"nodes\": [{\"count\": 0}]}");
    const Ran ran = exportAs("xlsx");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, StartsWith("a.fabricplan:2: error: nodes[0].count: Nodes is 0"));
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(box.files(), ElementsAre("a.fabricplan"));
}

TEST_F(Cli, BadUsageAndBadFilesExitWith2) {
    const std::vector<Ran> runs = {box.cli({}),
                                   box.cli({"frobnicate"}),
                                   box.cli({"plan"}),
                                   box.cli({"plan", "missing"}),
                                   box.cli({"plan", box.write("b", "{oops")}),
                                   box.cli({"plan", box.write("c", R"({"format": 9})")}),
                                   exportAs("doc"),
                                   exportAs("bom-csv", {"--fabric", "none"}),
                                   exportAs("svg", {"--view", "bom"}),
                                   exportAs("png", {"--row", "9"}),
                                   box.cli({"export", design, "--format", "xlsx", "-o", "no/such/out"}),
                                   box.cli({"export", design, "--format", "bom-csv", "-o", design})};
    for (const Ran& ran : runs) {
        EXPECT_EQ(ran.status, 2) << ran.err;
        EXPECT_NE(ran.err, "");
    }
    EXPECT_EQ(box.cli({"--help"}).status, 0);
}

TEST_F(Cli, TablesHaveThePromisedColumnsAndARowForEachThing) {
    const auto table = [&](const char* format) { return exportAs(format).status == 0 ? box.read("out") : ""; };
    EXPECT_THAT(table("bom-csv"),
                StartsWith("fabric,category,part,description,length_m,quantity,spares,unit_price,total,currency,"
                           "placeholder,connector,list_price,discount_percent,part_status,link\r\n"
                           "compute,switch,SW-NDR-64-OSFP-M,\"64-port NDR fixed switch, managed\",,6,0,"));
    EXPECT_THAT(table("devices-csv"),
                StartsWith("name,role,fabric,plane,group,model,ports,port_gbps,rack,row,slot,u,height_u\r\nnode-0001,"
                           "host,compute,,,generic,1,400,C001,1,1,1,1\r\n"));
    EXPECT_THAT(table("links-csv"),
                StartsWith("link,fabric,class,a_device,a_port,b_device,b_port,gbps,routed_m,length_"
                           "m,media,cable,part,a_cage,b_cage,a_module,b_module,a_cord,b_cord,via\r\n"
                           "1,compute,host,node-0001,1,compute-leaf01,1,400,7.82,10,aoc,node-0001:"
                           "1~compute-leaf01:1,AOC-NDR-OSFP-10M,1,1,,,,,\r\n"));
    EXPECT_EQ(std::ranges::count(box.read("out"), '\n'), 1 + 100 + 104 + 1);
}

TEST_F(Cli, CsvCanSuitAEuropeanSpreadsheet) {
    ASSERT_EQ(exportAs("links-csv", {"--semicolons", "--decimal-comma", "--byte-order-mark"}).status, 0);
    EXPECT_THAT(box.read("out"), AllOf(StartsWith("\xEF\xBB\xBFlink;fabric;"), HasSubstr(";400;7,82;10;aoc;")));
}

TEST_F(Cli, ADashIsStandardOutput) {
    EXPECT_THAT(box.cli({"export", design, "--format", "bom-csv", "-o", "-"}).out, StartsWith("fabric,category,"));
}

TEST_F(Cli, OneFabricCanBeExportedAlone) {
    box.write("a.fabricplan", R"({"nodes": [{"count": 8}], "fabrics": [{}, {"name": "storage"}]})");
    for (const char* format : {"bom-csv", "devices-csv", "links-csv"}) {
        ASSERT_EQ(exportAs(format, {"--fabric", "Storage"}).status, 0);
        EXPECT_THAT(box.read("out"), AllOf(HasSubstr("storage"), Not(HasSubstr("compute"))));
    }
}

TEST_F(Cli, PicturesNeedNoDisplayAndKeepNamesAsText) {
    box.write("a.fabricplan", designJson(100, "", R"("name": "R&D <lab>")"));
    for (const char* view : {"floor", "racks", "topology", "cost"}) {
        const Ran ran = exportAs("svg", {"--view", view});
        EXPECT_EQ(ran.status, 0);
        EXPECT_EQ(ran.err, "");
        const std::string first = box.read("out");
        pugi::xml_document svg;
        ASSERT_TRUE(svg.load_string(first.c_str())) << view;
        EXPECT_STREQ(svg.child("svg").child_value("title"), "R&D <lab>");
        EXPECT_GT(svg.select_nodes("//text").size(), 8U) << view;
        exportAs("svg", {"--view", view});
        EXPECT_TRUE(box.read("out") == first) << view;
    }
    ASSERT_EQ(exportAs("png").status, 0);
    EXPECT_THAT(box.read("out"), StartsWith("\x89PNG"));
}

TEST_F(Cli, RunningOutOfRoomLeavesTheOldFileWhole) {
    box.write("out", "the old export");
    for (const char* format : {"links-csv", "xlsx", "png", "svg"}) {
        const Ran ran = box.run("sh", {"-c", R"(ulimit -f 8; exec "$0" export a.fabricplan --format "$1" -o out)",
                                       PROGRAM_DIR "/fabricplan-cli", format});
        EXPECT_EQ(ran.status, 2) << format;
        EXPECT_THAT(ran.err, HasSubstr("Cannot write out"));
        EXPECT_EQ(box.read("out"), "the old export");
        EXPECT_THAT(box.files(), ElementsAre("a.fabricplan", "out"));
    }
    EXPECT_THAT(box.cli({"export", design, "--format", "bom-csv", "-o", "/dev/full"}).err, HasSubstr("No space left"));
}

TEST_F(Cli, TheWindowTakesScreenshotsAndReportsBadArguments) {
    const std::string window = PROGRAM_DIR "/fabricplan";
    EXPECT_EQ(box.run(window, {design, "--view", "cost", "--screenshot", "shot.png"}).status, 0);
    EXPECT_THAT(box.read("shot.png"), StartsWith("\x89PNG"));
    EXPECT_EQ(box.run(window, {box.write("none", designJson(0)), "--screenshot", "shot.png"}).status, 1);
    EXPECT_EQ(box.run(window, {"missing", "--screenshot", "shot.png"}).status, 2);
    EXPECT_THAT(box.run(window, {"--view", "flor"}).err, HasSubstr("Did you mean \"floor\""));
    EXPECT_THAT(box.run(window, {"--view", "compare", "--page", "4", "--screenshot", "shot.png"}).err,
                HasSubstr("The view compare has no page \"4\""));
    EXPECT_THAT(box.run(window, {}).err, HasSubstr("no display"));
}

} // namespace
} // namespace fp::test
