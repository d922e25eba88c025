#include "core/io/json.h"
#include "core/io/sheet.h"
#include "tests/support/designs.h"
#include "tests/support/sandbox.h"

#include <gmock/gmock.h>

namespace fp::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Searching : public testing::Test {
protected:
    JsonNode json(const std::vector<std::string>& arguments) const { return *parseJson(box.cli(arguments).out, 64); }

    std::string textOfSheet(const std::string& file, const std::string& name) const {
        std::string text;
        const auto sheets = readWorkbook(box.read(file));
        for (const Sheet& sheet : *sheets) {
            for (const SheetRow& row : sheet.name == name ? sheet.rows : std::vector<SheetRow>()) {
                for (const SheetCell& cell : row.cells) {
                    text += cell.text + "|";
                }
            }
        }
        return text;
    }

    Sandbox box;
    const std::string design =
        box.write("site.fabricplan", designJson(300, R"("placement": "eor")", R"("option": "Full", "options": [
        {"name": "=Thin", "fabrics": [{"placement": "eor", "topology": {"oversubscription": 3}}]}])"));
};

TEST_F(Searching, EachDesignOfTheFrontPlansToItsCostAndAnalyzesToItsThroughput) {
    const JsonNode result = json({"search", design, "--json"});
    EXPECT_GT(std::stoi(result.find("candidates")->text), 500);
    ASSERT_GT(result.find("front")->children.size(), 2U);
    for (const JsonNode& entry : result.find("front")->children) {
        const std::string file = box.write("found.json", jsonText(*entry.find("design")));
        EXPECT_EQ(planOf(box.read("found.json")).bom.total(),
                  Money::fromUnits(std::stod(entry.find("total_cost")->text)));
        EXPECT_THAT(box.cli({"compare", file, "--json"}).out,
                    HasSubstr("\"throughput\": " + entry.find("throughput")->text + ","));
    }
}

TEST_F(Searching, ComparisonsAndSweepsRateByTheWorstPatternUnlessOneIsNamed) {
    const std::string file =
        box.write("hyperx.fabricplan",
                  designJson(256, R"("topology": {"kind": "hyperx", "dims": [16], "hosts_per_switch": 16})"));
    const JsonNode worst = json({"compare", file, "--json"});
    EXPECT_EQ(worst.find("traffic")->text, "worst");
    EXPECT_EQ(worst.find("options")->children[0].find("throughput")->text, "0.0625");
    EXPECT_EQ(worst.find("options")->children[0].find("rated_routing")->text, "minimal");
    const JsonNode uniform = json({"compare", file, "--traffic", "uniform", "--json"});
    EXPECT_EQ(uniform.find("options")->children[0].find("throughput")->text, "1");
    EXPECT_THAT(box.cli({"sweep", file, "--input", "nodes", "--values", "256", "--figure", "throughput"}).out,
                HasSubstr(",throughput,0.0625,"));
}

TEST_F(Searching, LimitsSiftAndAnImpossibleOneSaysWhatToRelax) {
    const Ran ethernet = box.cli({"search", design, "--protocol", "ethernet", "--families", "fat-tree", "--worst-ratio",
                                  "1:1", "--no-single-point", "--adopt", "1", "-o", "best.fabricplan"});
    EXPECT_EQ(ethernet.status, 0) << ethernet.err;
    const Plan adopted = planOf(box.read("best.fabricplan"));
    EXPECT_EQ(adopted.ports[FabricId(0)].speed.id, "400GbE");
    EXPECT_EQ(adopted.design.options.size(), 2);

    const Ran none = box.cli({"search", design, "--families", "fat-tree", "--budget", "100k"});
    EXPECT_EQ(none.status, 1);
    EXPECT_THAT(none.out, AllOf(StartsWith("No design meets the limits"), HasSubstr("Raise the budget by $")));
}

