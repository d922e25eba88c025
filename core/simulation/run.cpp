#include "core/simulation/run.h"

#include "core/simulation/offered_load.h"

#include <algorithm>

namespace fp {
namespace {

constexpr double acceptedEnough = 0.99;
constexpr double slowdownAllowed = 3;
constexpr Count cyclesBetweenChecks = 512;
/// The share by which the time in queues may grow from one half of a steady measurement to the other.
constexpr double steadyGrowth = 0.03;
constexpr Count maxDoublings = 6;

/// Of the packets by their latency.
PacketLatency summaryOf(std::span<const Count> histogram, Count packets) {
    PacketLatency latency;
    Count seen = 0;
    for (Count cycles = 0; cycles < std::ssize(histogram); ++cycles) {
        latency.median = 2 * seen < packets ? static_cast<double>(cycles) : latency.median;
        latency.percentile99 = 100 * seen < 99 * packets ? static_cast<double>(cycles) : latency.percentile99;
        latency.mean += quotient(cycles * histogram[cycles], packets);
        seen += histogram[cycles];
    }
    return latency;
}

/// What arrived during one half of a measurement, whenever it was born.
struct Arrivals {
    Count flits = 0;
    Count packets = 0;
    double cycles = 0; ///< The sum of the packets' latencies.
    double squares = 0;

    double meanLatency() const { return cycles / static_cast<double>(std::max<Count>(1, packets)); }
    /// The variance of that mean.
    double uncertainty() const {
        const auto count = static_cast<double>(std::max<Count>(1, packets));
        return std::max(0.0, (squares / count) - (meanLatency() * meanLatency())) / count;
    }
};

/// The cycles that are measured, and what was counted in them.
struct Measurement {
    Cycles begin;
    Cycles end;
    Arrivals firstHalf;
    Arrivals secondHalf;
    std::vector<Count> histogram; ///< This and the next two are of the packets that were born in it.
    Count started = 0;
    Count arrived = 0;

    bool contains(Cycles time) const { return time >= begin && time < end; }
    Arrivals& halfAt(Cycles time) {
        return 2 * (time - begin).steps() < (end - begin).steps() ? firstHalf : secondHalf;
    }
    double flits() const { return static_cast<double>(firstHalf.flits + secondHalf.flits); }
};

class Experiment {
public:
    Experiment(const Testbed& bed, double load, const JobContext& context)
        : bed_(bed), context_(context), load_(load),
          window_{.begin = bed.warmUp(), .end = bed.warmUp() + bed.measuredAt(load)}, routers_(bed),
          offered_(bed, load) {}

    LoadPoint finish() {
        const bool steady = measureUntilSteady();
        const bool keptUp = this->keptUp();
        const Cycles patience = std::max(Cycles::fromSteps(4000), Cycles::fromUnits(20 * bed_.unloadedCycles));
        while (keptUp && !stalled_ && !drained() && routers_.now() < window_.end + patience && advance()) {
        }
        LoadPoint point{.load = load_,
                        .accepted =
                            window_.flits() / ((window_.end - window_.begin).units() * bed_.senders.totalRate()),
                        .packets = window_.arrived,
                        .cycles = routers_.now() + Cycles::fromSteps(1),
                        .flitHops = routers_.flitHops()};
        if (!measuring() && drained() && window_.arrived > 0) {
            point.latency = summaryOf(window_.histogram, window_.arrived);
        }
        if (measuring()) {
            point.accepted = static_cast<double>(allFlits_) / (point.cycles.units() * bed_.senders.totalRate());
        }
        // A latency that is still rising may pass the limit only in the second half, which also ends the warm-up.
        const bool slow = point.latency && tooSlow(std::max(point.latency->mean, window_.secondHalf.meanLatency()));
        point.end = deadlocked()                             ? RunEnd::Stalled
                    : steady && keptUp && drained() && !slow ? RunEnd::Sustained
                                                             : RunEnd::Saturated;
        return point;
    }

private:
    bool measuring() const { return routers_.now().steps() + 1 < window_.end.steps(); }
    bool drained() const { return window_.arrived == window_.started && offered_.sentAllBefore(window_.end); }
    bool deadlocked() const { return !bed_.deadlockCycle.empty() && routers_.deadlocked(); }
    bool tooSlow(double latency) const { return latency > slowdownAllowed * bed_.unloadedCycles; }
    double packetFlits() const { return static_cast<double>(bed_.setup.router.packetFlits); }

