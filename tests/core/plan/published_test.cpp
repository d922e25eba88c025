// Holds docs/published.md to the planner: each of its rows is made here, from a plan and the published figures.

#include "core/io/files.h"
#include "tests/support/designs.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace fp::test {
namespace {

using testing::HasSubstr;

std::string textOf(const std::string& path) {
    return *readFile(SOURCE_DIR "/" + path, Count{1} << 20);
}

std::string grouped(Count count) {
    return Message::of(count).render();
}

std::string tiersText(Count leaves, Count spines, Count cores) {
    return fmt::format("{} + {}{}", leaves, spines, cores > 0 ? fmt::format(" + {}", cores) : "");
}

TEST(Published, ComputeFabricsHaveTheSwitchesOfTheReferenceArchitectures) {
    struct Row {
        const char* model;
        Count nodes, leaves, spines, cores, uplinks;
    };
    const std::string page = textOf("docs/published.md");
    for (const Row& row : std::vector<Row>{{"B200", 31, 8, 4, 0, 256},
                                           {"B200", 64, 16, 8, 0, 512},
                                           {"B200", 127, 32, 16, 0, 1024},
                                           {"B200", 256, 64, 32, 0, 2048},
                                           {"B200", 512, 128, 128, 64, 4096},
                                           {"B200", 1024, 256, 256, 128, 8192},
                                           {"B200", 2048, 512, 512, 256, 16384},
                                           {"B300", 72, 8, 4, 0, 576},
                                           {"B300", 144, 16, 8, 0, 1152},
                                           {"B300", 288, 32, 18, 0, 2304},
                                           {"B300", 576, 64, 36, 0, 4608},
                                           {"B300", 1296, 144, 72, 0, 10368}}) {
        const Plan plan = planOf(fmt::format(
            R"({{"nodes": [{{"model": "dgx-{}", "count": {}, "ports": {{"compute": 8}}}}],
            "fabrics": [{{{}, "placement": "eor", "topology": {{"rails": 8}}}}], "floor": {{"rack": "19in-48u", "rack_kw": 60}}}})",
            row.model, row.nodes,
            row.model == std::string("B200") ? R"("switch": "qm9700")" : R"("switch": "q3400", "speed": "XDR")"));
        const std::string published = tiersText(row.leaves, row.spines, row.cores);
        const std::string planned =
            tiersText(switchesOf(plan, Role::Leaf), switchesOf(plan, Role::Spine), switchesOf(plan, Role::Core));
        EXPECT_EQ(planned, published);
        EXPECT_EQ(linksOf(plan, LinkClass::LeafSpine), row.uplinks);
        EXPECT_THAT(
            page, HasSubstr(fmt::format("| {} DGX {} | {} | {} | {} | {} |", grouped(row.nodes), row.model, published,
                                        planned, grouped(row.uplinks), grouped(linksOf(plan, LinkClass::LeafSpine)))));
    }
}

TEST(Published, TheH100ExampleStandsBesideNvidiasBillWithItsMismatches) {
    const Plan plan = planOf(textOf("resources/examples/02-h100-superpod.fabricplan"));
    const auto part = [&](const char* id) { return plan.bom.find(FabricId(0), id)->quantity; };
    const auto cables = [&](Count fabric) {
        Count count = 0;
        for (const BomLine& line : plan.bom.lines) {
            count += line.fabric == FabricId(fabric) && line.length ? line.quantity : 0;
        }
        return count;
    };
    const std::vector<std::tuple<std::string, Count, Count>> rows = {
        {"Compute switches", 48, part("MQM9700-NS2F")},
        {"Modules in those switches", 1536, part("MMA4Z00-NS")},
        {"Modules in the nodes", 508, part("MMA4Z00-NS-FLT")},
        {"Compute cables", 2042, cables(0)},
        {"Storage cables", 548, cables(1)},
        {"In-band cables", 304, cables(2)},
        {"Out-of-band cables", 333, cables(3)},
        {"Racks", 38, plan.layout.racks.size()}};
    for (const auto& [what, published, planned] : rows) {
        EXPECT_THAT(textOf("docs/published.md"),
                    HasSubstr(fmt::format("| {} | {} | {} |", what, grouped(published), grouped(planned))));
    }
    for (const auto& [what, published, planned] : std::span(rows).first(3)) {
        EXPECT_EQ(planned, published) << what;
    }
}

TEST(Published, MostOfTheDragonflysLeadOverTheClosIsEmptyCorePorts) {
    const Money dragonfly = planOf(textOf("resources/examples/14-published-dragonfly-plus.fabricplan")).bom.total();
    Design design = designOf(textOf("resources/examples/13-published-clos.fabricplan"));
    EXPECT_EQ(dragonfly, Money::fromUnits(5'612'800));
    EXPECT_EQ(planOf(design).bom.total(), Money::fromUnits(8'492'800));
    for (const Pin cores : {Pin(256), Pin(), Pin(40)}) {
        design.fabrics[FabricId(0)].topology.cores = cores;
        const Plan clos = planOf(design);
        const Count built = switchesOf(clos, Role::Core);
        EXPECT_THAT(textOf("docs/published.md"),
                    HasSubstr(fmt::format("| {} | {}% | ${} | {}% |", built,
                                          std::lround(100 * quotient(linksOf(clos, LinkClass::SpineCore), 64 * built)),
                                          grouped(clos.bom.total().steps() / 100),
                                          std::lround(100 * share(clos.bom.total() - dragonfly, clos.bom.total())))));
    }
}

} // namespace
} // namespace fp::test