TEST_F(Searching, BadArgumentsAreNamed) {
    const std::string euros =
        box.write("euros.fabricplan", designJson(8, "", R"("currency": "EUR", "exchange_rate": 0.9)"));
    for (const auto& [arguments, complaint] : std::vector<std::pair<std::vector<std::string>, std::string>>{
             {{"search", design, "--families", "tourus"}, "torus"},
             {{"search", design, "--traffic", "wurst"}, "worst"},
             {{"compare", design, "--routing", "hardwear"}, "hardware"},
             {{"search", design, "--budget", "plenty"}, "--budget"},
             {{"search", design, "--speeds", "NDR", "--protocol", "ethernet"}, "None of --speeds"},
             {{"plan", design, "--option", "Ful"}, "Full"},
             {{"compare", design, euros}, "one currency"},
             {{"changes", design}, "two sides"},
             {{"changes", design, "--to", "=Thin", "-o", design}, "overwrite"},
             {{"sweep", design, "--input", "colour", "--values", "1"}, "no numeric setting"},
             {{"sweep", design, "--input", "nodes", "--from", "9", "--to", "2"}, "above its start"}}) {
        const Ran ran = box.cli(arguments);
        EXPECT_EQ(ran.status, 2) << complaint;
        EXPECT_THAT(ran.err, HasSubstr(complaint));
    }
}

TEST_F(Searching, TheComparisonIsPrintedAndInTheWorkbook) {
    const std::string thin = json({"plan", design, "--option", "=thin", "--json"}).find("total_cost")->text;
    EXPECT_EQ(json({"compare", design, "--json"}).find("options")->children[1].find("total_cost")->text, thin);
    ASSERT_EQ(box.cli({"export", design, "--format", "xlsx", "-o", "all.xlsx"}).status, 0);
    EXPECT_THAT(textOfSheet("all.xlsx", "Options"), AllOf(StartsWith("Full|=Thin|"), HasSubstr("|" + thin + "|")));
    ASSERT_EQ(box.cli({"export", design, "--format", "xlsx", "--hide", "prices", "-o", "bare.xlsx"}).status, 0);
    EXPECT_THAT(textOfSheet("bare.xlsx", "Options"),
                AllOf(HasSubstr("Bisection"), Not(HasSubstr(thin)), Not(HasSubstr("cost"))));
}

TEST_F(Searching, AChangeOrderIsTheSameBetweenOptionsAndBetweenFiles) {
    ASSERT_EQ(box.cli({"save", design, "--option", "=Thin", "-o", "thin.fabricplan"}).status, 0);
    const JsonNode options = json({"changes", design, "--to", "=Thin", "--json"});
    const JsonNode files = json({"changes", design, "thin.fabricplan", "--json"});
    EXPECT_LT(std::stod(options.find("amount")->text), 0);
    for (const char* key : {"amount", "parts", "cables"}) {
        EXPECT_EQ(compactJson(*options.find(key)), compactJson(*files.find(key)));
    }
    ASSERT_EQ(box.cli({"changes", design, "--to", "=Thin", "-o", "order.xlsx"}).status, 0);
    EXPECT_THAT(textOfSheet("order.xlsx", "Parts"), HasSubstr("Total|" + options.find("amount")->text));
    EXPECT_THAT(textOfSheet("order.xlsx", "Cables"), AllOf(HasSubstr("|Remove|"), HasSubstr("compute-leaf01:")));
}

TEST_F(Searching, ASweepIsARowAPointForEachOption) {
    EXPECT_EQ(box.cli({"sweep", design, "--input", "nodes", "--values", "60,100", "--figure", "most_hops"}).out,
              "option,input,value,figure,result,problem\r\n"
              "Full,nodes[0].count,60,most_hops,0,\r\nFull,nodes[0].count,100,most_hops,2,\r\n"
              "'=Thin,nodes[0].count,60,most_hops,0,\r\n'=Thin,nodes[0].count,100,most_hops,2,\r\n");
}

} // namespace
} // namespace fp::test
