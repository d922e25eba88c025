#include "core/analysis/latency.h"

#include "core/analysis/link_time.h"
#include "core/analysis/shortest_paths.h"
#include "core/analysis/twins.h"
#include "core/support/parallel.h"

#include <algorithm>

namespace fp {
namespace {

constexpr Count chipsAcrossADirector = 3;

/// Weighted values, as they come.
struct Gathered {
    double least = std::numeric_limits<double>::infinity();
    double sum = 0;
    double most = 0;
    double weight = 0;

    void add(const Span& span, double times) {
        *this = {std::min(least, span.least), sum + (times * span.mean), std::max(most, span.most), weight + times};
    }
    Span span() const { return weight > 0 ? Span{least, sum / weight, most} : Span(); }
};

Span operator+(const Span& a, const Span& b) {
    return {a.least + b.least, a.mean + b.mean, a.most + b.most};
}

Span only(double value) {
    return {value, value, value};
}

/// The first flit's time over each stretch.
struct Delays {
    explicit Delays(const Network& network) : toHosts(network.hosts.size()) {
        const Plan& plan = *network.plan;
        const FabricPorts& ports = plan.sizing.ports[network.fabric];
        const auto over = [&](LinkId id) { return only(crossingTimeOf(plan, id)); };
        for (const SwitchId id : network.switches()) {
            through.add(only(ports.speed.switchDelay.units() *
                             (plan.modelOf(network.deviceOf(id)).director ? chipsAcrossADirector : 1)));
        }
        for (const ArcId id : network.arcs.ids()) {
            Gathered bundle;
            for (const LinkId link : network.linksOf(id)) {
                bundle.add(over(link), 1);
            }
            along.add(bundle.span());
        }
        for (const Endpoint& endpoint : network.endpoints) {
            if (endpoint.at.valid()) {
                toHosts[endpoint.at].add(over(endpoint.link), 1);
            }
        }
    }

    BySwitch<Span> through;
    ByArc<Span> along;
    BySwitch<Gathered> toHosts;
};

/// What follows the first flit.
double restOf(const Network& network, Count hops, Count messageBytes, Switching switching) {
    return timeOf({hops + 1, 0, flitTimeAt(network.hostRate()), ceilDiv(messageBytes, flitBytes),
                   packetBytes / flitBytes, headerBytes / flitBytes},
                  switching);
}

class Timer {
public:
    Timer(const Network& network, const Delays& delays)
        : network_(network), delays_(delays), paths_(network), from_(network.hosts.size()) {}

    /// The routes to twins differ only in their last hop, so one pass times those to all of them.
    void addPairsTo(const Twins& set) {
        const SwitchId first = set[0];
        paths_.searchTo(first);
        timeLastHops(set);
        for (const SwitchId id : paths_.order().subspan(1)) {
            Gathered onward;
            paths_.forEachNext(id, [&](ArcId arcId, const Arc& arc, double share) {
                onward.add(arc.to == first ? lastHops_[network_.arcsOf(first).offsetOf(arc.back)].span()
                                           : delays_.along[arcId] + from_[arc.to],
                           share);
            });
            from_[id] = delays_.through[id] + onward.span();
            if (network_.hosts[id] > 0 && !std::ranges::binary_search(set, id)) {
                add(paths_.hops(id), from_[id] + delays_.toHosts[id].span(),
                    std::ssize(set) * network_.hosts[id] * network_.hosts[first]);
            }
        }
        addPairsWithin(set);
    }

    std::map<Count, Gathered> byHops;

private:
    void add(Count hops, const Span& time, Count pairs) {
        if (pairs > 0) {
            byHops[hops].add(time, static_cast<double>(pairs));
        }
    }

    /// Through a switch, and over the link to or from one of its hosts.
    Span atEnd(SwitchId id) const { return delays_.through[id] + delays_.toHosts[id].span(); }

    void timeLastHops(const Twins& set) {
        lastHops_.assign(network_.arcsOf(set[0]).size(), {});
        for (const SwitchId id : set) {
            for (Count index = 0; index < std::ssize(lastHops_); ++index) {
                lastHops_[index].add(delays_.along[network_.arcsOf(id)[index]] + atEnd(id), 1);
            }
        }
    }

