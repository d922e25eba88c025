#include "tests/app/json_output.h"
#include "tests/support/designs.h"
#include "tests/support/sandbox.h"

#include <gmock/gmock.h>

namespace fp::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Analyze : public testing::Test {
protected:
    ProgramResult analyze(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {"analyze", design});
        return box.cli(arguments);
    }

    Sandbox box;
    /// The fabric has 16 leaves, each with 48 downlinks and 16 uplinks, and 4 spines.
    std::string design =
        box.write("a.fabricplan", designJson(768, R"("placement": "eor", "topology": {"oversubscription": 3})"));
};

TEST_F(Analyze, JsonHasTheDocumentedKeys) {
    const OutputJson fabric = parseOutput(analyze({"--traffic", "Complement", "--json"})).at("fabrics").at(0);
    EXPECT_EQ(fabric.at("diameter_hops"), 2);
    EXPECT_EQ(fabric.at("mean_hops"), 1.875);
    EXPECT_EQ(fabric.at("bisection_links"), 128);
    EXPECT_EQ(fabric.at("bisection_gbps"), 51200);
    EXPECT_EQ(fabric.at("bisection_exact"), true);
    EXPECT_NEAR(fabric.at("throughput").get<double>(), 1.0 / 3, 1e-9);
    EXPECT_EQ(fabric.at("oversubscription").at("end_to_end"), 3);
}

TEST_F(Analyze, RandomFailuresAreTheSameOnEveryRun) {
    const std::vector<std::string> arguments = {"--routing", "ecmp", "--fail-links", "9", "--json"};
    const ProgramResult first = analyze(arguments);
    ASSERT_EQ(first.status, 0) << first.err;
    EXPECT_EQ(analyze(arguments).out, first.out);
}

TEST_F(Analyze, AFailedSpineRemovesAQuarterOfTheUplinks) {
    const OutputJson failure =
        parseOutput(analyze({"--fail", "compute-spine02", "--json"})).at("fabrics").at(0).at("failure");
    EXPECT_EQ(failure.at("before").at("ratio"), 3);
    EXPECT_EQ(failure.at("after").at("ratio"), 4);
    EXPECT_EQ(failure.at("after").at("nodes_cut_off"), 0);

    const ProgramResult text = analyze({"--fail", "compute-spine02"});
    EXPECT_EQ(text.status, 0);
    EXPECT_THAT(text.out, AllOf(HasSubstr("spine02"), HasSubstr("4:1")));
}

TEST_F(Analyze, AddsTheFailureCurveAndOtherRatiosOnRequest) {
    const OutputJson fabric =
        parseOutput(analyze({"--hour-price", "2.5", "--failure-curve", "--json"})).at("fabrics").at(0);
    const OutputJson& curve = fabric.at("failure_curve");
    ASSERT_GT(curve.size(), 2U);
    // Under uniform traffic, 15/16 of what a leaf's 48 hosts send crosses its 16 uplinks.
    EXPECT_NEAR(curve.front().at("throughput").get<double>(), 16.0 / 45, 1e-9);
    EXPECT_NEAR(curve.back().at("failed_share").get<double>(), 0.3, 0.01);

    std::vector<double> ratiosOfThisDesign;
    for (const OutputJson& option : fabric.at("ratio_options")) {
        if (option.at("this_design").get<bool>()) {
            ratiosOfThisDesign.push_back(option.at("ratio").get<double>());
        }
    }
    EXPECT_THAT(ratiosOfThisDesign, testing::ElementsAre(3.0));
    EXPECT_EQ(fabric.at("ratio_options").at(0).at("ratio"), 1);

    // Only the table of other ratios has a cost, and the text lists this design's cost there.
    const std::string cost = Message::of(planOf(box.read("a.fabricplan")).bom.total()).render();
    EXPECT_THAT(analyze({"--hour-price", "2.5", "--failure-curve"}).out, HasSubstr(cost));
}

TEST_F(Analyze, AnErrorNamesTheInvalidValueOrItsLimit) {
    struct Case {
        std::vector<std::string> arguments;
        std::string expected;
    };
    const std::vector<Case> cases = {{{"--routing", "dor"}, "\"dor\""},
                                     {{"--traffic", "tornardo"}, "\"tornado\""},
                                     {{"--fail", "spine9"}, "\"spine9\""},
                                     {{"--fail-plane", "7"}, "7"},
                                     {{"--routing", "ecmp", "--flows", "0"}, "256"},
                                     {{"--fabric", "storage"}, "compute"},
                                     {{"--job-nodes", "769"}, "768"}};
    for (const auto& [arguments, expected] : cases) {
        const ProgramResult result = analyze(arguments);
        EXPECT_EQ(result.status, 2) << expected;
        EXPECT_EQ(result.out, "");
        EXPECT_THAT(result.err, HasSubstr(expected));
    }
}

TEST(Oversub, NeedsNoDesign) {
    const Sandbox box;
    const OutputJson result =
        parseOutput(box.cli({"oversub", "--down", "32x400", "--up", "17x400", "--failed", "1", "--json"}));
    EXPECT_EQ(result.at("ratio"), 2);
    EXPECT_EQ(result.at("per_endpoint_gbps"), 200);
    EXPECT_EQ(result.at("extra_uplinks"), 16);
    EXPECT_EQ(result.at("usable_uplink_gbps"), 5120);
    EXPECT_EQ(box.cli({"oversub", "--down", "32", "--up", "16x400"}).status, 2);
}

} // namespace
} // namespace fp::test
