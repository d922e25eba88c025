#include "core/analysis/hops.h"

#include "core/analysis/complete_grid.h"
#include "core/analysis/shortest_paths.h"
#include "core/analysis/twins.h"
#include "core/support/parallel.h"

#include <algorithm>
#include <bit>
#include <numbers>
#include <numeric>

namespace fp {
namespace {

using Bits = std::uint64_t;
constexpr Count batch = 64;

struct Source {
    SwitchId at;
    Count endpoints = 0;
};

/// Runs breadth-first searches from 64 switches at once, with one bit per source.
class BitSearch {
public:
    explicit BitSearch(const Network& network)
        : network_(network), seen_(network.hosts.size()), front_(network.hosts.size()), next_(network.hosts.size()) {}

    void run(std::span<const Source> sources) {
        std::ranges::fill(seen_, 0);
        std::map<Count, Bits> byWeight;
        for (std::size_t bit = 0; bit < sources.size(); ++bit) {
            byWeight[sources[bit].endpoints] |= Bits{1} << bit;
            reach(sources[bit].at, Bits{1} << bit);
        }
        for (std::size_t hops = 0; !coming_.empty(); ++hops) {
            active_ = std::exchange(coming_, {});
            Count found = 0;
            for (const SwitchId id : active_) {
                front_[id] = std::exchange(next_[id], 0);
                for (const auto& [weight, bits] : byWeight) {
                    found += weight * network_.hosts[id] * std::popcount(front_[id] & bits);
                }
            }
            if (found > 0) {
                pairs.resize(std::max(pairs.size(), hops + 1));
                pairs[hops] += found;
            }
            for (const SwitchId id : active_) {
                for (const ArcId arc : network_.arcsOf(id)) {
                    reach(network_.arcs[arc].to, front_[id]);
                }
            }
        }
    }

    std::vector<Count> pairs; ///< This counts the pairs of endpoints by hop count.

private:
    void reach(SwitchId id, Bits bits) {
        if (const Bits fresh = bits & ~seen_[id]; fresh != 0) {
            if (next_[id] == 0) {
                coming_.push_back(id);
            }
            next_[id] |= fresh;
            seen_[id] |= fresh;
        }
    }

