#include "core/plan/known_parts.h"
#include "tests/support/designs.h"

#include <gmock/gmock.h>

namespace fp::test {
namespace {

const std::string oneVendorSwitch = R"("switch": "qm9700", "placement": "tor", "subnet_manager": "embedded")";

TEST(KnownParts, CoverTheBomAndTheCatalog) {
    const KnownParts known(planOf(4, oneVendorSwitch));
    EXPECT_TRUE(known.find("mcp7y00-n003").value().onBom);
    EXPECT_FALSE(known.find("mcp7y00-n001").value().onBom);
    EXPECT_EQ(known.find("980-9I510-00NS00").value().id, "MMA4Z00-NS");
    EXPECT_EQ(known.find("Q3400").value().id, "920-9B36F-00RX-8S0");
    // This fiber has no part numbers, so its lengths are named after its id.
    EXPECT_TRUE(known.find("dual-mmf-mpo-12 (10 m)"));
    for (const char* code : {"dual-mmf-mpo-12 (11 m)", "dual-mmf-mpo-12", "DAC-NDR-OSFP-1M"}) {
        EXPECT_FALSE(known.find(code)) << code;
    }
}

TEST(KnownParts, CoverEveryLengthOfAGenericFabricsCables) {
    const KnownParts known(planOf(4));
    for (const char* code : {"DAC-NDR-OSFP-1M", "AOC-NDR-OSFP-30M", "TRX-NDR-OSFP-MMF"}) {
        EXPECT_EQ(known.find(code).value().id, code);
    }
}

} // namespace
} // namespace fp::test
