#include "core/cabling/cable_selector.h"
#include "core/support/lookup.h"
#include "tests/support/designs.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace fp::test {
namespace {

using testing::HasSubstr;

std::string choice(MediaPreference preference, Count millimeters, const char* speed = "NDR") {
    const SpeedSpec& spec = *findById(builtInCatalog().speeds, speed);
    const PortType port{spec, spec.connectors[0]};
    const StructuredCabling direct;
    PortBank portBank;
    portBank.cage.takes = {genericPlug(port)};
    const Layout layout;
    const Floor floor;
    CableSelector selector(genericCableOptions(builtInCatalog().defaults(), port), direct, layout, floor);
    const CableAssembly* assembly = selector.fit(
        {{{&portBank}, {&portBank}}, {{.b = 1, .preference = preference, .routed = Length::fromSteps(millimeters)}}});
    if (assembly == nullptr) {
        return "none";
    }
    return fmt::format("{} {}", idOf(assembly->medium),
                       (assembly->cable != nullptr ? assembly->length : assembly->fibers[0].atB)->length.units());
}

TEST(Media, AutoTakesTheCheapestThatReachesInTheNextLengthSold) {
    const std::map<Count, std::string> expected = {
        {500, "dac 0.5"},  {501, "dac 1"},    {3000, "dac 3"},     {3001, "acc 4"},       {5001, "aoc 7"},
        {30000, "aoc 30"}, {30001, "mmf 40"}, {100001, "smf 150"}, {2000000, "smf 2000"}, {2000001, "none"}};
    for (const auto& [millimeters, purchase] : expected) {
        EXPECT_EQ(choice(MediaPreference::Auto, millimeters), purchase);
    }
}

TEST(Media, WishesHoldWhereTheyReach) {
    EXPECT_EQ(choice(MediaPreference::PreferFiber, 600), "aoc 3");
    EXPECT_EQ(choice(MediaPreference::PreferCopper, 4500), "acc 5");
    EXPECT_EQ(choice(MediaPreference::PreferCopper, 6000), "aoc 7");
    EXPECT_EQ(choice(MediaPreference::Smf, 600), "smf 3");
    EXPECT_EQ(choice(MediaPreference::PreferFiber, 60000, "1GbE"), "cat6 75");
}

TEST(Media, AFallbackIsOneFindingAClassThatCountsItsLinks) {
    const Plan plan = planOf(500, R"("media_by_class": {"leaf-spine": "dac", "host": "mmf"})");
    EXPECT_THAT(codesOf(plan, Severity::Warning), testing::ElementsAre(FindingCode::MediaFallback));
    EXPECT_THAT(findingOf(plan, FindingCode::MediaFallback).message.render(),
                HasSubstr("512 leaf-spine links are past the 3 m reach"));
    EXPECT_EQ(bought(plan, Category::Fiber), 500);
    EXPECT_EQ(bought(plan, Category::Transceiver), 1000);
}

TEST(Media, ALinkThatNothingReachesNamesBothRacks) {
    const Finding refused =
        errorOf(designJson(1000, R"("speed": "1GbE")", R"("floor": {"row_pitch_m": 200, "racks_per_row": 4})"));
    EXPECT_THAT(refused.message.render(),
                testing::ContainsRegex("from rack C[0-9]+ to rack N[0-9]+ runs .* past 100 m"));
}

TEST(Bom, NamesConnectors) {
    for (const BomLine& line :
         planOf(100, R"("connector": "qsfp112", "media": "mmf", "subnet_manager": {"on_node": true})").bom.lines) {
        EXPECT_EQ(line.part.connector, line.category == Category::Fiber     ? "MPO-12"
                                       : line.category == Category::License ? ""
                                                                            : "QSFP112");
    }
    EXPECT_THAT(errorOf(designJson(8, R"("speed": "HDR", "connector": "OSFP")")).message.render(),
                HasSubstr("only with QSFP56"));
}

TEST(Bom, SparesRoundUpOnEachHardwareLine) {
    const Plan plan = planOf(100, R"("placement": "eor", "subnet_manager": "ufm")", R"("spares_percent": 10)");
    for (const BomLine& line : plan.bom.lines) {
        EXPECT_EQ(line.spares, line.category >= Category::Management ? 0 : (line.quantity + 9) / 10) << line.part.id;
    }
}

TEST(Bom, AUsersPriceChangesItsLineAndNoOther) {
    const Plan before = planOf(100);
    const Plan after = planOf(100, "", R"("prices": {"sw-ndr-64-osfp-m": "20,000.50", "nothing": 1})");
    EXPECT_EQ(after.bom.total(),
              before.bom.total() + (Money::fromSteps(2'000'050) - before.bom.lines[0].unitPrice) * before.switches());
    EXPECT_EQ(after.bom.placeholders(), before.bom.placeholders() - 1);
    EXPECT_THAT(findingOf(after, FindingCode::UnusedPrice).message.render(), HasSubstr("\"nothing\""));
}

} // namespace
} // namespace fp::test
