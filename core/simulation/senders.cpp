#include "core/simulation/senders.h"

namespace fp {

Senders::Senders(const Network& network, const Traffic& traffic)
    : senders_(network.endpoints.size()), sets_(traffic.setCount()) {
    for (const Flow& flow : traffic.flows) {
        senders_[flow.from] = {flow.to, flow.rate};
    }
    for (const EndpointId id : traffic.sets.ids()) {
        if (const Count set = traffic.sets[id]; set != Traffic::silent) {
            sets_[set].push_back(id);
            senders_[id].spreadTo = traffic.targetOf(set);
            senders_[id].spreadRate = traffic.spreadOf(id);
        }
    }
}

double Senders::totalRate() const {
    double sum = 0;
    for (const EndpointId id : senders_.ids()) {
        sum += rateOf(id);
    }
    return sum;
}

Senders::Address Senders::draw(EndpointId from, CompactRandom& random) const {
    const Sender& sender = senders_[from];
    if (sender.flowRate > 0 && random.share() * rateOf(from) <= sender.flowRate) {
        return {sender.flowTo};
    }
    const std::vector<EndpointId>& set = sets_[sender.spreadTo];
    return {set[random.below(std::ssize(set))], true};
}

} // namespace fp
