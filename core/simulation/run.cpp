#include "core/simulation/run.h"

#include "core/simulation/injection.h"

#include <algorithm>

namespace fp {
namespace {

constexpr double minAcceptedShare = 0.99;
constexpr double maxSlowdown = 3;
constexpr Count cyclesBetweenChecks = 512;
/// In a steady state, the queueing time grows by no more than this share from one half of the measurement to the next.
constexpr double steadyGrowth = 0.03;
constexpr Count maxDoublings = 6;

/// `histogram` counts the packets by their latency in cycles.
PacketLatency summaryOf(std::span<const Count> histogram, Count packets) {
    PacketLatency latency;
    Count seen = 0;
    for (Count cycles = 0; cycles < std::ssize(histogram); ++cycles) {
        if (2 * seen < packets) {
            latency.median = static_cast<double>(cycles);
        }
        if (100 * seen < 99 * packets) {
            latency.percentile99 = static_cast<double>(cycles);
        }
        latency.mean += quotient(cycles * histogram[cycles], packets);
        seen += histogram[cycles];
    }
    return latency;
}

/// The traffic that arrived during one half of a measurement, regardless of when it was created.
struct Arrivals {
    Count flits = 0;
    Count packets = 0;
    double cycles = 0;  ///< This is the sum of the packets' latencies.
    double squares = 0; ///< This is the sum of their squares.

    double meanLatency() const { return cycles / static_cast<double>(std::max<Count>(1, packets)); }
    /// Returns the variance of the mean latency.
    double uncertainty() const {
        const auto count = static_cast<double>(std::max<Count>(1, packets));
        return std::max(0.0, (squares / count) - (meanLatency() * meanLatency())) / count;
    }
};

/// The measurement interval and its counters.
struct Measurement {
    Cycles begin;
    Cycles end;
    Arrivals firstHalf;
    Arrivals secondHalf;
    // The remaining members count the packets that were created during the interval.
    std::vector<Count> histogram;
    Count started = 0;
    Count arrived = 0;

    bool contains(Cycles time) const { return time >= begin && time < end; }
    Arrivals& halfAt(Cycles time) {
        return 2 * (time - begin).steps() < (end - begin).steps() ? firstHalf : secondHalf;
    }
    double flits() const { return static_cast<double>(firstHalf.flits + secondHalf.flits); }
};

/// One simulation run at one offered load: warm-up, measurement and drain.
class Experiment {
public:
    Experiment(const Testbed& bed, double load, const JobContext& context)
        : bed_(bed), context_(context), load_(load),
          window_{.begin = bed.warmUp(), .end = bed.warmUp() + bed.measuredAt(load)}, routers_(bed),
          injection_(bed, load) {}

    LoadPoint finish() {
        const bool steady = measureUntilSteady();
        const bool keptUp = this->keptUp();
        const Cycles maxDrainTime = std::max(Cycles::fromSteps(4000), Cycles::fromUnits(20 * bed_.zeroLoadCycles));
        while (keptUp && !stalled_ && !drained() && routers_.now() < window_.end + maxDrainTime && advance()) {
        }
        LoadPoint point{.load = load_,
                        .accepted =
                            window_.flits() / ((window_.end - window_.begin).units() * bed_.sources.totalRate()),
                        .packets = window_.arrived,
                        .cycles = routers_.now() + Cycles::fromSteps(1),
                        .flitHops = routers_.flitHops()};
        if (!measuring() && drained() && window_.arrived > 0) {
            point.latency = summaryOf(window_.histogram, window_.arrived);
        }
        if (measuring()) {
            point.accepted = static_cast<double>(allFlits_) / (point.cycles.units() * bed_.sources.totalRate());
        }
        // A rising latency may exceed the limit only in the second half, which also ends the warm-up.
        const bool slow = point.latency && tooSlow(std::max(point.latency->mean, window_.secondHalf.meanLatency()));
        if (deadlocked()) {
            point.end = RunOutcome::Stalled;
        } else if (steady && keptUp && drained() && !slow) {
            point.end = RunOutcome::Sustained;
        } else {
            point.end = RunOutcome::Saturated;
        }
        return point;
    }

private:
    bool measuring() const { return routers_.now().steps() + 1 < window_.end.steps(); }
    bool drained() const { return window_.arrived == window_.started && injection_.sentAllBefore(window_.end); }
    bool deadlocked() const { return !bed_.deadlockCycle.empty() && routers_.deadlocked(); }
    bool tooSlow(double latency) const { return latency > maxSlowdown * bed_.zeroLoadCycles; }
    double packetFlits() const { return static_cast<double>(bed_.setup.router.packetFlits); }

