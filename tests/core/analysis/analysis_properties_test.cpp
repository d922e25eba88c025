// Holds each fast path of the analysis to a plain one, which reads the wiring and nothing else.

#include "core/analysis/analysis.h"
#include "core/analysis/link_time.h"
#include "core/analysis/shortest_paths.h"
#include "tests/core/random_designs.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <bit>
#include <numeric>
#include <set>

namespace fp::test {
namespace {

constexpr double apart = 1e9;
/// Minimal routes take the fewest global hops first, so one counts for more than any number of others.
constexpr double globalHop = 1001;
using Matrix = std::vector<std::vector<double>>;

Count pick(Count below) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<Count>(0, below));
}

bool near(double a, double b) {
    return std::abs(a - b) <= 1e-6 * std::max(1.0, std::abs(b));
}

/// The first subnet as matrices, by Floyd and Warshall and by counting walks.
struct PlainGraph {
    PlainGraph(const Plan& plan, const Failures& failures)
        : switches(switchesOf(plan, FabricId(0), 0)), size(switches.size()), links(size, std::vector<double>(size)),
          hosts(size), lengths(size, std::vector<double>(size, apart)) {
        for (const LinkId id : plan.wiring.linksOf[FabricId(0)]) {
            const Link& link = plan.wiring.links[id];
            if (!switches.contains(link.b) || std::ranges::count(failures.links, id) +
                                                      std::ranges::count(failures.switches, link.a) +
                                                      std::ranges::count(failures.switches, link.b) >
                                                  0) {
                continue;
            }
            if (link.linkClass == LinkClass::Host) {
                ++hosts[switches.offsetOf(link.b)];
            } else if (link.linkClass != LinkClass::Management) {
                const Count a = switches.offsetOf(link.a);
                const Count b = switches.offsetOf(link.b);
                links[b][a] = ++links[a][b];
                lengths[a][b] = lengths[b][a] = link.linkClass == LinkClass::Global ? globalHop : 1;
            }
        }
        hops = distances = paths = Matrix(size, std::vector<double>(size));
        forAllPairs([&](Count a, Count b) {
            hops[a][b] = a == b ? 0 : links[a][b] > 0 ? 1 : apart;
            distances[a][b] = a == b ? 0 : lengths[a][b];
        });
        for (Count via = 0; via < size; ++via) {
            forAllPairs([&](Count a, Count b) {
                hops[a][b] = std::min(hops[a][b], hops[a][via] + hops[via][b]);
                distances[a][b] = std::min(distances[a][b], distances[a][via] + distances[via][b]);
            });
        }
        countPaths();
    }

    void countPaths() {
        for (Count a = 0; a < size; ++a) {
            std::vector<Count> nearestFirst(size);
            std::iota(nearestFirst.begin(), nearestFirst.end(), 0);
            std::ranges::sort(nearestFirst, {}, [&](Count b) { return distances[a][b]; });
            paths[a][a] = 1;
            for (const Count b : nearestFirst) {
                for (Count last = 0; last < size; ++last) {
                    if (distances[a][last] + lengths[last][b] == distances[a][b]) {
                        paths[a][b] += paths[a][last] * links[last][b];
                    }
                }
            }
        }
    }

    template <class Visit>
    void forAllPairs(const Visit& visit) const {
        for (Count a = 0; a < size; ++a) {
            for (Count b = 0; b < size; ++b) {
                visit(a, b);
            }
        }
    }

    double largestPart() const {
        std::vector<double> held(size);
        forAllPairs([&](Count a, Count b) { held[a] += hops[a][b] < apart ? hosts[b] : 0; });
        return std::ranges::max(held);
    }

    /// What one link from `from` to `to` carries.
    double evenLoad(const Matrix& demand, Count from, Count to) const {
        double load = 0;
        forAllPairs([&](Count a, Count b) {
            load += demand[a][b] > 0 && distances[a][from] + lengths[from][to] + distances[to][b] == distances[a][b]
                        ? demand[a][b] * paths[a][from] * paths[to][b] / paths[a][b]
                        : 0;
        });
        return load;
    }

