#include "core/catalog/cable_options.h"
#include "core/catalog/kept_catalog.h"
#include "core/editing/saved_design.h"
#include "tests/support/designs.h"

#include <gmock/gmock.h>

#include <thread>

namespace fp::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::IsEmpty;

template <class Entry>
Entry copyOf(const std::vector<Entry>& entries, std::string_view id, const std::string& newId) {
    Entry entry = *findById(entries, id);
    entry.id = newId;
    entry.part.clear();
    entry.aliases.clear();
    return entry;
}

/// Returns `count` switches, NICs, cables and transceivers. Each costs more than the built-in part that it copies.
Catalog costlierCopies(Count count) {
    const Catalog& builtIn = builtInCatalog();
    Catalog parts;
    for (Count number = 1; number <= count; ++number) {
        const std::string suffix = std::to_string(number);
        const Money extra = Money::fromUnits(1) * number;
        parts.switches.emplace_back(copyOf(builtIn.switches, "qm9700", "switch-" + suffix)).price += extra;
        parts.nics.emplace_back(copyOf(builtIn.nics, "connectx-7", "nic-" + suffix)).price += extra;
        parts.cables.emplace_back(copyOf(builtIn.cables, "mcp4y10", "cable-" + suffix)).price += extra;
        parts.transceivers.emplace_back(copyOf(builtIn.transceivers, "mma4z00-ns", "optic-" + suffix)).price += extra;
    }
    return parts;
}

Catalog builtInWithRackPrice(double price) {
    Catalog catalog = builtInCatalog();
    catalog.racks.front().price = Money::fromUnits(price);
    return catalog;
}

/// Returns the part numbers of each cable in `cables` at its shortest length.
std::vector<std::string> shortestPartsOf(const std::vector<CableOption>& cables) {
    std::vector<std::string> ids;
    for (const CableOption& cable : cables) {
        ids.push_back(cable.lengths.front().part.id);
    }
    return ids;
}

