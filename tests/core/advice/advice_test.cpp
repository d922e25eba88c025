#include "core/design/field.h"
#include "tests/support/designs.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace fp::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Plan withFirstFixOf(const Plan& plan, FindingCode code) {
    return planOf(edited(plan.design(), findingOf(plan, code).fixes.at(0).edits));
}

TEST(Advice, ATierStepQuotesTheSavingOfARealPlan) {
    const Plan plan = planOf(2049);
    const Plan smaller = withFirstFixOf(plan, FindingCode::TierStep);
    EXPECT_EQ(smaller.design().nodes(), 2048);
    EXPECT_EQ(switchesOf(smaller, Role::Core), 0);
    const std::string saving = fmt::format("{:.0f}%", 100 * (1 - share(smaller.bom.total(), plan.bom.total())));
    EXPECT_THAT(findingOf(plan, FindingCode::TierStep).message.render(),
                AllOf(HasSubstr("2,049"), HasSubstr("2,048"), HasSubstr(saving)));
}

TEST(Advice, ATierStepIsNotSuggestedFarAboveIt) {
    EXPECT_THAT(codesOf(planOf(4000), Severity::Note), Not(Contains(FindingCode::TierStep)));
}

TEST(Advice, ATierStepQuotesHostPortsButItsFixSetsNodes) {
    const Plan plan =
        planOf(R"({"nodes": [{"count": 257, "ports": {"compute": 8}}], "fabrics": [{"placement": "eor"}]})");
    const Finding& finding = findingOf(plan, FindingCode::TierStep);
    EXPECT_THAT(finding.message.render(), AllOf(HasSubstr("2,056"), HasSubstr("2,048")));
    const Edit& edit = finding.fixes.at(0).edits.at(0);
    EXPECT_EQ(edit.where, FieldRef(Field::NodeCount, GroupId(0)));
    EXPECT_EQ(std::get<Count>(edit.value), 256);
}

TEST(Advice, OffersNoFixThatCannotBeBuilt) {
    const Plan plan = planOf(100, R"("topology": {"sizing": "textbook", "leaf_up": 1})");
    EXPECT_THAT(findingOf(plan, FindingCode::SingleSpine).fixes, IsEmpty());
}

TEST(Advice, SuggestsCompactSizingIfTextbookSizingNeedsFarMoreSwitches) {
    const Plan plan = planOf(128, R"("topology": {"sizing": "textbook"})");
    EXPECT_EQ(plan.switches(), 36);
    EXPECT_EQ(withFirstFixOf(plan, FindingCode::TextbookOverbuys).switches(), 6);
    EXPECT_THAT(findingOf(plan, FindingCode::TextbookOverbuys).message.render(),
                AllOf(HasSubstr("36"), HasSubstr(" 6")));
}

TEST(Advice, SuggestsEndOfRowPlacementIfTopOfRackLeavesAreMostlyEmpty) {
    const Plan plan = planOf(R"({"nodes": [{"count": 320, "per_rack": 8}], "fabrics": [{"placement": "tor"}]})");
    EXPECT_EQ(plan.switches(), 48);
    EXPECT_EQ(withFirstFixOf(plan, FindingCode::SparseRacks).switches(), 17);
    EXPECT_THAT(findingOf(plan, FindingCode::SparseRacks).message.render(), AllOf(HasSubstr("48"), HasSubstr("17")));
}

} // namespace
} // namespace fp::test