    /// Two twins are two hops apart. Each is paired with all before it, and the way back takes as long.
    void addPairsWithin(const Twins& set) {
        const Count hosts = network_.hosts[set[0]];
        for (const SwitchId id : set) {
            add(0, atEnd(id) + delays_.toHosts[id].span(), hosts * (hosts - 1));
        }
        std::vector<Gathered> toEarlier(lastHops_.size());
        for (Count twin = 1; twin < std::ssize(set); ++twin) {
            Gathered onward;
            paths_.forEachNext(set[1], [&](ArcId id, const Arc& arc, double share) {
                Gathered& last = toEarlier[network_.arcsOf(set[1]).offsetOf(id)];
                last.add(delays_.along[network_.likeArcOf(set[twin - 1], id)] + atEnd(set[twin - 1]), 1);
                onward.add(delays_.along[network_.likeArcOf(set[twin], id)] + delays_.through[arc.to] + last.span(),
                           share);
            });
            add(2, atEnd(set[twin]) + onward.span(), 2 * twin * hosts * hosts);
        }
    }

    const Network& network_;
    const Delays& delays_;
    ShortestPaths paths_;
    BySwitch<Span> from_;
    std::vector<Gathered> lastHops_; ///< From each neighbor of the set to the set's hosts.
};

} // namespace

template <>
std::span<const Choice> choices<Switching>() {
    static const std::vector<Choice> all = {{"store-and-forward", Message::tr("Store and forward")},
                                            {"cut-through", Message::tr("Cut-through")},
                                            {"wormhole", Message::tr("Wormhole")}};
    return all;
}

double timeOf(const Passage& passage, Switching switching) {
    const Count awaited = std::min(passage.flits, switching == Switching::StoreAndForward ? passage.packetFlits
                                                  : switching == Switching::CutThrough    ? passage.headerFlits
                                                                                          : 1);
    return passage.firstFlit +
           (passage.perFlit * static_cast<double>((passage.switches * (awaited - 1)) + passage.flits - 1));
}

FirstFlits firstFlitsOf(const Network& network, const JobContext& context) {
    const std::vector<Twins> sets = twinsOf(network);
    const std::vector<Count> sample = sampleOf(std::ssize(sets), maxVisits / 20 / network.size());
    const Delays delays(network);
    std::vector<Timer> timers(workersFor(std::ssize(sample), network.size()), Timer(network, delays));
    forEachOnWorkers(std::ssize(sample), std::ssize(timers), context,
                     [&](Count lane, Count item) { timers[lane].addPairsTo(sets[sample[item]]); });
    FirstFlits flits{.sampled = sample.size() < sets.size()};
    for (const Timer& timer : timers) {
        for (const auto& [hops, times] : timer.byHops) {
            flits.classes.push_back({.hops = hops, .time = times.span(), .pairs = times.weight});
        }
    }
    return flits;
}

Latency latencyOf(const Network& network, const FirstFlits& flits, Count messageBytes) {
    Latency latency{.sampled = flits.sampled};
    for (const Switching switching : decltype(latency.delays)::keys()) {
        Gathered all;
        for (const FirstFlits::PairClass& alike : flits.classes) {
            all.add(alike.time + only(restOf(network, alike.hops, messageBytes, switching)), alike.pairs);
        }
        latency.delays[switching] = all.span();
    }
    return latency;
}

Latency latencyOf(const Network& network, Count messageBytes, const JobContext& context) {
    return latencyOf(network, firstFlitsOf(network, context), messageBytes);
}

double meanLatencyOf(const Network& network, const ByArc<double>& loads, Switching switching) {
    if (network.reachable < 2) {
        return 0;
    }
    const Delays delays(network);
    const double rest = restOf(network, 0, packetBytes, switching);
    const double perHop = restOf(network, 1, packetBytes, switching) - rest;
    double atEnds = 0;
    for (const SwitchId id : network.switches()) {
        atEnds += network.hosts[id] * (delays.through[id].mean + (2 * delays.toHosts[id].span().mean));
    }
    double between = 0;
    for (const ArcId id : network.arcs.ids()) {
        between += loads[id] * network.capacityOf(id) *
                   (delays.along[id].mean + delays.through[network.arcs[id].to].mean + perHop);
    }
    // The loads count each endpoint's traffic to itself, and latency does not.
    return rest + (atEnds / static_cast<double>(network.reachable)) +
           (between / static_cast<double>(network.reachable - 1));
}

} // namespace fp
