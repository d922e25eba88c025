// This is the Frank-Wolfe method, applied to a soft maximum of the channel loads. By duality, any set of link prices
// gives a lower bound on the maximum load: the cost of the demand on its cheapest paths, divided by the value of all
// capacity at those prices.

#include "core/analysis/adaptive.h"

#include <algorithm>

namespace fp {
namespace {

constexpr Count maxRounds = 180;
/// A load within this factor of another counts as equal to it.
constexpr double closeEnough = 1.005;
/// Every link has at least this price, so that there are no cycles of zero cost.
constexpr double minPrice = 1e-7;

class Balancer {
public:
    Balancer(const Network& network, const DemandMatrix& demand, ByArc<double> rates)
        : network_(network), demand_(demand), direct_(std::move(rates)), rates_(direct_), best_(direct_) {}

    double maxLoad() const { return maxLoadOf(best_); }
    double minLoad() const { return minLoad_; }
    ByArc<double> take() { return std::move(best_); }

    /// Mixes in the share of `other` that minimizes the soft maximum. The line search bisects a real interval.
    void blend(const ByArc<double>& other, double sharpness) {
        constexpr int halvings = 14;
        const double scale = sharpness / maxLoadOf(rates_);
        double low = 0;
        double high = 1;
        for (int step = 0; step < halvings; ++step) {
            const double part = (low + high) / 2;
            const auto load = [&](ArcId id) {
                return (rates_[id] + (part * (other[id] - rates_[id]))) / network_.capacityOf(id);
            };
            double maximum = 0;
            for (const ArcId id : rates_.ids()) {
                maximum = std::max(maximum, load(id));
            }
            double slope = 0;
            for (const ArcId id : rates_.ids()) {
                slope += std::exp(scale * (load(id) - maximum)) * (other[id] - rates_[id]);
            }
            if (slope < 0) {
                low = part;
            } else {
                high = part;
            }
        }
        for (const ArcId id : rates_.ids()) {
            rates_[id] += low * (other[id] - rates_[id]);
        }
        for (const ByArc<double>* rates : {&std::as_const(rates_), &other}) {
            if (maxLoadOf(*rates) < maxLoadOf(best_)) {
                best_ = *rates;
            }
        }
    }

    /// Routes the demand at the given link prices, and tightens the lower bound with them.
    template <class Price>
    RoutedLoad routeAt(const Price& priceOf, double tolerance, const JobContext& context) {
        ByArc<double> prices;
        double capacity = 0;
        for (const ArcId id : rates_.ids()) {
            const double price = minPrice + priceOf(id);
            prices.add(price);
            capacity += price * network_.capacityOf(id);
        }
        RoutedLoad routed = routeOverCheapestPaths(network_, demand_, prices, tolerance, context);
        minLoad_ = std::max(minLoad_, routed.cost / capacity);
        return routed;
    }

    /// Tries to tighten the lower bound with likely cuts: the links that minimal routing loads most, each class of
    /// links, and both together.
    void tryCuts(const std::function<bool()>& done, const JobContext& context) {
        const double maximum = maxLoadOf(direct_);
        const auto busy = [&](ArcId id) {
            return direct_[id] / network_.capacityOf(id) * closeEnough >= maximum ? 1 : 0;
        };
        routeAt(busy, 1, context);
        ByClass<bool> present;
        for (const ArcId id : rates_.ids()) {
            present[network_.classOf(id)] = true;
        }
        for (const LinkClass linkClass : ByClass<bool>::keys()) {
            for (const int weight : {0, 1}) {
                if (present[linkClass] && !done()) {
                    routeAt([&](ArcId id) { return (network_.classOf(id) == linkClass ? 1 : 0) + (weight * busy(id)); },
                            1, context);
                }
            }
        }
    }

    /// Runs one round. Early rounds use a soft maximum, which converges quickly, and later rounds a sharp one, which
    /// gains the last percent.
    void improve(Count round, Count rounds, const JobContext& context) {
        constexpr std::array tolerances = {0.6, 0.15, 0.02};
        const double sharpness = 3 * std::pow(60, quotient(round, std::max<Count>(rounds, 20)));
        const double maximum = maxLoadOf(rates_);
        const auto priceOf = [&](ArcId id) {
            return std::exp(sharpness * ((rates_[id] / network_.capacityOf(id) / maximum) - 1));
        };
        blend(routeAt(priceOf, tolerances[round % tolerances.size()], context).rates, sharpness);
    }

private:
    double maxLoadOf(const ByArc<double>& rates) const {
        double maximum = 0;
        for (const ArcId id : rates.ids()) {
            maximum = std::max(maximum, rates[id] / network_.capacityOf(id));
        }
        return maximum;
    }

    const Network& network_;
    const DemandMatrix& demand_;
    ByArc<double> direct_;
    ByArc<double> rates_;
    ByArc<double> best_;
    double minLoad_ = 0;
};

} // namespace

BalancedLoad balanceLoad(const Network& network, const DemandMatrix& demand, RoutedLoad direct,
                         std::span<const RoutedLoad> others, double targetLoad, const JobContext& context,
                         Count visits) {
    constexpr Count visitsToPrice = 3;
    constexpr Count visitsToBlend = 100;
    constexpr Count roundsOfCuts = 5;
    constexpr double maxSharpness = 200;
    Balancer balancer(network, demand, std::move(direct.rates));
    const auto done = [&] {
        return balancer.maxLoad() <= std::max(targetLoad, closeEnough * balancer.minLoad()) ||
               context.stop.stop_requested();
    };
    const Count rounds =
        std::min(maxRounds, visits / network.size() / ((visitsToPrice * demand.columns()) + visitsToBlend));
    for (const RoutedLoad& other : others) {
        if (!done()) {
            balancer.blend(other.rates, maxSharpness);
            direct.sampled = direct.sampled || other.sampled;
        }
    }
    if (!done() && rounds >= roundsOfCuts) {
        balancer.tryCuts(done, {context.stop});
    }
    for (Count round = 0; round + roundsOfCuts < rounds && !done(); ++round) {
        balancer.improve(round, rounds, context.part(quotient(round, rounds), quotient(round + 1, rounds)));
    }
    return {.routed = {.rates = balancer.take(), .sampled = direct.sampled}, .minLoad = balancer.minLoad()};
}

} // namespace fp
