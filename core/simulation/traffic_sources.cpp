#include "core/simulation/traffic_sources.h"

namespace fp {

TrafficSources::TrafficSources(const Network& network, const Traffic& traffic)
    : sources_(network.endpoints.size()), sets_(traffic.setCount()) {
    for (const Flow& flow : traffic.flows) {
        sources_[flow.from] = {.flowTo = flow.to, .flowRate = flow.rate};
    }
    for (const EndpointId id : traffic.sets.ids()) {
        if (const Count set = traffic.sets[id]; set != Traffic::silent) {
            sets_[set].push_back(id);
            sources_[id].spreadTo = traffic.targetOf(set);
            sources_[id].spreadRate = traffic.spreadOf(id);
        }
    }
}

double TrafficSources::totalRate() const {
    double sum = 0;
    for (const EndpointId id : sources_.ids()) {
        sum += rateOf(id);
    }
    return sum;
}

TrafficSources::Address TrafficSources::draw(EndpointId from, CompactRandom& random) const {
    const Source& source = sources_[from];
    if (source.flowRate > 0 && random.share() * rateOf(from) <= source.flowRate) {
        return {.to = source.flowTo};
    }
    const std::vector<EndpointId>& set = sets_[source.spreadTo];
    return {.to = set[random.below(std::ssize(set))], .spread = true};
}

} // namespace fp
