#include "core/simulation/offered_load.h"

#include <algorithm>

namespace fp {

OfferedLoad::OfferedLoad(const Testbed& bed, double load)
    : bed_(bed), packetsPerCycle_(load / static_cast<double>(bed.setup.router.packetFlits)),
      random_(CompactRandom(static_cast<std::uint64_t>(bed.setup.seed)).next()) {
    for (const EndpointId id : bed.network.endpoints.ids()) {
        logOfNoBirth_.add(std::log1p(-std::min(1.0, packetsPerCycle_ * bed.senders.rateOf(id))));
        births_.add(gapOf(id));
    }
}

Cycles OfferedLoad::gapOf(EndpointId from) {
    constexpr double never = 1e15;
    const double idle = logOfNoBirth_[from] < 0 ? std::log(random_.share()) / logOfNoBirth_[from] : never;
    return Cycles::fromSteps(1 + static_cast<Count>(std::min(idle, never)));
}

void OfferedLoad::start(Routers& routers, EndpointId from) {
    const auto& endpoints = bed_.network.endpoints;
    const auto [to, spread] = bed_.senders.draw(from, random_);
    SwitchId waypoint;
    // As in the analysis, only a flow that stays within its switch is spared the detour.
    if (bed_.routes.rule() == RoutingRule::Valiant && (spread || endpoints[from].at != endpoints[to].at)) {
        while (!waypoint.valid()) {
            waypoint = endpoints[EndpointId(random_.below(endpoints.size()))].at;
        }
    }
    const auto pair = static_cast<std::uint64_t>((from.index() * endpoints.size()) + to.index());
    const std::uint64_t choices =
        bed_.routes.rule() == RoutingRule::Ecmp
            ? CompactRandom(pair ^ CompactRandom(static_cast<std::uint64_t>(bed_.setup.seed)).next()).next()
            : random_.next();
    routers.start(from, to, waypoint, births_[from], CompactRandom(choices));
}

bool OfferedLoad::sentAllBefore(Cycles time) const {
    return std::ranges::all_of(births_, [&](Cycles birth) { return birth >= time; });
}

double OfferedLoad::queuedBetween(Cycles begin, Cycles end) const {
    double packets = 0;
    for (const EndpointId id : births_.ids()) {
        const Cycles behind = end - std::clamp(births_[id], begin, end);
        packets += behind.units() * packetsPerCycle_ * bed_.senders.rateOf(id);
    }
    return packets;
}

} // namespace fp
