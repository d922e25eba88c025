#pragma once

#include "core/analysis/traffic.h"
#include "core/simulation/compact_random.h"

namespace fp {

/// A pattern's traffic, packet by packet. Rates are shares of line rate, at full load.
class Senders {
public:
    struct Address {
        EndpointId to;
        bool spread = false; ///< It was drawn from a set, and is not that of a flow.
    };

    Senders(const Network& network, const Traffic& traffic);

    double rateOf(EndpointId id) const { return senders_[id].flowRate + senders_[id].spreadRate; }
    double totalRate() const;
    Address draw(EndpointId from, CompactRandom& random) const;

private:
    /// No pattern gives an endpoint more than one flow.
    struct Sender {
        EndpointId flowTo;
        double flowRate = 0;
        Count spreadTo = 0;
        double spreadRate = 0;
    };

    IdVector<EndpointId, Sender> senders_;
    std::vector<std::vector<EndpointId>> sets_;
};

} // namespace fp