    const Network& network_;
    BySwitch<Bits> seen_;
    BySwitch<Bits> front_;
    BySwitch<Bits> next_;
    std::vector<SwitchId> active_;
    std::vector<SwitchId> coming_;
};

/// Merges the pair counts of all workers into shares by hop count.
Hops sharesOf(std::span<const std::vector<Count>> counted, Certainty certainty) {
    Count all = 0;
    Hops hops{.shares = {0}, .certainty = certainty};
    for (const std::vector<Count>& pairs : counted) {
        hops.shares.resize(std::max(hops.shares.size(), pairs.size()));
        for (std::size_t index = 0; index < pairs.size(); ++index) {
            hops.shares[index] += static_cast<double>(pairs[index]);
            all += pairs[index];
        }
    }
    for (double& share : hops.shares) {
        share /= static_cast<double>(std::max<Count>(1, all));
    }
    return hops;
}

} // namespace

std::vector<Count> sampleOf(Count items, Count maxSize) {
    std::vector<Count> sample(std::min(items, std::max<Count>(1, maxSize)));
    Count step = std::ssize(sample) == items ? 1 : static_cast<Count>(static_cast<double>(items) / std::numbers::phi);
    while (std::gcd(step, items) > 1) {
        ++step;
    }
    for (Count index = 0; index < std::ssize(sample); ++index) {
        sample[index] = index * step % items;
    }
    return sample;
}

double Hops::mean() const {
    double sum = 0;
    for (std::size_t hops = 0; hops < shares.size(); ++hops) {
        sum += static_cast<double>(hops) * shares[hops];
    }
    return sum;
}

Hops hopsOf(const Network& network, const JobContext& context) {
    const std::optional<CompleteGrid> grid = CompleteGrid::of(network);
    if (const auto pairs = grid && network.reachable > 0 ? grid->pairsByHops(context) : std::nullopt) {
        Hops counted;
        for (const Count atDistance : *pairs) {
            counted.shares.push_back(quotient(atDistance, network.reachable * network.reachable));
        }
        return counted;
    }
    const std::vector<Twins> sets = twinsOf(network);
    std::vector<Source> sources;
    for (const Count index : sampleOf(std::ssize(sets), 4 * maxVisits / network.size())) {
        sources.push_back({sets[index][0], std::ssize(sets[index]) * network.hosts[sets[index][0]]});
    }
    const Count batches = ceilDiv(std::ssize(sources), batch);
    std::vector<BitSearch> searches(workersFor(batches, 4 * network.size()), BitSearch(network));
    forEachStriped(batches, std::ssize(searches), context, [&](Count worker, Count item) {
        searches[worker].run(
            std::span(sources).subspan(item * batch, std::min(batch, std::ssize(sources) - (item * batch))));
    });
    std::vector<std::vector<Count>> counted;
    std::ranges::transform(searches, std::back_inserter(counted), &BitSearch::pairs);
    return sharesOf(counted, sources.size() == sets.size() ? Certainty::Exact : Certainty::Estimate);
}

Hops routedHopsOf(const Network& network, const JobContext& context) {
    if (!network.hasGlobalLinks()) {
        return hopsOf(network, context);
    }
    const std::vector<Twins> sets = twinsOf(network);
    const std::vector<Count> sample = sampleOf(std::ssize(sets), maxVisits / 4 / network.size());
    const Count workers = workersFor(std::ssize(sample), network.size());
    std::vector<ShortestPaths> searches(workers, ShortestPaths(network));
    std::vector<std::vector<Count>> counted(workers);
    forEachStriped(std::ssize(sample), workers, context, [&](Count worker, Count item) {
        const Twins& set = sets[sample[item]];
        ShortestPaths& paths = searches[worker];
        std::vector<Count>& pairs = counted[worker];
        paths.searchTo(set[0]);
        for (const SwitchId id : paths.order()) {
            if (network.hosts[id] > 0) {
                pairs.resize(std::max(std::ssize(pairs), paths.hops(id) + 1));
                pairs[paths.hops(id)] += std::ssize(set) * network.hosts[set[0]] * network.hosts[id];
            }
        }
    });
    return sharesOf(counted, sample.size() == sets.size() ? Certainty::Exact : Certainty::Estimate);
}

MinMeanMax degreeOf(const Network& network) {
    MinMeanMax degree{.mean = quotient(std::ssize(network.links), std::max<Count>(1, network.hosts.size()))};
    for (const SwitchId id : network.switches()) {
        double links = 0;
        for (const ArcId arc : network.arcsOf(id)) {
            links += network.arcs[arc].links;
        }
        degree.least = id.index() == 0 ? links : std::min(degree.least, links);
        degree.most = std::max(degree.most, links);
    }
    return degree;
}

PathDiversity diversityOf(const Network& network, const JobContext& context) {
    constexpr double maxRoutes = 1e18;
    const std::vector<Twins> sets = twinsOf(network);
    const std::vector<Count> sample = sampleOf(std::ssize(sets), maxVisits / 20 / network.size());
    ShortestPaths paths(network);
    BySwitch<double> routes(network.hosts.size());
    MinMeanMax span{.least = maxRoutes};
    double pairs = 0;
    forEachStriped(std::ssize(sample), 1, context, [&](Count, Count item) {
        const Twins& set = sets[sample[item]];
        paths.searchTo(set[0]);
        routes[set[0]] = 1;
        for (const SwitchId id : paths.order().subspan(1)) {
            double sum = 0;
            paths.forEachNext(id, [&](ArcId, const Arc& arc, double) { sum += routes[arc.to]; });
            routes[id] = std::min(sum, maxRoutes);
            if (const auto weight = static_cast<double>(std::ssize(set) * network.hosts[set[0]] * network.hosts[id]);
                weight > 0) {
                span.least = std::min(span.least, routes[id]);
                span.mean += weight * routes[id];
                span.most = std::max(span.most, routes[id]);
                pairs += weight;
            }
        }
    });
    if (pairs == 0) {
        span = {.least = 1, .mean = 1, .most = 1};
    } else {
        span.mean /= pairs;
    }
    return {.routes = span, .certainty = sample.size() == sets.size() ? Certainty::Exact : Certainty::Estimate};
}

} // namespace fp
