#pragma once

#include "core/analysis/traffic.h"
#include "core/simulation/compact_random.h"

namespace fp {

/// Draws the destinations of packets according to a traffic pattern. Rates are shares of line rate at full load.
class TrafficSources {
public:
    struct Address {
        EndpointId to;
        bool spread = false; ///< The destination was drawn from a set, instead of belonging to a flow.
    };

    TrafficSources(const Network& network, const Traffic& traffic);

    double rateOf(EndpointId id) const { return sources_[id].flowRate + sources_[id].spreadRate; }
    double totalRate() const;
    Address draw(EndpointId from, CompactRandom& random) const;

private:
    /// No pattern gives an endpoint more than one flow.
    struct Source {
        EndpointId flowTo;
        double flowRate = 0;
        Count spreadTo = 0;
        double spreadRate = 0;
    };

    IdVector<EndpointId, Source> sources_;
    std::vector<std::vector<EndpointId>> sets_;
};

} // namespace fp
