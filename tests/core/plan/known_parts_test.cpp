#include "core/plan/known_parts.h"
#include "tests/support/designs.h"

#include <gmock/gmock.h>

namespace fp::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const std::string oneVendorSwitch = R"("switch": "qm9700", "placement": "tor", "subnet_manager": "embedded")";

TEST(UnknownPartCodes, AreThoseThatAreNeitherOnTheBomNorInTheCatalog) {
    const Plan plan = planOf(4, oneVendorSwitch);
    const std::vector<std::string_view> codes = {
        "mcp7y00-n003",           // This cable is on the BOM.
        "mcp7y00-n001",           // This is another length of it.
        "980-9I510-00NS00",       // This is the alias of a transceiver.
        "Q3400",                  // This is the catalog id of a switch.
        "dual-mmf-mpo-12 (10 m)", // This fiber has no part numbers, so its lengths are named after its id.
        "dual-mmf-mpo-12 (11 m)",
        "dual-mmf-mpo-12",
        "DAC-NDR-OSFP-1M"};
    EXPECT_THAT(unknownPartCodes(plan, codes),
                ElementsAre("dual-mmf-mpo-12 (11 m)", "dual-mmf-mpo-12", "DAC-NDR-OSFP-1M"));
}

TEST(UnknownPartCodes, ExcludeEveryLengthOfAGenericFabricsCables) {
    const std::vector<std::string_view> codes = {"DAC-NDR-OSFP-1M", "AOC-NDR-OSFP-30M", "TRX-NDR-OSFP-MMF"};
    EXPECT_THAT(unknownPartCodes(planOf(4), codes), IsEmpty());
}

TEST(UnknownPartCodes, AgreeWithTheIndexOfKnownParts) {
    const Plan plan = planOf(4, oneVendorSwitch);
    std::vector<std::string> codes;
    const auto addCodesOf = [&](const Part& part) {
        codes.push_back(part.id);
        codes.push_back(part.id + "X");
        codes.insert(codes.end(), part.aliases.begin(), part.aliases.end());
    };
    for (const SwitchSpec& spec : plan.catalog().switches) {
        addCodesOf(partOf(spec));
    }
    for (const CableSpec& spec : plan.catalog().cables) {
        addCodesOf(partOf(spec));
        addCodesOf(partOf(spec, spec.lengths.size() - 1, ""));
    }
    const KnownParts known(plan);
    for (const std::string_view code : codes) {
        EXPECT_EQ(unknownPartCodes(plan, {&code, 1}).empty(), known.find(code) != nullptr) << code;
    }
}

} // namespace
} // namespace fp::test