    IdRange<DeviceId> switches;
    Count size;
    Matrix links;
    std::vector<double> hosts;
    Matrix lengths; ///< Of the links, as minimal routes count them.
    Matrix hops;
    Matrix distances;
    Matrix paths;
};

Matrix demandOf(const Network& network, const Traffic& traffic) {
    Matrix demand(network.hosts.size(), std::vector<double>(network.hosts.size()));
    const auto add = [&](EndpointId from, EndpointId to, double rate) {
        demand[network.endpoints[from].at.index()][network.endpoints[to].at.index()] += rate;
    };
    for (const Flow& flow : traffic.flows) {
        add(flow.from, flow.to, flow.rate);
    }
    for (const EndpointId from : traffic.sets.ids()) {
        const Count set = (traffic.sets[from] + traffic.shift) % std::max<Count>(1, traffic.setCount());
        const Count members = std::ranges::count(traffic.sets, set);
        for (const EndpointId to : traffic.sets.ids()) {
            if (traffic.sets[from] != Traffic::silent && traffic.sets[to] == set) {
                add(from, to, traffic.spreadOf(from) / static_cast<double>(members));
            }
        }
    }
    return demand;
}

enum class Broken : std::uint8_t { Never, Often };

void forSmallFabrics(Count maxSwitches, Broken broken,
                     const std::function<void(const Plan&, const Failures&)>& property) {
    forRandomDesigns([&](Design design) {
        for (NodeGroup& group : design.groups) {
            group.count = 1 + (group.count % (group.model ? 6 : 3 * maxSwitches));
            group.finalCount = group.finalCount ? Pin(2 * group.count) : Pin();
        }
        GenericSwitch& leaf = design.fabrics[FabricId(0)].leaf;
        leaf.radix = design.fabrics[FabricId(0)].leafModel ? leaf.radix : 6 + (leaf.radix.value_or(0) % 11);
        const auto plan = makePlan(design, builtInCatalog());
        const Count size = plan ? switchesOf(*plan, FabricId(0), 0).size() : 0;
        RC_PRE(size > 0 && size <= maxSwitches);
        Failures failures;
        const IdRange<LinkId> links = plan->wiring.linksOf[FabricId(0)];
        const IdRange<DeviceId> switches = switchesOf(*plan, FabricId(0), 0);
        for (Count count = broken == Broken::Often && pick(2) == 1 ? pick(8) : 0; count > 0; --count) {
            pick(4) == 0 ? failures.switches.push_back(switches[pick(switches.size())])
                         : failures.links.push_back(links[pick(links.size())]);
        }
        property(*plan, failures);
    });
}

Pattern anyPattern() {
    return static_cast<Pattern>(pick(std::ssize(choices<Pattern>())));
}

TEST(FastAnalysis, CountsTheHopsThatAllPairsShortestPathsDo) {
    forSmallFabrics(90, Broken::Often, [](const Plan& plan, const Failures& failures) {
        const PlainGraph graph(plan, failures);
        const Network network = networkOf(plan, FabricId(0), 0, failures);
        RC_ASSERT(static_cast<double>(network.reachable) == graph.largestPart());
        RC_PRE(network.reachable > 0);
        std::map<Count, double> shares;
        graph.forAllPairs([&](Count a, Count b) {
            if (const Count pairs = Count{network.hosts[SwitchId(a)]} * network.hosts[SwitchId(b)]; pairs > 0) {
                shares[std::llround(graph.hops[a][b])] += quotient(pairs, network.reachable * network.reachable);
            }
        });
        const Hops hops = hopsOf(network);
        RC_ASSERT(hops.diameter() == shares.rbegin()->first);
        for (Count distance = 0; distance <= hops.diameter(); ++distance) {
            RC_ASSERT(near(hops.shares[distance], shares[distance]));
        }
    });
}

TEST(FastAnalysis, LoadsEachLinkAsSplittingEveryPairOverItsPathsDoes) {
    forSmallFabrics(30, Broken::Often, [](const Plan& plan, const Failures& failures) {
        const PlainGraph graph(plan, failures);
        const Network network = networkOf(plan, FabricId(0), 0, failures);
        const Traffic traffic = trafficOf(network, anyPattern());
        const Matrix demand = demandOf(network, traffic);
        const Throughput throughput = throughputOf(network, traffic, {});
        for (const ArcId id : throughput.loads.ids()) {
            RC_ASSERT(near(throughput.loads[id] * static_cast<double>(network.linkRate),
                           graph.evenLoad(demand, network.startOf(id).index(), network.arcs[id].to.index())));
        }
    });
}

