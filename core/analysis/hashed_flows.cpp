#include "core/analysis/hashed_flows.h"

#include "core/analysis/shortest_paths.h"
#include "core/support/parallel.h"

#include <algorithm>

namespace fp {
namespace {

struct Arrival {
    SwitchId from;
    float rate = 0;
    std::int32_t flows = 1;
};

/// Spread traffic becomes random matchings, one a flow, so that no endpoint gets more than its share.
BySwitch<std::vector<Arrival>> arrivalsAtSwitches(const Network& network, const Traffic& traffic, Count flows,
                                                  Seed seed) {
    BySwitch<std::vector<Arrival>> arrivals(network.hosts.size());
    const auto each = [&](double rate) { return static_cast<float>(rate / static_cast<double>(flows)); };
    for (const Flow& flow : traffic.flows) {
        arrivals[network.endpoints[flow.to].at].push_back(
            {network.endpoints[flow.from].at, each(flow.rate), static_cast<std::int32_t>(flows)});
    }
    std::vector<std::vector<SwitchId>> sets(traffic.setCount());
    for (const EndpointId id : traffic.sets.ids()) {
        if (traffic.sets[id] != Traffic::silent) {
            sets[traffic.sets[id]].push_back(network.endpoints[id].at);
        }
    }
    Random random(seed, -1);
    for (Count set = 0; set < traffic.setCount(); ++set) {
        std::vector<SwitchId> targets = sets[traffic.targetOf(set)];
        for (Count flow = 0; flow < flows && !targets.empty(); ++flow) {
            random.shuffle(targets);
            for (std::size_t index = 0; index < sets[set].size(); ++index) {
                arrivals[targets[index % targets.size()]].push_back({sets[set][index], each(traffic.spreads[set])});
            }
        }
    }
    return arrivals;
}

class Hasher {
public:
    explicit Hasher(const Network& network) : rates(network.links.size()), network_(network), paths_(network) {}

    /// Twins are as far from everything as one another, so one search serves them all.
    void route(const Twins& twins, const BySwitch<std::vector<Arrival>>& arrivals, Random random) {
        paths_.searchTo(twins[0]);
        for (const SwitchId destination : twins) {
            for (const Arrival& arrival : arrivals[destination]) {
                for (Count flow = 0; flow < arrival.flows && arrival.from != destination; ++flow) {
                    follow(arrival, twins[0], destination, random);
                }
            }
        }
    }

    std::vector<double> rates; ///< Of each direction of each link.

private:
    void follow(const Arrival& arrival, SwitchId searched, SwitchId destination, Random& random) {
        const auto swapped = [&](SwitchId id) {
            return id == destination ? searched : id == searched ? destination : id;
        };
        for (SwitchId at = arrival.from; at != destination;) {
            const SwitchId from = swapped(at);
            Count links = 0;
            for (const ArcId id : network_.arcsOf(at)) {
                links += paths_.leadsNearer(from, swapped(network_.arcs[id].to)) ? network_.arcs[id].links : 0;
            }
            Count pick = random.below(links);
            for (const ArcId id : network_.arcsOf(at)) {
                const Arc& arc = network_.arcs[id];
                if (paths_.leadsNearer(from, swapped(arc.to)) && (pick -= arc.links) < 0) {
                    rates[arc.firstLink + arc.links + pick] += arrival.rate;
                    at = arc.to;
                    break;
                }
            }
        }
    }

    const Network& network_;
    ShortestPaths paths_;
};

} // namespace

Carried overHashedPaths(const Network& network, const Traffic& traffic, Count flows, Seed seed,
                        const JobContext& context, Count visits) {
    const auto arrivals = arrivalsAtSwitches(network, traffic, flows, seed);
    const std::vector<Twins> sets = twinsOf(network);
    const Count taken = std::min(std::ssize(sets), std::max<Count>(1, visits / network.size()));
    std::vector<Hasher> lanes(workersFor(taken, network.size()), Hasher(network));
    forEachOnWorkers(taken, std::ssize(lanes), context,
                     [&](Count lane, Count item) { lanes[lane].route(sets[item], arrivals, Random(seed, item + 1)); });
    Carried carried{.rates = ByArc<double>(network.arcs.size()), .sampled = taken < std::ssize(sets)};
    ByArc<double> sums(network.arcs.size());
    for (const ArcId id : network.arcs.ids()) {
        const Arc& arc = network.arcs[id];
        for (Count link = arc.firstLink; link < arc.firstLink + arc.links; ++link) {
            double rate = 0;
            for (const Hasher& lane : lanes) {
                rate += lane.rates[link];
            }
            sums[id] += rate;
            carried.rates[id] = std::max(carried.rates[id], rate * arc.links);
        }
    }
    if (carried.sampled) {
        extrapolate(network, sums, quotient(std::ssize(sets), taken));
        std::ranges::transform(carried.rates, sums, carried.rates.begin(),
                               [](double a, double b) { return std::max(a, b); });
    }
    return carried;
}

} // namespace fp
