#include "core/simulation/injection.h"
#include "core/simulation/load_curve.h"
#include "core/simulation/scale_model.h"
#include "tests/core/random_designs.h"
#include "tests/support/designs.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace fp::test {
namespace {

constexpr FabricId only(0);
constexpr Cycles oneCycle = Cycles::fromSteps(1);

Plan fabricOf(Count nodes, const std::string& topology, Count radix = 8) {
    return planOf(nodes, R"("placement": "eor", "switch": {"radix": )" + std::to_string(radix) + R"(}, "topology": {)" +
                             topology + "}");
}
Plan grid(const std::string& kind) {
    return fabricOf(64, R"("sizing": "textbook", "dims": [8, 8], "kind": ")" + kind + '"');
}
Plan tree() {
    return fabricOf(64, R"("cores": 16)");
}
Plan dragonfly() {
    return fabricOf(72, R"("kind": "dragonfly", "hosts_per_switch": 2, "switches_per_group": 4, "global_ports": 2)");
}

Testbed testbedFor(const Plan& plan, SimulationSetup setup = {}) {
    setup.linkDelay = setup.linkDelay.value_or(oneCycle);
    return std::move(*testbedOf(plan, only, setup));
}

template <class Value>
Value pick(std::initializer_list<Value> values) {
    return *rc::gen::elementOf(std::vector(values));
}

/// Checks a property with random router models, routings and traffic patterns, on small fabrics of every family.
void forRandomTestbeds(const std::function<void(const Testbed&)>& property) {
    forRandomDesigns([&](const Design& design) {
        const auto plan = makePlan(design, builtInCatalog());
        RC_PRE((plan ? plan->wiring.links.size() < 1500 : false));
        const Count packet = pick<Count>({1, 3, 4, 8});
        const auto patterns = EnumArray<Pattern::Permutation, bool>::keys();
        const auto rules = EnumArray<RoutingRule::Adaptive, bool>::keys();
        const SimulationSetup setup{
            .pattern = *rc::gen::elementOf(patterns),
            .routing = *rc::gen::elementOf(rules),
            .router = {.switching = pick({Switching::Wormhole, Switching::CutThrough, Switching::StoreAndForward}),
                       .virtualChannels = pick<OptionalCount>({{}, {}, 1, 3}),
                       .bufferFlits = pick<OptionalCount>({{}, 2, packet}),
                       .packetFlits = packet,
                       .delay = Cycles::fromSteps(pick<Count>({1, 2, 3, 7}))},
            .linkDelay = Cycles::fromSteps(pick<Count>({1, 4}))};
        const auto bed = testbedOf(*plan, only, setup);
        RC_PRE((bed ? bed->channels.all.size() < 4000 : false));
        property(*bed);
    });
}

TEST(Flits, AreConservedStayInOrderAndAllArriveUnlessTheRoutingCanDeadlock) {
    forRandomTestbeds([](const Testbed& bed) {
        Routers routers(bed);
        BernoulliInjection offered(bed, 1);
        std::map<Count, std::pair<EndpointId, Count>> arrived;
        Count delivered = 0;
        const auto advance = [&] {
            std::set<EndpointId> reached;
            for (const Delivery& flit : routers.advance()) {
                auto& [host, next] = arrived.try_emplace(flit.serial, flit.to, 0).first->second;
                const bool firstOfCycle = reached.insert(flit.to).second;
                RC_ASSERT(host == flit.to && next == flit.flit && firstOfCycle);
                ++next;
                ++delivered;
            }
        };
        for (Count cycle = 0; cycle < 100; ++cycle) {
            advance();
            offered.inject(routers, [](Cycles) {});
        }
        RC_ASSERT(routers.flitsInjected() == delivered + routers.flitsInside());
        for (bool sending = true; (sending || delivered < routers.flitsInjected()) && !routers.deadlocked();) {
            RC_ASSERT(routers.now().steps() < 200'000);
            advance();
            sending = false;
            for (const EndpointId id : bed.network.endpoints.ids()) {
                if (routers.sending(id) && !routers.inject(id)) {
                    sending = true;
                }
            }
        }
        RC_ASSERT(routers.flitsInjected() == delivered + routers.flitsInside());
        RC_ASSERT(!routers.deadlocked() || !bed.deadlockCycle.empty());
        RC_ASSERT(bed.deadlockCycle.empty() || bed.virtualChannels < bed.vcClasses);
    });
}

TEST(Flits, OfASinglePacketTakeExactlyTheZeroLoadLatency) {
    const Plan plan = grid("mesh");
    constexpr Count hops = 14;
    constexpr Count flits = 5;
    for (const Switching switching : EnumArray<Switching::Wormhole, bool>::keys()) {
        for (const auto& [router, link] : {std::pair<Count, Count>{1, 1}, {2, 9}, {3, 1}, {40, 100}}) {
            const Testbed bed = testbedFor(
                plan, {.router = {.switching = switching, .packetFlits = flits, .delay = Cycles::fromSteps(router)},
                       .linkDelay = Cycles::fromSteps(link)});
            Routers routers(bed);
            routers.advance();
            routers.start(EndpointId(0), EndpointId(63), {}, routers.now(), CompactRandom());
            for (Count arrived = 0; arrived < flits;) {
                if (routers.sending(EndpointId(0))) {
                    routers.inject(EndpointId(0));
                }
                for (const Delivery& flit : routers.advance()) {
                    EXPECT_EQ(flit.to, EndpointId(63));
                    ++arrived;
                }
            }
            const auto headLatency = static_cast<double>(((hops + 1) * router) + ((hops + 2) * link) + 1);
            const MessagePath path{
                .switches = hops + 1, .headLatency = headLatency, .flitTime = 1, .flits = flits, .packetFlits = flits};
            EXPECT_EQ(routers.now().units(), messageLatencyOf(path, switching));
        }
    }
}

TEST(Simulation, ZeroLoadLatencyMatchesTheClosedFormOnRealCables) {
    const Plan split = planOf(200, R"("speed": "NDR", "host_speed": "NDR200", "switch": {"radix": 16})");
    for (const Plan& plan : {grid("torus"), tree(), dragonfly(), split}) {
        for (const RoutingRule rule : {RoutingRule::Minimal, RoutingRule::Valiant}) {
            const auto bed = testbedOf(plan, only, {.routing = rule, .router = {Switching::StoreAndForward}});
            EXPECT_NEAR(runAt(*bed, 0.01).latency->mean / bed->zeroLoadCycles, 1, 0.01);
        }
    }
}

TEST(Simulation, ZeroLoadLatencyIncludesCreditStallsOfAPacketLongerThanItsBuffer) {
    const Plan plan = tree();
    for (const auto& [buffer, link] : {std::pair<Count, Count>{2, 1}, {8, 20}, {30, 1}}) {
        const Testbed bed = testbedFor(plan, {.router = {.bufferFlits = buffer, .packetFlits = 64},
                                              .linkDelay = Cycles::fromSteps(link),
                                              .measured = Cycles::fromSteps(200'000)});
        const LoadPoint point = runAt(bed, 0.001);
        EXPECT_EQ(point.end, RunOutcome::Sustained);
        EXPECT_NEAR(point.latency->mean / bed.zeroLoadCycles, 1, 0.03) << buffer;
    }
}

TEST(Simulation, ChannelsHaveTheDelayOfTheirCables) {
    const Plan plan = planOf(2);
    const Testbed bed = std::move(*testbedOf(plan, only, {}));
    const double meters = plan.cabling.kindOf(LinkId(0)).length.units();
    EXPECT_DOUBLE_EQ(bed.nanoseconds(1), 0.64);
    // Copper takes 4.5 ns per meter, and NDR's forward error correction takes 100 ns.
    EXPECT_NEAR(bed.nanoseconds(bed.channels.all[bed.channels.injection[0]].delay.units()), (4.5 * meters) + 100, 1);
}

TEST(Simulation, NoLoadAboveTheAnalyticalBoundIsSustained) {
    const Plan oversubscribed = fabricOf(96, R"("oversubscription": 3)", 16);
    for (const Plan& plan : {grid("mesh"), grid("torus"), oversubscribed, dragonfly()}) {
        for (const Pattern pattern : {Pattern::Uniform, Pattern::Transpose, Pattern::GroupShift, Pattern::HotSpot}) {
            for (const RoutingRule rule : {RoutingRule::Minimal, RoutingRule::Valiant, RoutingRule::Adaptive}) {
                const Testbed bed = testbedFor(plan, {pattern, rule});
                if (const double load = bed.bound * 1.1; load <= 1) {
                    EXPECT_EQ(runAt(bed, load).end, RunOutcome::Saturated) << idOf(pattern) << ' ' << idOf(rule);
                }
            }
        }
    }
}

TEST(Simulation, MatchesBookSim) {
    struct Reference {
        Plan plan;
        Pattern pattern;
        double zeroLoadLatency;
        double bound;
        double saturation;
        std::optional<double> latencyAt20Percent;
    };
    const std::vector<Reference> references = {
        {grid("mesh"), Pattern::Uniform, 30, 0.5, 0.41, 33.9},
        {grid("torus"), Pattern::Uniform, 25, 1, 0.63, 27.5},
        {grid("torus"), Pattern::Tornado, 33, 1.0 / 3, 0.23, std::nullopt},
        {tree(), Pattern::Uniform, 22.5, 1, 0.65, 25.2},
    };
    for (const Reference& book : references) {
        const Testbed bed = testbedFor(book.plan, {book.pattern});
        EXPECT_NEAR(bed.zeroLoadCycles, book.zeroLoadLatency, 1e-9);
        EXPECT_NEAR(bed.bound, book.bound, 1e-9);
        EXPECT_NEAR(loadCurvesOf(std::array{&bed})[0].saturation() / book.saturation, 1, 0.1);
        if (book.latencyAt20Percent) {
            const PacketLatency latency = *runAt(bed, 0.2).latency;
            EXPECT_NEAR(latency.mean / *book.latencyAt20Percent, 1, 0.05);
            EXPECT_LT(latency.median, latency.percentile99);
        }
    }
}

TEST(Simulation, AdaptiveRoutingRaisesADragonflysThroughputUnderGroupShift) {
    const Plan plan = dragonfly();
    const Testbed direct = testbedFor(plan, {Pattern::GroupShift, RoutingRule::Minimal});
    EXPECT_NEAR(direct.bound, 1.0 / 8, 1e-9);
    EXPECT_EQ(runAt(testbedFor(plan, {Pattern::GroupShift}), 0.17).end, RunOutcome::Sustained);
}

TEST(Simulation, ADragonflysMinimalRoutesTakeOneGlobalHopAndTwoVirtualChannels) {
    const Plan plan = dragonfly();
    const Testbed bed = testbedFor(plan, {.routing = RoutingRule::Minimal});
    EXPECT_EQ(std::pair(bed.bound, bed.vcClasses), std::pair(1.0, Count{2}));
    EXPECT_NEAR(bed.meanHops, 2.306, 0.001);
    const LoadPoint point = runAt(bed, 0.01);
    EXPECT_NEAR(point.latency->mean, (4 * 2.306) + 9, 0.2);
}

TEST(Simulation, ARunOnRealCablesContinuesUntilItsDeepBuffersReachASteadyState) {
    const Plan plan = fabricOf(128, "", 16);
    const Testbed usual = std::move(*testbedOf(plan, only, {}));
    const Testbed longer = std::move(
        *testbedOf(plan, only, {.warmUp = Cycles::fromSteps(100'000), .measured = Cycles::fromSteps(20'000)}));
    const LoadPoint overloaded = runAt(longer, 0.75);
    EXPECT_NEAR(runAt(usual, 0.75).accepted, overloaded.accepted, 0.01);
    EXPECT_EQ(runAt(usual, overloaded.accepted + 0.01).end, RunOutcome::Saturated);
    EXPECT_EQ(runAt(usual, overloaded.accepted - 0.02).end, RunOutcome::Sustained);
    // A light load is steady from the start, so its run is not extended.
    EXPECT_LT(runAt(usual, 0.3).cycles.steps(), 2 * (usual.warmUp() + usual.measuredAt(0.3)).steps());
}

TEST(Simulation, HashedFlowsCollideWhereSprayedPacketsDoNot) {
    const Plan plan = tree();
    EXPECT_EQ(runAt(testbedFor(plan, {Pattern::Complement, RoutingRule::Minimal}), 0.55).end, RunOutcome::Sustained);
    EXPECT_EQ(runAt(testbedFor(plan, {Pattern::Complement, RoutingRule::Ecmp}), 0.55).end, RunOutcome::Saturated);
}

TEST(Simulation, OverloadEndsWithTheMeasurementAndHoldsNoMoreThanTheBuffers) {
    const Plan plan = grid("mesh");
    const Testbed bed = testbedFor(plan);
    const LoadPoint point = runAt(bed, 1);
    EXPECT_EQ(point.end, RunOutcome::Saturated);
    EXPECT_FALSE(point.latency);
    EXPECT_EQ(point.cycles, bed.warmUp() + bed.measuredAt(1));
    Routers routers(bed);
    BernoulliInjection offered(bed, 1);
    for (Count cycle = 0; cycle < 3000; ++cycle) {
        routers.advance();
        offered.inject(routers, [](Cycles) {});
    }
    EXPECT_LE(routers.flitsInside(), bed.channels.all.size() * 4 * 16);
}

TEST(Deadlock, ATorusDeadlocksWithOneVirtualChannelButNotWithTwo) {
    const Plan plan = grid("torus");
    const Testbed one = testbedFor(plan, {.router = {.virtualChannels = 1}});
    ASSERT_EQ(one.deadlockCycle.size(), 8);
    for (std::size_t step = 0; step < 8; ++step) {
        EXPECT_EQ(one.network.arcs[one.deadlockCycle[step]].to, one.network.startOf(one.deadlockCycle[(step + 1) % 8]));
    }
    EXPECT_EQ(one.vcClasses, 2);
    const LoadPoint point = runAt(one, 0.8);
    EXPECT_EQ(point.end, RunOutcome::Stalled);
    EXPECT_LT(point.cycles, one.warmUp());
    EXPECT_EQ(runAt(one, 0.05).end, RunOutcome::Sustained);
    EXPECT_THAT(testbedFor(plan, {.router = {.virtualChannels = 2}}).deadlockCycle, testing::IsEmpty());
}

TEST(Deadlock, OneVirtualChannelSufficesOnlyForUpDownAndDimensionOrderRouting) {
    const auto safe = [](const Plan& plan, RoutingRule rule) {
        return testbedFor(plan, {.routing = rule, .router = {.virtualChannels = 1}}).deadlockCycle.empty();
    };
    EXPECT_TRUE(safe(tree(), RoutingRule::Minimal));
    EXPECT_TRUE(safe(grid("mesh"), RoutingRule::DimensionOrder));
    EXPECT_FALSE(safe(tree(), RoutingRule::Valiant));
    EXPECT_FALSE(safe(grid("mesh"), RoutingRule::Minimal));
    EXPECT_FALSE(safe(dragonfly(), RoutingRule::Minimal));
}

TEST(Threads, GiveTheSameLoadCurvesForTheSameSeedAndCanBeStopped) {
    const Plan plan = fabricOf(16, R"("kind": "mesh", "sizing": "textbook", "dims": [4, 4])");
    const Testbed bed = testbedFor(plan, {.measured = Cycles::fromSteps(2000)});
    const Testbed other = testbedFor(plan, {.measured = Cycles::fromSteps(2000), .seed = Seed{7}});
    const std::array beds = {&bed, &other};
    const std::vector<LoadCurve> curves = loadCurvesOf(beds, {}, {}, 4);
    EXPECT_EQ(curves[0].points, loadCurvesOf(std::array{&bed}, {}, {}, 1)[0].points);
    EXPECT_NE(curves[0].points[0].latency, curves[1].points[0].latency);
    EXPECT_NEAR(curves[0].points.back().load - curves[0].saturation(), 0.01, 1e-9);

    const std::stop_source stop;
    const auto cut =
        loadCurvesOf(beds, {stop.get_token()}, [&](std::span<const LoadCurve>) { stop.request_stop(); }, 4);
    EXPECT_EQ(cut[0].points.size() + cut[1].points.size(), 1);
    EXPECT_FALSE(cut[0].whole);
}

TEST(ScaleModels, ExistForEveryFamilyThatIsTooLargeToSimulate) {
    for (const Family& family : families()) {
        const Plan plan = fabricOf(20'000, R"("kind": ")" + family.id + '"', 64);
        EXPECT_EQ(testbedOf(plan, only, {}).error().code, FindingCode::TooLargeToSimulate);
        const auto model = scaleModelOf(plan, only, builtInCatalog());
        ASSERT_TRUE(model) << family.id;
        const FabricPlan& scaled = model->sizing.fabrics[only];
        EXPECT_EQ(scaled.family, &family);
        EXPECT_THAT(model->design().nodes(), testing::AllOf(testing::Gt(250), testing::Le(1024))) << family.id;
        EXPECT_NEAR(scaled.facts().ratio.value / plan.sizing.fabrics[only].facts().ratio.value, 1, 0.3) << family.id;
        EXPECT_TRUE(testbedOf(*model, only, {})) << family.id;
    }
}

} // namespace
} // namespace fp::test