TEST(FastAnalysis, CountsTheHopsOfRoutesWithTheFewestGlobalHops) {
    forSmallFabrics(60, Broken::Often, [](const Plan& plan, const Failures& failures) {
        const PlainGraph graph(plan, failures);
        const Network network = networkOf(plan, FabricId(0), 0, failures);
        RC_PRE(network.reachable > 0);
        double mean = 0;
        graph.forAllPairs([&](Count a, Count b) {
            const Count pairs = Count{network.hosts[SwitchId(a)]} * network.hosts[SwitchId(b)];
            mean += std::fmod(graph.distances[a][b], globalHop - 1) *
                    quotient(pairs, network.reachable * network.reachable);
        });
        RC_ASSERT(near(routedHopsOf(network).mean(), mean));
    });
}

TEST(FastAnalysis, RoutesSeveralPatternsAtOnceAsItDoesEachAlone) {
    forSmallFabrics(60, Broken::Often, [](const Plan& plan, const Failures& failures) {
        const Network network = networkOf(plan, FabricId(0), 0, failures);
        RC_PRE(network.reachable > 0);
        const bool ordered = std::holds_alternative<Grid>(network.geometry()) && pick(2) == 0;
        const RouteChoice choice{.rule = ordered ? RoutingRule::DimensionOrder : RoutingRule::Minimal};
        const std::array traffics = {trafficOf(network, anyPattern()), trafficOf(network, anyPattern()),
                                     trafficOf(network, Pattern::Permutation)};
        const std::vector<Throughput> together = throughputsOf(network, traffics, choice);
        for (std::size_t index = 0; index < traffics.size(); ++index) {
            RC_ASSERT(
                std::ranges::equal(together[index].loads, throughputOf(network, traffics[index], choice).loads, near));
        }
    });
}

/// The least and the most time of a first flit between endpoints of two switches, by walking every route.
Span plainLatencyOf(const Network& network) {
    const Plan& plan = *network.plan;
    const auto through = [&](SwitchId id) {
        return plan.sizing.ports[network.fabric].speed.switchDelay.units() *
               (plan.modelOf(network.deviceOf(id)).director ? 3 : 1);
    };
    Span all{.least = apart};
    ShortestPaths paths(network);
    const std::function<void(SwitchId, SwitchId, double, const std::function<void(double)>&)> walk =
        [&](SwitchId at, SwitchId end, double time, const auto& arrive) {
            if (at == end) {
                arrive(time + through(at));
                return;
            }
            paths.forEachNext(at, [&](ArcId id, const Arc& arc, double) {
                const auto timeOver = [&](LinkId link) { return crossingTimeOf(plan, link); };
                const auto [fastest, slowest] = std::ranges::minmax(network.linksOf(id), {}, timeOver);
                for (const LinkId link : std::set{fastest, slowest}) {
                    walk(arc.to, end, time + through(at) + timeOver(link), arrive);
                }
            });
        };
    for (const Endpoint& to : network.endpoints) {
        for (const Endpoint& from : network.endpoints) {
            if (to.at.valid() && from.at.valid() && from.at != to.at) {
                paths.searchTo(to.at);
                walk(from.at, to.at, crossingTimeOf(plan, from.link) + crossingTimeOf(plan, to.link), [&](double time) {
                    all.least = std::min(all.least, time);
                    all.most = std::max(all.most, time);
                });
            }
        }
    }
    return all;
}

