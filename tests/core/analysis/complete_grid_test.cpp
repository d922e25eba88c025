#include "core/analysis/complete_grid.h"
#include "core/analysis/demand_routing.h"
#include "core/analysis/grid_loads.h"
#include "core/analysis/hops.h"
#include "core/analysis/shortest_paths.h"
#include "core/analysis/throughput.h"
#include "tests/support/designs.h"

#include <gmock/gmock.h>

namespace fp::test {
namespace {

Plan gridOf(const std::string& kind, Count nodes, const std::string& shape) {
    return planOf(nodes, R"("topology": {"kind": ")" + kind + R"(", )" + shape + "}");
}

/// These grids cover even and odd rings, rings of two, parallel links, and full, partly filled and empty switches.
std::vector<Plan> smallGrids() {
    std::vector<Plan> plans;
    for (const std::string kind : {"torus", "mesh", "hyperx"}) {
        for (const Count nodes : {240, 211, 170, 31}) {
            plans.push_back(gridOf(kind, nodes, R"("dims": [4, 5, 6], "hosts_per_switch": 2)"));
        }
        plans.push_back(gridOf(kind, 90, R"("dims": [2, 4, 3, 4], "sizing": "textbook")"));
        plans.push_back(gridOf(kind, 28, R"("dims": [10], "hosts_per_switch": 3)"));
    }
    for (const Count nodes : {64, 50}) {
        plans.push_back(gridOf("hypercube", nodes, R"("sizing": "textbook")"));
    }
    return plans;
}

TEST(CompleteGrids, ChannelLoadsMatchASearchPerDestination) {
    std::map<GridRouting, Count> compared;
    for (const Plan& plan : smallGrids()) {
        const Network network = networkOf(plan, FabricId(0));
        for (const Pattern pattern : EnumArray<Pattern::Permutation, bool>::keys()) {
            const Traffic traffic = trafficOf(network, pattern);
            const DemandMatrix demand(network, traffic, /*symmetric=*/false);
            for (const GridRouting routing : {GridRouting::DimensionOrder, GridRouting::AllShortestPaths}) {
                const auto rates = ratesOnGrid(network, traffic, routing, maxVisits);
                if (!rates) {
                    EXPECT_EQ(routing, GridRouting::AllShortestPaths);
                    continue;
                }
                const RoutedLoad searched = routing == GridRouting::DimensionOrder
                                                ? routeInDimensionOrder(network, demand, {})
                                                : routeMinimally(network, demand, {});
                for (const ArcId id : network.arcs.ids()) {
                    ASSERT_NEAR((*rates)[id], searched.rates[id], 1e-9)
                        << plan.sizing.fabrics[FabricId(0)].facts().title.render() << ", " << idOf(pattern);
                }
                ++compared[routing];
            }
        }
    }
    EXPECT_GT(compared[GridRouting::AllShortestPaths], compared[GridRouting::DimensionOrder] / 2);
}

TEST(CompleteGrids, HopCountsMatchASearchPerDestination) {
    for (const Plan& plan : smallGrids()) {
        const Network network = networkOf(plan, FabricId(0));
        std::vector<Count> pairs;
        ShortestPaths paths(network);
        for (const SwitchId to : network.switches()) {
            paths.searchTo(to);
            for (const SwitchId from : network.switches()) {
                if (const Count between = Count{network.hosts[from]} * network.hosts[to]; between > 0) {
                    pairs.resize(std::max(std::ssize(pairs), paths.hops(from) + 1));
                    pairs[paths.hops(from)] += between;
                }
            }
        }
        const auto grid = CompleteGrid::of(network);
        ASSERT_TRUE(grid);
        EXPECT_EQ(grid ? grid->pairsByHops({}) : std::nullopt, pairs);
    }
}

TEST(CompleteGrids, AGridWithAFailedLinkIsNotComplete) {
    const Plan plan = gridOf("torus", 64, R"("dims": [4, 4], "hosts_per_switch": 4)");
    const LinkId link = networkOf(plan, FabricId(0)).links.front();
    EXPECT_FALSE(CompleteGrid::of(networkOf(plan, FabricId(0), 0, {.links = {link}})));
}

/// Under uniform traffic, a k-ary torus has a channel load of k / 8, and a mean of k / 4 hops per dimension.
TEST(CompleteGrids, AreRatedExactlyAtASizeThatSearchesCouldOnlySample) {
    const Plan plan = gridOf("torus", 32'768, R"("sizing": "textbook")");
    const Network network = networkOf(plan, FabricId(0));
    for (const RoutingRule rule : {RoutingRule::Minimal, RoutingRule::DimensionOrder}) {
        const Throughput throughput = throughputOf(network, trafficOf(network, Pattern::Uniform), {.rule = rule});
        EXPECT_NEAR(throughput.value, 0.25, 1e-9);
        EXPECT_EQ(throughput.certainty, Certainty::Exact);
    }
    const Hops hops = hopsOf(network);
    EXPECT_EQ(hops.diameter(), 48);
    EXPECT_NEAR(hops.mean(), 24, 1e-9);
}

} // namespace
} // namespace fp::test
