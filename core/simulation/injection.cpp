#include "core/simulation/injection.h"

#include <algorithm>

namespace fp {

BernoulliInjection::BernoulliInjection(const Testbed& bed, double load)
    : bed_(bed), packetsPerCycle_(load / static_cast<double>(bed.setup.router.packetFlits)),
      random_(CompactRandom(static_cast<std::uint64_t>(bed.setup.seed)).next()) {
    for (const EndpointId id : bed.network.endpoints.ids()) {
        logIdleProbability_.add(std::log1p(-std::min(1.0, packetsPerCycle_ * bed.sources.rateOf(id))));
        creationTimes_.add(gapOf(id));
    }
}

Cycles BernoulliInjection::gapOf(EndpointId from) {
    constexpr double never = 1e15;
    const double idle = logIdleProbability_[from] < 0 ? std::log(random_.share()) / logIdleProbability_[from] : never;
    return Cycles::fromSteps(1 + static_cast<Count>(std::min(idle, never)));
}

void BernoulliInjection::start(Routers& routers, EndpointId from) {
    const auto& endpoints = bed_.network.endpoints;
    const auto [to, spread] = bed_.sources.draw(from, random_);
    SwitchId waypoint;
    // As in the analysis, only a flow within one switch skips the detour.
    if (bed_.routes.rule() == RoutingRule::Valiant && (spread || endpoints[from].at != endpoints[to].at)) {
        while (!waypoint.valid()) {
            waypoint = endpoints[EndpointId(random_.below(endpoints.size()))].at;
        }
    }
    std::uint64_t routeSeed = 0;
    if (bed_.routes.rule() == RoutingRule::Ecmp) {
        // All packets between two endpoints get the same seed, so they follow the same path.
        const auto pair = static_cast<std::uint64_t>((from.index() * endpoints.size()) + to.index());
        routeSeed = CompactRandom(pair ^ CompactRandom(static_cast<std::uint64_t>(bed_.setup.seed)).next()).next();
    } else {
        routeSeed = random_.next();
    }
    routers.start(from, to, waypoint, creationTimes_[from], CompactRandom(routeSeed));
}

bool BernoulliInjection::sentAllBefore(Cycles time) const {
    return std::ranges::all_of(creationTimes_, [&](Cycles created) { return created >= time; });
}

double BernoulliInjection::queuedBetween(Cycles begin, Cycles end) const {
    double packets = 0;
    for (const EndpointId id : creationTimes_.ids()) {
        const Cycles behind = end - std::clamp(creationTimes_[id], begin, end);
        packets += behind.units() * packetsPerCycle_ * bed_.sources.rateOf(id);
    }
    return packets;
}

} // namespace fp