TEST(FastAnalysis, TimesRoutesAsWalkingEachOfThemDoes) {
    forSmallFabrics(12, Broken::Often, [](const Plan& plan, const Failures& failures) {
        const Network network = networkOf(plan, FabricId(0), 0, failures);
        RC_PRE(network.reachable > 1 && network.reachable < 60);
        const Span plain = plainLatencyOf(network);
        Span fast{.least = apart};
        for (const FirstFlits::PairClass& alike : firstFlitsOf(network).classes) {
            if (alike.hops > 0) {
                fast.least = std::min(fast.least, alike.time.least);
                fast.most = std::max(fast.most, alike.time.most);
            }
        }
        RC_ASSERT(near(fast.least, plain.least) && near(fast.most, plain.most));
        const ByArc<double> loads = throughputOf(network, trafficOf(network, Pattern::Uniform), {}).loads;
        RC_ASSERT(near(latencyOf(network, packetBytes).delays[Switching::CutThrough].mean,
                       meanLatencyOf(network, loads, Switching::CutThrough)));
    });
}

TEST(FastAnalysis, RatesNoFabricAboveItsBisectionOrAnyOfThePatterns) {
    forSmallFabrics(40, Broken::Never, [](const Plan& plan, const Failures&) {
        const Network network = networkOf(plan, FabricId(0));
        RC_PRE(network.reachable > 1);
        const Bisection bisection = bisectionOf(network);
        const RatedThroughput rated = rateThroughput(network, {}, bisection).throughput;
        RC_ASSERT(rated.value <= share(bisection.bandwidth, network.hostRate() * (network.reachable / 2)) + 1e-5);
        for (const Pattern pattern :
             {Pattern::Uniform, Pattern::Complement, Pattern::GroupShift, Pattern::Permutation}) {
            RC_ASSERT(rated.value <= throughputOf(network, trafficOf(network, pattern), {rated.routing}).value + 1e-5);
        }
    });
}

TEST(FastAnalysis, RoutesDetoursAsTwoLegsOfPlainTraffic) {
    forSmallFabrics(30, Broken::Often, [](const Plan& plan, const Failures& failures) {
        const Network network = networkOf(plan, FabricId(0), 0, failures);
        if (std::holds_alternative<Grid>(network.geometry()) || network.reachable == 0) {
            return;
        }
        const PlainGraph graph(plan, failures);
        const Traffic traffic = trafficOf(network, pick(2) == 0 ? Pattern::Permutation : Pattern::Tornado);
        const Matrix direct = demandOf(network, traffic);
        Matrix legs(graph.size, std::vector<double>(graph.size));
        graph.forAllPairs([&](Count a, Count b) {
            for (Count via = 0; a != b && via < graph.size; ++via) {
                const double part = direct[a][b] * quotient(network.hosts[SwitchId(via)], network.reachable);
                legs[a][via] += part;
                legs[via][b] += part;
            }
        });
        const Throughput throughput = throughputOf(network, traffic, {RoutingRule::Valiant});
        for (const ArcId id : throughput.loads.ids()) {
            RC_ASSERT(near(throughput.loads[id] * static_cast<double>(network.linkRate),
                           graph.evenLoad(legs, network.startOf(id).index(), network.arcs[id].to.index())));
        }
    });
}

TEST(FastAnalysis, HashesFlowsOntoShortestPathsOnly) {
    forSmallFabrics(30, Broken::Often, [](const Plan& plan, const Failures& failures) {
        const Network network = networkOf(plan, FabricId(0), 0, failures);
        const Traffic traffic = trafficOf(network, Pattern::Permutation);
        const Throughput even = throughputOf(network, traffic, {});
        const Throughput hashed = throughputOf(network, traffic, {RoutingRule::Ecmp, 1 + pick(4)});
        double evenVolume = 0;
        double hashedVolume = 0;
        for (const ArcId id : even.loads.ids()) {
            RC_ASSERT(hashed.loads[id] == 0 || even.loads[id] > 0);
            evenVolume += even.loads[id] * network.capacityOf(id);
            hashedVolume += hashed.loads[id] * network.capacityOf(id);
        }
        // A bundle counts as its fullest link, so only single links give the volume exactly.
        RC_ASSERT(hashedVolume > evenVolume - 1e-3);
        RC_ASSERT(std::ssize(network.links) > network.arcs.size() || hashedVolume < evenVolume + 1e-3);
    });
}

