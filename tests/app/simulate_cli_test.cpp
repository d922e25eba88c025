#include "core/io/json.h"
#include "tests/support/designs.h"
#include "tests/support/sandbox.h"

#include <gmock/gmock.h>

namespace fp::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Simulate : public testing::Test {
protected:
    Ran simulate(std::vector<std::string> more) const {
        more.insert(more.begin(), {"simulate", design, "--link-cycles", "1"});
        return box.cli(more);
    }

    Sandbox box;
    std::string design = box.write(
        "a.fabricplan", designJson(64, R"("topology": {"kind": "torus", "sizing": "textbook", "dims": [8, 8]})"));
};

TEST_F(Simulate, JsonHasThePromisedKeysAndFollowsTheSeed) {
    const Ran ran = simulate({"--load", "0.125", "--json"});
    const JsonNode point = *parseJson(ran.out, 16);
    const auto number = [&](const char* key) { return std::stod(point.find(key)->text); };
    EXPECT_EQ(point.find("routing")->text, "dor");
    EXPECT_EQ(point.find("state")->text, "sustained");
    EXPECT_NEAR(number("latency_cycles"), 26.4, 0.5);
    EXPECT_NEAR(number("latency_ns"), 0.64 * number("latency_cycles"), 1e-5);
    EXPECT_NEAR(number("accepted"), 0.125, 0.003);
    EXPECT_EQ(simulate({"--load", "12,5 %", "--json"}).out, ran.out);
    EXPECT_NE(simulate({"--load", "0.125", "--json", "--seed", "2"}).out, ran.out);
}

TEST_F(Simulate, WithoutALoadItFindsTheSaturation) {
    EXPECT_THAT(simulate({"--traffic", "tornado"}).out,
                AllOf(HasSubstr("sustains 23% of line rate"), HasSubstr("at most 33.3%"), HasSubstr("Saturated")));
}

TEST_F(Simulate, ADeadlockIsForetoldAndFailsTheRun) {
    const Ran ran = simulate({"--load", "1", "--vcs", "1", "--json"});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, AllOf(HasSubstr("can deadlock with 1 virtual channel:"), HasSubstr("the fabric deadlocked")));
    EXPECT_EQ(parseJson(ran.out, 16)->find("deadlock_cycle")->children.size(), 8);
    EXPECT_GT(std::stod(parseJson(ran.out, 16)->find("accepted")->text), 0);
}

TEST_F(Simulate, BuffersTooShallowForTheCablesAreCalledOut) {
    EXPECT_THAT(box.cli({"simulate", design, "--load", "0.01", "--buffer", "16"}).err,
                HasSubstr("buffers of 16 flits can hold the longest link to"));
    // Four virtual channels of 2 flits would cover the round trip of 6, but each side of a dateline has only two.
    EXPECT_THAT(simulate({"--load", "0.01", "--buffer", "2"}).err, HasSubstr("to 66.7% of its rate"));
}

TEST_F(Simulate, ARunThatIsTooShortIsCalledOut) {
    EXPECT_THAT(simulate({"--load", "0.1", "--warm-up", "20"}).err, HasSubstr("The run is too short"));
    EXPECT_THAT(simulate({"--load", "0.1", "--cycles", "20"}).err, HasSubstr("The run is too short"));
    EXPECT_EQ(simulate({"--load", "0.1"}).err, "");
}

TEST_F(Simulate, ALongRunIsTooLargeOnlyUnderAHighLoad) {
    box.write("a.fabricplan", designJson(288, R"("switch": {"radix": 12})"));
    EXPECT_EQ(simulate({"--load", "0.0001", "--cycles", "1000000"}).status, 0);
    EXPECT_THAT(simulate({"--cycles", "1000000"}).err, HasSubstr("A smaller fabric would not help"));
}

TEST_F(Simulate, BadInputIsNamed) {
    for (const auto& [arguments, cause] : std::vector<std::pair<std::vector<std::string>, std::string>>{
             {{"--load", "1.2"}, "--load"},
             {{"--load", "0.00001"}, "at least 0.01%"},
             {{"--vcs", "17"}, "--vcs"},
             {{"--seed", "-1"}, "not in range 0 to 9223372036854775807"},
             {{"--routing", "shortest"}, "--routing"},
             {{"--fabric", "storage"}, "--fabric"},
             {{"--switching", "cut-through", "--buffer", "2"}, "does not fit a buffer of 2"}}) {
        const Ran ran = simulate(arguments);
        EXPECT_EQ(ran.status, 2);
        EXPECT_THAT(ran.err, HasSubstr(cause));
    }
}

TEST_F(Simulate, ALargeFabricIsRefusedWithTheOfferOfASmallerOne) {
    box.write("a.fabricplan", designJson(8000));
    const Ran refused = simulate({"--load", "0.05"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, AllOf(HasSubstr("it has 8,000 endpoints"), HasSubstr("--smaller")));
    EXPECT_THAT(simulate({"--load", "0.05", "--smaller"}).out, HasSubstr("These figures are not of your plan"));
}

} // namespace
} // namespace fp::test