    double flitsBorn() const {
        return packetFlits() *
               (static_cast<double>(window_.started) + offered_.queuedBetween(window_.begin, window_.end));
    }

    bool keptUp() const {
        const double born = flitsBorn();
        // Flits that are under way when the count starts or ends make it uncertain by about its root.
        return window_.flits() >= std::min(acceptedEnough * born, born - (3 * std::sqrt(packetFlits() * born)));
    }

    /// Deep buffers fill slowly, and hide an overload for as long as they do. So a measurement that shows a trend
    /// becomes part of the warm-up, and the run doubles its length. False if the trend never ends.
    bool measureUntilSteady() {
        for (Count doublings = 0;; ++doublings) {
            while (measuring() && advance()) {
            }
            if (bed_.setup.warmUp || stalled_ || context_.stop.stop_requested() || isSteady()) {
                return true;
            }
            if (doublings == maxDoublings || window_.end.steps() > maxRunCycles) {
                return false;
            }
            const Cycles length = bed_.setup.measured.value_or(window_.end);
            const Cycles end = window_.end + window_.end;
            window_ = {.begin = end - length, .end = end};
        }
    }

    bool isSteady() const {
        const Arrivals& first = window_.firstHalf;
        const Arrivals& second = window_.secondHalf;
        // An overloaded fabric's latency never settles, but the rate that it accepts does.
        const double chance = 3 * std::sqrt(packetFlits() * window_.flits());
        const bool steadyRate = static_cast<double>(std::abs(second.flits - first.flits)) <=
                                std::max(chance, (1 - acceptedEnough) * static_cast<double>(first.flits));
        if (tooSlow(second.meanLatency())) {
            return steadyRate;
        }
        if (!keptUp()) {
            // A small shortfall may only be the queues filling to their steady length.
            const double fallenBehind = (1 - (window_.flits() / flitsBorn())) * (window_.end - window_.begin).units();
            return steadyRate && fallenBehind > bed_.unloadedCycles / 2;
        }
        const double queueing = std::max(0.0, first.meanLatency() - bed_.unloadedCycles);
        return second.meanLatency() - first.meanLatency() <=
               (steadyGrowth * queueing) + (3 * std::sqrt(first.uncertainty() + second.uncertainty()));
    }

    void count(const Delivery& delivery, Cycles now) {
        const bool tail = delivery.flit + 1 == bed_.setup.router.packetFlits;
        const Count cycles = (now - delivery.born).steps();
        if (window_.contains(now)) {
            Arrivals& half = window_.halfAt(now);
            ++half.flits;
            if (tail) {
                ++half.packets;
                half.cycles += static_cast<double>(cycles);
                half.squares += static_cast<double>(cycles * cycles);
            }
        }
        if (tail && window_.contains(delivery.born)) {
            window_.histogram.resize(std::max(std::ssize(window_.histogram), cycles + 1));
            ++window_.histogram[cycles];
            ++window_.arrived;
        }
    }

    /// False if the run cannot go on.
    bool advance() {
        const std::span<const Delivery> deliveries = routers_.advance();
        const Cycles now = routers_.now();
        allFlits_ += std::ssize(deliveries);
        for (const Delivery& delivery : deliveries) {
            count(delivery, now);
        }
        offered_.feed(routers_, [&](Cycles born) { window_.started += window_.contains(born) ? 1 : 0; });
        stalled_ = now.steps() % cyclesBetweenChecks == 0 && deadlocked();
        return !stalled_ && !context_.stop.stop_requested();
    }

    const Testbed& bed_;
    const JobContext& context_;
    double load_;
    Measurement window_;
    Routers routers_;
    OfferedLoad offered_;
    Count allFlits_ = 0;
    bool stalled_ = false;
};

} // namespace

template <>
std::span<const Choice> choices<RunEnd>() {
    static const std::vector<Choice> all = {{"sustained", Message::tr("Sustained")},
                                            {"saturated", Message::tr("Saturated")},
                                            {"stalled", Message::tr("Stalled")}};
    return all;
}

LoadPoint runAt(const Testbed& bed, double load, const JobContext& context) {
    return Experiment(bed, load, context).finish();
}

} // namespace fp