TEST(FastAnalysis, AdaptsToNoLessThanAnyOtherRoutingAndNoMoreThanItsBound) {
    forSmallFabrics(30, Broken::Often, [](const Plan& plan, const Failures& failures) {
        const Network network = networkOf(plan, FabricId(0), 0, failures);
        RC_PRE(network.reachable > 0);
        const Traffic traffic = trafficOf(network, anyPattern());
        const Throughput adaptive = throughputOf(network, traffic, {RoutingRule::Adaptive});
        RC_ASSERT(adaptive.value <= *adaptive.bound + 1e-5);
        RC_ASSERT(throughputOf(network, traffic, {}).value <= adaptive.value + 1e-5);
        RC_ASSERT(throughputOf(network, traffic, {RoutingRule::Valiant}).value <= *adaptive.bound + 1e-5);
    });
}

TEST(FastAnalysis, BisectsAsTryingEveryCutDoesOrSaysWhichWayItErrs) {
    forSmallFabrics(14, Broken::Often, [](const Plan& plan, const Failures& failures) {
        const Network network = networkOf(plan, FabricId(0), 0, failures);
        Count thinnest = network.reachable;
        for (Count sides = 0; sides < Count{1} << network.hosts.size(); ++sides) {
            const auto side = [&](SwitchId id) { return (sides >> id.index()) % 2; };
            Count held = 0;
            Count cut = 0;
            for (const SwitchId id : network.switches()) {
                held += side(id) * network.hosts[id];
                for (const ArcId arc : network.arcsOf(id)) {
                    cut += side(id) > side(network.arcs[arc].to) ? network.arcs[arc].links * network.linkRate : 0;
                }
            }
            thinnest = std::min(thinnest, cut + (std::abs((2 * held) - network.reachable) / 2));
        }
        const Bisection bisection = bisectionOf(network);
        const Count found = bisection.bandwidth.steps() / network.hostRate().steps();
        RC_ASSERT(bisection.certainty == Certainty::LowerBound || found >= thinnest);
        RC_ASSERT(bisection.certainty == Certainty::UpperEstimate || found <= thinnest);
    });
}

TEST(FastAnalysis, FindsTheSinglePointsThatFailingEachThingInTurnDoes) {
    forSmallFabrics(20, Broken::Never, [](const Plan& plan, const Failures&) {
        RC_PRE(plan.sizing.fabrics[FabricId(0)].subnets() == 1);
        const PlainGraph whole(plan, {});
        const auto lostBy = [&](const Failures& failures) {
            return networkOf(plan, FabricId(0)).reachable - networkOf(plan, FabricId(0), 0, failures).reachable;
        };
        SinglePoints expected;
        for (const DeviceId id : whole.switches) {
            if (const Count lost = lostBy({{id}}) - std::llround(whole.hosts[whole.switches.offsetOf(id)]); lost > 0) {
                expected.cutSwitches.emplace_back(id, lost);
            }
        }
        for (const LinkId id : plan.wiring.linksOf[FabricId(0)]) {
            if (const Count lost = facesHosts(plan.wiring.links[id].linkClass) ? 0 : lostBy({.links = {id}});
                lost > 0) {
                expected.bridges.emplace_back(id, lost);
            }
        }
        const SinglePoints found = singlePointsOf(plan, FabricId(0));
        const bool same = found.cutSwitches == expected.cutSwitches && found.bridges == expected.bridges;
        RC_ASSERT(same);
    });
}

TEST(FastAnalysis, ReadsTheRatioOffTheWiringThatTheFormulasGive) {
    forSmallFabrics(90, Broken::Never, [](const Plan& plan, const Failures&) {
        const FabricPlan& fabric = plan.sizing.fabrics[FabricId(0)];
        const auto analysis = analyze(plan, FabricId(0), {.scenario = {anyPattern()}, .curve = true}, builtInCatalog());
        RC_ASSERT(static_cast<bool>(analysis));
        if (!plan.growth && std::holds_alternative<Tiered>(fabric.facts().geometry) &&
            fabric.spec.sizing == Sizing::Compact) {
            RC_ASSERT(analysis->oversubscription.endToEnd <= fabric.facts().ratio.value + 1e-9);
        }
    });
}

} // namespace
} // namespace fp::test