TEST(KeptCatalog, IsMergedOnceForAllCopiesAndThreads) {
    const KeptCatalog kept(costlierCopies(3));
    std::vector<CatalogPtr> merged(4);
    {
        std::vector<std::jthread> threads;
        for (CatalogPtr& result : merged) {
            threads.emplace_back([copy = kept, target = &result] {
                *target = copy.over(builtInCatalog());
                EXPECT_FALSE(vendorCableOptions(**target, "NDR").cables.empty());
            });
        }
    }
    EXPECT_THAT(merged, Each(kept.over(builtInCatalog())));
    EXPECT_EQ(merged.front()->findSwitch("SWITCH 2")->price, Money::fromUnits(35'002));
    EXPECT_EQ(merged.front()->findSwitch("switch-4"), nullptr);
}

TEST(KeptCatalog, IsMergedAgainWithAnotherBase) {
    const KeptCatalog kept(costlierCopies(1));
    // Each base is destroyed before the next is made, so they are likely to have the same address.
    for (const double price : {1.0, 2.0, 3.0}) {
        const CatalogPtr base = withIndex(builtInWithRackPrice(price));
        EXPECT_EQ(kept.over(*base)->racks.front().price, Money::fromUnits(price));
    }
    Catalog editable = builtInWithRackPrice(4);
    EXPECT_EQ(kept.over(editable)->racks.front().price, Money::fromUnits(4));
    editable.racks.front().price = Money::fromUnits(5);
    EXPECT_EQ(kept.over(editable)->racks.front().price, Money::fromUnits(5));
}

TEST(KeptCatalog, ReportsAnEntryThatRefersToAMissingOne) {
    Catalog parts = costlierCopies(2);
    EXPECT_FALSE(KeptCatalog(parts).problemOver(builtInCatalog()));
    parts.switches.back().usualSpine = "absent";
    EXPECT_THAT(KeptCatalog(parts).problemOver(builtInCatalog()).value().render(),
                testing::AllOf(testing::HasSubstr("switch-2"), testing::HasSubstr("absent")));
}

TEST(KeptCatalog, AnUpdateKeepsOnlyTheUsersOwnEntries) {
    Design design = designOf(designJson(100, R"("switch": "qm9700")"));
    Catalog parts = costlierCopies(2);
    parts.switches.emplace_back(*builtInCatalog().findSwitch("qm9700")).price = Money::fromUnits(1);
    design.catalog = KeptCatalog(parts);
    const CatalogUpdate update = catalogUpdate(design, builtInCatalog());
    EXPECT_EQ(update.changes.size(), 1U);
    EXPECT_THAT(idsOf(update.design.catalog.entries().switches), ElementsAre("switch-1", "switch-2"));
    EXPECT_THAT(catalogUpdate(update.design, builtInCatalog()).changes, IsEmpty());
}

TEST(CatalogIndex, IsNotPassedOnToACopyThatMayBeEdited) {
    Catalog copy = builtInCatalog();
    EXPECT_TRUE(copy == builtInCatalog());
    copy.switches.erase(copy.switches.begin());
    EXPECT_EQ(copy.findSwitch("qm8700"), nullptr);
    EXPECT_EQ(copy.findSwitch("qm9700")->id, "qm9700");
}

TEST(CatalogIndex, FindsAPartByAnyOfItsCodes) {
    EXPECT_EQ(findPartId(builtInCatalog(), "920-9b210-00fn-0m0"), "MQM9700-NS2F");
    EXPECT_EQ(findPartId(builtInCatalog(), "qm9700"), "MQM9700-NS2F");
    EXPECT_EQ(findPartId(builtInCatalog(), "mcp4y10-n002"), "MCP4Y10-N002");
    EXPECT_FALSE(findPartId(builtInCatalog(), "absent"));
}

TEST(CatalogIndex, CostlierPartsAddNoOptionsAndChangeNoPlan) {
    const Design plain = designOf(designJson(256, R"("switch": "qm9700", "placement": "central")"));
    Design design = plain;
    design.catalog = KeptCatalog(costlierCopies(1000));
    const CatalogPtr merged = design.catalog.over(builtInCatalog());
    const CableOptions before = vendorCableOptions(builtInCatalog(), "NDR");
    const CableOptions after = vendorCableOptions(*merged, "NDR");
    EXPECT_EQ(shortestPartsOf(after.cables), shortestPartsOf(before.cables));
    EXPECT_EQ(after.transceivers.size(), before.transceivers.size());
    EXPECT_EQ(nicsAt(*merged, "NDR").size(), 2U);
    EXPECT_TRUE(allTables(planOf(design)) == allTables(planOf(plain)));
}

TEST(CatalogIndex, KeepsEveryCableThatIsBestAtSomeLength) {
    Catalog catalog;
    const auto add = [&](const std::string& id, double meters, double price) -> CableSpec& {
        CableSpec& cable = catalog.cables.emplace_back(copyOf(builtInCatalog().cables, "mcp4y10", id));
        cable.lengths = {Length::fromUnits(meters)};
        cable.parts = {id};
        cable.price = Money::fromUnits(price);
        cable.pricePerMeter = Money();
        return cable;
    };
    add("short-and-cheap", 1, 10);
    add("same-but-later", 1, 10);
    add("costs-more-than-a-longer-one", 2, 40);
    add("long", 3, 30);
    add("discontinued", 3, 1).discontinued = true;
    add("discontinued-but-longest", 4, 90).discontinued = true;
    add("other-plug", 1, 99).tailPlug = "osfp-twin-flat";
    EXPECT_THAT(shortestPartsOf(vendorCableOptions(catalog, "NDR").cables),
                ElementsAre("short-and-cheap", "long", "discontinued-but-longest", "other-plug"));
}

} // namespace
} // namespace fp::test