    double flitsCreated() const {
        return packetFlits() *
               (static_cast<double>(window_.started) + injection_.queuedBetween(window_.begin, window_.end));
    }

    bool keptUp() const {
        const double created = flitsCreated();
        // Flits in flight at the start and end of the interval make the count uncertain by about its square root.
        return window_.flits() >=
               std::min(minAcceptedShare * created, created - (3 * std::sqrt(packetFlits() * created)));
    }

    /// Deep buffers fill slowly, and hide an overload until they are full. A measurement that shows a trend therefore
    /// becomes part of the warm-up, and the run doubles in length. Returns false if the trend never ends.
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
        // The latency of an overloaded fabric never settles, but its accepted throughput does.
        const double noise = 3 * std::sqrt(packetFlits() * window_.flits());
        const bool steadyRate = static_cast<double>(std::abs(second.flits - first.flits)) <=
                                std::max(noise, (1 - minAcceptedShare) * static_cast<double>(first.flits));
        if (tooSlow(second.meanLatency())) {
            return steadyRate;
        }
        if (!keptUp()) {
            // A small shortfall may only mean that the queues are still filling to their steady-state length.
            const double fallenBehind =
                (1 - (window_.flits() / flitsCreated())) * (window_.end - window_.begin).units();
            return steadyRate && fallenBehind > bed_.zeroLoadCycles / 2;
        }
        const double queueing = std::max(0.0, first.meanLatency() - bed_.zeroLoadCycles);
        return second.meanLatency() - first.meanLatency() <=
               (steadyGrowth * queueing) + (3 * std::sqrt(first.uncertainty() + second.uncertainty()));
    }

    void count(const Delivery& delivery, Cycles now) {
        const bool tail = delivery.flit + 1 == bed_.setup.router.packetFlits;
        const Count cycles = (now - delivery.created).steps();
        if (window_.contains(now)) {
            Arrivals& half = window_.halfAt(now);
            ++half.flits;
            if (tail) {
                ++half.packets;
                half.cycles += static_cast<double>(cycles);
                half.squares += static_cast<double>(cycles * cycles);
            }
        }
        if (tail && window_.contains(delivery.created)) {
            window_.histogram.resize(std::max(std::ssize(window_.histogram), cycles + 1));
            ++window_.histogram[cycles];
            ++window_.arrived;
        }
    }

    /// Simulates one cycle. Returns false if the run has deadlocked or was canceled.
    bool advance() {
        const std::span<const Delivery> deliveries = routers_.advance();
        const Cycles now = routers_.now();
        allFlits_ += std::ssize(deliveries);
        for (const Delivery& delivery : deliveries) {
            count(delivery, now);
        }
        injection_.inject(routers_, [&](Cycles created) {
            if (window_.contains(created)) {
                ++window_.started;
            }
        });
        stalled_ = now.steps() % cyclesBetweenChecks == 0 && deadlocked();
        return !stalled_ && !context_.stop.stop_requested();
    }

    const Testbed& bed_;
    const JobContext& context_;
    double load_;
    Measurement window_;
    Routers routers_;
    BernoulliInjection injection_;
    Count allFlits_ = 0;
    bool stalled_ = false;
};

} // namespace

template <>
std::span<const Choice> choices<RunOutcome>() {
    static const std::vector<Choice> all = {{"sustained", Message::tr("Sustained")},
                                            {"saturated", Message::tr("Saturated")},
                                            {"stalled", Message::tr("Deadlocked")}};
    return all;
}

LoadPoint runAt(const Testbed& bed, double load, const JobContext& context) {
    return Experiment(bed, load, context).finish();
}

} // namespace fp
