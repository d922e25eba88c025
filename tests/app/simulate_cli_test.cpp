#include "tests/app/json_output.h"
#include "tests/support/designs.h"
#include "tests/support/sandbox.h"

#include <gmock/gmock.h>

namespace fp::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Simulate : public testing::Test {
protected:
    ProgramResult simulate(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {"simulate", design, "--link-cycles", "1"});
        return box.cli(arguments);
    }

    Sandbox box;
    std::string design = box.write(
        "a.fabricplan", designJson(64, R"("topology": {"kind": "torus", "sizing": "textbook", "dims": [8, 8]})"));
};

TEST_F(Simulate, JsonHasTheDocumentedKeysAndDependsOnTheSeed) {
    const ProgramResult result = simulate({"--load", "0.125", "--json"});
    const OutputJson point = parseOutput(result);
    const auto number = [&](const char* key) { return point.at(key).get<double>(); };
    EXPECT_EQ(point.at("routing"), "dor");
    EXPECT_EQ(point.at("state"), "sustained");
    EXPECT_NEAR(number("latency_cycles"), 26.4, 0.5);
    EXPECT_NEAR(number("latency_ns"), 0.64 * number("latency_cycles"), 1e-5);
    EXPECT_NEAR(number("accepted"), 0.125, 0.003);
    EXPECT_EQ(simulate({"--load", "12,5 %", "--json"}).out, result.out);
    EXPECT_NE(simulate({"--load", "0.125", "--json", "--seed", "2"}).out, result.out);
}

TEST_F(Simulate, WithoutALoadItFindsTheSaturation) {
    const OutputJson curve = parseOutput(simulate({"--traffic", "tornado", "--json"}));
    // On a ring of 8, tornado traffic travels 3 hops in one direction, so each channel carries 3 flows.
    constexpr double bound = 1.0 / 3;
    EXPECT_NEAR(curve.at("bound").get<double>(), bound, 1e-9);
    // Input-queued routers reach about two thirds of that bound.
    const double saturation = curve.at("saturation").get<double>();
    EXPECT_LT(saturation, bound);
    EXPECT_GE(saturation, 0.6 * bound);

    const OutputJson& last = curve.at("points").back();
    EXPECT_EQ(last.at("state"), "saturated");
    EXPECT_GT(last.at("load").get<double>(), saturation);
}

TEST_F(Simulate, ADeadlockIsPredictedAndFailsTheRun) {
    const ProgramResult result = simulate({"--load", "1", "--vcs", "1", "--json"});
    EXPECT_EQ(result.status, 1);
    const OutputJson point = parseOutput(result);
    EXPECT_EQ(point.at("can_deadlock"), true);
    EXPECT_EQ(point.at("safe_vcs"), 2);
    EXPECT_EQ(point.at("deadlock_cycle").size(), 8U);
    EXPECT_EQ(point.at("state"), "stalled");
    EXPECT_GT(point.at("accepted").get<double>(), 0);
    // A warning precedes the run, and an error then gives the cycle in which the run was stopped.
    const std::string cycles = Message::of(point.at("cycles").get<Count>()).render();
    EXPECT_THAT(result.err, AllOf(StartsWith("fabricplan-cli: warning: "), HasSubstr(" " + cycles + " ")));
}

TEST_F(Simulate, WarnsOfBuffersThatAreTooShallowForTheCables) {
    // With the delays of the real cables, a credit's round trip takes hundreds of cycles.
    EXPECT_THAT(box.cli({"simulate", design, "--load", "0.01", "--buffer", "16"}).err,
                AllOf(StartsWith("fabricplan-cli: warning: "), HasSubstr(" 16 ")));
    EXPECT_EQ(box.cli({"simulate", design, "--load", "0.01"}).err, "");
    // Four virtual channels of 2 flits would cover the round trip of 6, but each side of a dateline has only two.
    EXPECT_THAT(simulate({"--load", "0.01", "--buffer", "2"}).err, HasSubstr("66.7%"));
}

TEST_F(Simulate, WarnsOfARunThatIsTooShort) {
    // The warning recommends 75 cycles, which is three times the zero-load latency.
    const auto recommends75Cycles = AllOf(StartsWith("fabricplan-cli: warning: "), HasSubstr(" 75 "));
    EXPECT_THAT(simulate({"--load", "0.1", "--warm-up", "20"}).err, recommends75Cycles);
    EXPECT_THAT(simulate({"--load", "0.1", "--cycles", "20"}).err, recommends75Cycles);
    EXPECT_EQ(simulate({"--load", "0.1"}).err, "");
}

TEST_F(Simulate, ALongRunIsTooLargeOnlyUnderAHighLoad) {
    box.write("a.fabricplan", designJson(288, R"("switch": {"radix": 12})"));
    EXPECT_EQ(simulate({"--load", "0.0001", "--cycles", "1000000"}).status, 0);
    // The error gives the limit on flit hops. It does not suggest --smaller, which would not help.
    const ProgramResult result = simulate({"--cycles", "1000000"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, AllOf(HasSubstr("1,000,000,000"), Not(HasSubstr("--smaller"))));
}

TEST_F(Simulate, AnErrorNamesTheInvalidFlagOrItsLimit) {
    struct Case {
        std::vector<std::string> arguments;
        std::string expected;
    };
    const std::vector<Case> cases = {{{"--load", "1.2"}, "--load"},
                                     {{"--load", "0.00001"}, "0.01%"},
                                     {{"--vcs", "17"}, "--vcs"},
                                     {{"--seed", "-1"}, "9223372036854775807"},
                                     {{"--routing", "shortest"}, "--routing"},
                                     {{"--fabric", "storage"}, "--fabric"},
                                     {{"--switching", "cut-through", "--buffer", "2", "--packet", "13"}, "13"}};
    for (const auto& [arguments, expected] : cases) {
        const ProgramResult result = simulate(arguments);
        EXPECT_EQ(result.status, 2) << expected;
        EXPECT_THAT(result.err, HasSubstr(expected));
    }
}

TEST_F(Simulate, ALargeFabricIsSimulatedOnlyAsAScaleModel) {
    box.write("a.fabricplan", designJson(8000));
    const ProgramResult tooLarge = simulate({"--load", "0.05"});
    EXPECT_EQ(tooLarge.status, 2);
    EXPECT_THAT(tooLarge.err, AllOf(HasSubstr("8,000"), HasSubstr("--smaller")));

    const OutputJson model = parseOutput(simulate({"--load", "0.05", "--smaller", "--json"}));
    EXPECT_EQ(model.at("smaller"), true);
    EXPECT_LT(model.at("endpoints").get<Count>(), 8000);
    // Only the section that compares the model with the plan mentions the plan's size.
    EXPECT_THAT(simulate({"--load", "0.05", "--smaller"}).out, HasSubstr("8,000"));
}

} // namespace
} // namespace fp::test
