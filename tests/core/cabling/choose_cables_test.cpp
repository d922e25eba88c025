#include "core/cabling/cable_index.h"
#include "core/plan/link_details.h"
#include "tests/core/random_designs.h"
#include "tests/support/designs.h"
#include "tests/support/stages.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace fp::test {
namespace {

using testing::ElementsAre;
using testing::Pair;
using testing::UnorderedElementsAre;

Outcome<Cabling> cablesFor(const PlacedDesign& placed, const RoutedLengths& lengths,
                           const IdVector<LinkId, bool>* installed = nullptr) {
    return chooseCables({.design = placed.sizing.design,
                         .catalog = *placed.sizing.catalog,
                         .ports = placed.sizing.ports,
                         .wiring = placed.wiring,
                         .layout = placed.layout,
                         .routedLengths = lengths,
                         .installed = installed});
}

Cabling cablingOf(const std::string& json) {
    const PlacedDesign placed = placedDesignOf(json);
    return *cablesFor(placed, routeLinks(placed.routingRequest()));
}

RoutedLengths sameLengthForAll(const PlacedDesign& placed, double meters) {
    RoutedLengths lengths;
    for (Count link = 0; link < placed.wiring.links.size(); ++link) {
        lengths.add(Length::fromUnits(meters));
    }
    return lengths;
}

std::map<std::string, Count> quantitiesOf(const Cabling& cabling) {
    std::map<std::string, Count> quantities;
    for (const CablingPart& part : cabling.parts) {
        quantities[part.part.id] += part.quantity;
    }
    return quantities;
}

std::vector<Count> linksOfCable(const CableIndex& index, Count cable) {
    std::vector<Count> links;
    for (const LinkId link : index.linksOf(CableId(cable))) {
        links.push_back(link.index());
    }
    return links;
}

const std::string fourNodesOnATwinPortSwitch =
    designJson(4, R"("switch": "qm9700", "placement": "tor", "subnet_manager": "embedded")");

TEST(ChooseCables, GivesEachLinkTheCheapestCableThatCoversItsLength) {
    const Cabling cabling = cablingOf(smallFatTreeJson());
    EXPECT_THAT(quantitiesOf(cabling), UnorderedElementsAre(Pair("DAC-NDR-OSFP-3M", 12), Pair("AOC-NDR-OSFP-7M", 8),
                                                            Pair("AOC-NDR-OSFP-10M", 4)));
    // Link 12 is 7.13 m long.
    EXPECT_EQ(cabling.kindOf(LinkId(12)).length, Length::fromUnits(10));
    EXPECT_EQ(cabling.kindOf(LinkId(12)).form, CableForm::Single);

    const CableIndex index(cabling);
    EXPECT_EQ(index.ids().size(), 24);
    EXPECT_THAT(linksOfCable(index, 12), ElementsAre(12));
}

TEST(ChooseCables, TakesTheLengthsThatItIsGiven) {
    const PlacedDesign placed = placedDesignOf(smallFatTreeJson());
    const auto cabling = cablesFor(placed, sameLengthForAll(placed, 35));
    ASSERT_TRUE(cabling);
    EXPECT_THAT(quantitiesOf(*cabling), UnorderedElementsAre(Pair("MMF-MPO-12-40M", 24), Pair("TRX-NDR-OSFP-MMF", 48)));

    const auto tooLong = cablesFor(placed, sameLengthForAll(placed, 2001));
    ASSERT_FALSE(tooLong);
    EXPECT_EQ(tooLong.error().code, FindingCode::OutOfReach);
}

TEST(ChooseCables, TheLinksOfOneCageShareABreakoutCable) {
    const Cabling cabling = cablingOf(fourNodesOnATwinPortSwitch);
    EXPECT_THAT(quantitiesOf(cabling), ElementsAre(Pair("MCP7Y00-N003", 2)));
    EXPECT_EQ(cabling.kindOf(LinkId(0)).form, CableForm::Breakout);
    EXPECT_EQ(cabling.kindOf(LinkId(0)).pieces[Piece::Cable].among, 2);

    const CableIndex index(cabling);
    ASSERT_EQ(index.ids().size(), 2);
    EXPECT_THAT(linksOfCable(index, 0), ElementsAre(0, 1));
    EXPECT_THAT(linksOfCable(index, 1), ElementsAre(2, 3));
    EXPECT_EQ(index.cableOf(LinkId(3)).index(), 1);
    EXPECT_EQ(index.firstLinkOf(CableId(1)).index(), 2);
}

TEST(ChooseCables, OrdersPartsOnlyForInstalledLinks) {
    const PlacedDesign placed = placedDesignOf(fourNodesOnATwinPortSwitch);
    IdVector<LinkId, bool> installed(4);
    installed[LinkId(0)] = true;
    const auto cabling = cablesFor(placed, routeLinks(placed.routingRequest()), &installed);
    ASSERT_TRUE(cabling);
    EXPECT_THAT(quantitiesOf(*cabling), ElementsAre(Pair("MCP7Y00-N003", 1)));
    EXPECT_EQ(cabling->kindOf(LinkId(0)).pieces[Piece::Cable].among, 1);
    EXPECT_FALSE(cabling->linkKinds[LinkId(1)].valid());
}

TEST(ChooseCables, TheStructuredLinksBetweenTwoRacksShareATrunk) {
    const Cabling cabling = cablingOf(smallFatTreeJson(R"("structured": {"leaf-spine": true})"));
    EXPECT_THAT(quantitiesOf(cabling),
                UnorderedElementsAre(Pair("DAC-NDR-OSFP-2.5M", 3), Pair("DAC-NDR-OSFP-3M", 9),
                                     Pair("TRX-NDR-OSFP-MMF", 24), Pair("MMF-MPO-12-3M", 24),
                                     Pair("TRUNK-MMF-8XMPO-12-7M", 2), Pair("TRUNK-MMF-8XMPO-12-10M", 1)));
    EXPECT_EQ(cabling.kindOf(LinkId(12)).length, Length::fromUnits(3 + 10 + 3));

    const CableIndex index(cabling);
    ASSERT_EQ(index.ids().size(), 12 + 3);
    EXPECT_THAT(linksOfCable(index, 11), ElementsAre(11));
    EXPECT_THAT(linksOfCable(index, 12), ElementsAre(12, 13, 14, 15));
    EXPECT_THAT(linksOfCable(index, 14), ElementsAre(20, 21, 22, 23));
}

TEST(RandomDesigns, GiveLinksTheSameCableIdExactlyIfTheyHaveTheSameCableName) {
    forRandomPlans([](const Plan& plan) {
        // Cables are numbered in the order of their first links, so the names predict the ids.
        std::map<std::string, Count> cableOfName;
        std::vector<std::vector<Count>> linksByCable;
        for (const LinkId link : plan.wiring.links.ids()) {
            const auto [entry, isNew] = cableOfName.try_emplace(usualCableName(plan, link), std::ssize(linksByCable));
            const Count cable = entry->second;
            if (isNew) {
                linksByCable.emplace_back();
            }
            linksByCable[cable].push_back(link.index());
            RC_ASSERT(plan.cables.cableOf(link).index() == cable);
        }
        RC_ASSERT(plan.cables.ids().size() == std::ssize(linksByCable));
        for (const CableId cable : plan.cables.ids()) {
            RC_ASSERT(linksOfCable(plan.cables, cable.index()) == linksByCable[cable.index()]);
        }
    });
}

} // namespace
} // namespace fp::test
