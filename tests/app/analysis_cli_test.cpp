#include "core/io/json.h"
#include "tests/support/designs.h"
#include "tests/support/sandbox.h"

#include <gmock/gmock.h>

namespace fp::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Analyze : public testing::Test {
protected:
    Ran analyze(std::vector<std::string> more) const {
        more.insert(more.begin(), {"analyze", design});
        return box.cli(more);
    }

    Sandbox box;
    std::string design =
        box.write("a.fabricplan", designJson(768, R"("placement": "eor", "topology": {"oversubscription": 3})"));
};

TEST_F(Analyze, JsonHasThePromisedKeysAndIsTheSameOnEveryRun) {
    const Ran ran = analyze({"--traffic", "Complement", "--json"});
    const JsonNode fabric = parseJson(ran.out, 16)->find("fabrics")->children.at(0);
    for (const auto& [key, value] : std::map<std::string, std::string>{{"diameter_hops", "2"},
                                                                       {"mean_hops", "1.875"},
                                                                       {"bisection_links", "128"},
                                                                       {"bisection_gbps", "51200"},
                                                                       {"bisection_exact", "true"},
                                                                       {"throughput", "0.333333333"}}) {
        EXPECT_EQ(fabric.find(key)->text, value) << key;
    }
    EXPECT_EQ(fabric.find("oversubscription")->find("end_to_end")->text, "3");
    EXPECT_EQ(analyze({"--routing", "ecmp", "--fail-links", "9", "--json"}).out,
              analyze({"--routing", "ecmp", "--fail-links", "9", "--json"}).out);
}

TEST_F(Analyze, TextAnswersForAFailedSwitchAndForOtherRatios) {
    const Ran ran = analyze({"--fail", "compute-spine02", "--hour-price", "2.5", "--failure-curve"});
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, AllOf(HasSubstr("Failed: spine02."), HasSubstr("4:1"), HasSubstr("This design"),
                               HasSubstr("Throughput as links fail"), HasSubstr("Single points of failure")));
}

TEST_F(Analyze, WhatDoesNotApplyIsRefusedByName) {
    for (const auto& [arguments, named] : std::vector<std::pair<std::vector<std::string>, std::string>>{
             {{"--routing", "dor"}, "\"dor\" needs"},
             {{"--traffic", "tornardo"}, "Did you mean \"tornado\""},
             {{"--fail", "spine9"}, "\"spine9\" is neither"},
             {{"--fail-plane", "2"}, "no plane 2"},
             {{"--routing", "ecmp", "--flows", "0"}, "from 1 to 256"},
             {{"--fabric", "storage"}, "compute"},
             {{"--job-nodes", "769"}, "has 768"}}) {
        const Ran ran = analyze(arguments);
        EXPECT_EQ(std::pair(ran.status, ran.out), std::pair(2, std::string()));
        EXPECT_THAT(ran.err, HasSubstr(named));
    }
}

TEST_F(Analyze, TheCalculatorNeedsNoDesign) {
    const auto json =
        parseJson(box.cli({"oversub", "--down", "32x400", "--up", "17x400", "--failed", "1", "--json"}).out, 4);
    for (const auto& [key, value] : std::map<std::string, std::string>{
             {"ratio", "2"}, {"per_endpoint_gbps", "200"}, {"extra_uplinks", "16"}, {"usable_uplink_gbps", "5120"}}) {
        EXPECT_EQ(json->find(key)->text, value) << key;
    }
    EXPECT_EQ(box.cli({"oversub", "--down", "32", "--up", "16x400"}).status, 2);
}

} // namespace
} // namespace fp::test
