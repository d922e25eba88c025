#pragma once

#include "core/simulation/routers.h"

namespace fp {

/// Endpoints inject packets by a Bernoulli process. An endpoint draws the creation time of its next packet only after
/// it has sent the previous one, so source queues of any length take no memory.
class BernoulliInjection {
public:
    /// `bed` must outlive the object.
    BernoulliInjection(const Testbed& bed, double load);

    /// Lets each endpoint inject one flit in the current cycle. `started` is called with the creation time of each
    /// packet that reaches the front of its source queue.
    template <class Started>
    void inject(Routers& routers, const Started& started) {
        for (const EndpointId from : creationTimes_.ids()) {
            if (creationTimes_[from] > routers.now()) {
                continue;
            }
            if (!routers.sending(from)) {
                start(routers, from);
                started(creationTimes_[from]);
            }
            if (routers.inject(from)) {
                creationTimes_[from] += gapOf(from);
            }
        }
    }

    /// Returns true if every packet that was created before `time` has been injected.
    bool sentAllBefore(Cycles time) const;
    /// Returns the expected number of packets that were created from `begin` to `end` and are still in source queues.
    double queuedBetween(Cycles begin, Cycles end) const;

private:
    void start(Routers& routers, EndpointId from);
    /// Draws the geometrically distributed time until an endpoint creates its next packet.
    Cycles gapOf(EndpointId from);

    const Testbed& bed_;
    double packetsPerCycle_; ///< This is the injection rate of an endpoint that the pattern loads fully.
    CompactRandom random_;
    /// This is the logarithm of the probability that an endpoint creates no packet in a cycle.
    IdVector<EndpointId, double> logIdleProbability_;
    /// This is the creation time of the packet that an endpoint is sending, or will send next.
    IdVector<EndpointId, Cycles> creationTimes_;
};

} // namespace fp
