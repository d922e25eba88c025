// The Frank-Wolfe method on a soft maximum of the loads. Any prices give a bound by duality: the demand at its cheapest
// cannot cost more than the capacity at those prices carries.

#include "core/analysis/adaptive.h"

#include <algorithm>

namespace fp {
namespace {

constexpr Count maxRounds = 180;
constexpr double closeEnough = 1.005;
/// Keeps free links from making cycles of no cost.
constexpr double minPrice = 1e-7;

class Balancer {
public:
    Balancer(const Network& network, const DemandMatrix& demand, ByArc<double> rates)
        : network_(network), demand_(demand), direct_(std::move(rates)), rates_(direct_), best_(direct_) {}

    double busiest() const { return busiestOf(best_); }
    double minLoad() const { return minLoad_; }
    ByArc<double> take() { return std::move(best_); }

    /// Takes as much of `other` as lowers the soft maximum most.
    void blend(const ByArc<double>& other, double sharpness) {
        constexpr int halvings = 14;
        const double scale = sharpness / busiestOf(rates_);
        double low = 0;
        double high = 1;
        for (int step = 0; step < halvings; ++step) {
            const double part = (low + high) / 2;
            const auto load = [&](ArcId id) {
                return (rates_[id] + (part * (other[id] - rates_[id]))) / network_.capacityOf(id);
            };
            double most = 0;
            for (const ArcId id : rates_.ids()) {
                most = std::max(most, load(id));
            }
            double slope = 0;
            for (const ArcId id : rates_.ids()) {
                slope += std::exp(scale * (load(id) - most)) * (other[id] - rates_[id]);
            }
            (slope < 0 ? low : high) = part;
        }
        for (const ArcId id : rates_.ids()) {
            rates_[id] += low * (other[id] - rates_[id]);
        }
        for (const ByArc<double>* rates : {&std::as_const(rates_), &other}) {
            if (busiestOf(*rates) < busiestOf(best_)) {
                best_ = *rates;
            }
        }
    }

    template <class Price>
    Carried routeAt(const Price& priceOf, double tolerance, const JobContext& context) {
        ByArc<double> prices;
        double capacity = 0;
        for (const ArcId id : rates_.ids()) {
            capacity += prices[prices.add(minPrice + priceOf(id))] * network_.capacityOf(id);
        }
        Carried carried = overCheapPaths(network_, demand_, prices, tolerance, context);
        minLoad_ = std::max(minLoad_, carried.cost / capacity);
        return carried;
    }

    /// The links that shortest paths load most, a class of links, or the two together are often what no routing avoids.
    void tryCuts(const std::function<bool()>& done, const JobContext& context) {
        const double most = busiestOf(direct_);
        const auto busy = [&](ArcId id) { return direct_[id] / network_.capacityOf(id) * closeEnough >= most ? 1 : 0; };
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

    /// A soft maximum finds the broad shape in few rounds, and a sharp one the last per cent.
    void improve(Count round, Count rounds, const JobContext& context) {
        constexpr std::array tolerances = {0.6, 0.15, 0.02};
        const double sharpness = 3 * std::pow(60, quotient(round, std::max<Count>(rounds, 20)));
        const double most = busiestOf(rates_);
        const auto priceOf = [&](ArcId id) {
            return std::exp(sharpness * ((rates_[id] / network_.capacityOf(id) / most) - 1));
        };
        blend(routeAt(priceOf, tolerances[round % tolerances.size()], context).rates, sharpness);
    }

private:
    double busiestOf(const ByArc<double>& rates) const {
        double most = 0;
        for (const ArcId id : rates.ids()) {
            most = std::max(most, rates[id] / network_.capacityOf(id));
        }
        return most;
    }

    const Network& network_;
    const DemandMatrix& demand_;
    ByArc<double> direct_;
    ByArc<double> rates_;
    ByArc<double> best_;
    double minLoad_ = 0;
};

} // namespace

Balanced balance(const Network& network, const DemandMatrix& demand, Carried direct, std::span<const Carried> others,
                 double enough, const JobContext& context, Count visits) {
    constexpr Count visitsToPrice = 3;
    constexpr Count visitsToBlend = 100;
    constexpr Count roundsOfCuts = 5;
    constexpr double sharpest = 200;
    Balancer balancer(network, demand, std::move(direct.rates));
    const auto done = [&] {
        return balancer.busiest() <= std::max(enough, closeEnough * balancer.minLoad()) ||
               context.stop.stop_requested();
    };
    const Count rounds =
        std::min(maxRounds, visits / network.size() / ((visitsToPrice * demand.columns()) + visitsToBlend));
    for (const Carried& other : others) {
        if (!done()) {
            balancer.blend(other.rates, sharpest);
            direct.sampled = direct.sampled || other.sampled;
        }
    }
    if (!done() && rounds >= roundsOfCuts) {
        balancer.tryCuts(done, {context.stop});
    }
    for (Count round = 0; round + roundsOfCuts < rounds && !done(); ++round) {
        balancer.improve(round, rounds, context.part(quotient(round, rounds), quotient(round + 1, rounds)));
    }
    return {{balancer.take(), 0, direct.sampled}, balancer.minLoad()};
}

} // namespace fp
