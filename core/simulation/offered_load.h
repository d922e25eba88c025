#pragma once

#include "core/simulation/routers.h"

namespace fp {

/// The hosts, each of which bears a packet in any cycle with a fixed chance. A host draws its next birth only once it
/// has sent the packet before, so a queue of any length takes no memory.
class OfferedLoad {
public:
    /// `bed` must outlive it.
    OfferedLoad(const Testbed& bed, double load);

    /// Gives each host its turn in the routers' present cycle. `started` gets the birth of each packet that sets out.
    template <class Started>
    void feed(Routers& routers, const Started& started) {
        for (const EndpointId from : births_.ids()) {
            if (births_[from] > routers.now()) {
                continue;
            }
            if (!routers.sending(from)) {
                start(routers, from);
                started(births_[from]);
            }
            if (routers.feed(from)) {
                births_[from] += gapOf(from);
            }
        }
    }

    /// Whether every packet born before `time` has left its host.
    bool sentAllBefore(Cycles time) const;
    /// The packets born from `begin` until `end` that have not set out, on average.
    double queuedBetween(Cycles begin, Cycles end) const;

private:
    void start(Routers& routers, EndpointId from);
    Cycles gapOf(EndpointId from);

    const Testbed& bed_;
    double packetsPerCycle_; ///< Of a host that sends at full rate.
    CompactRandom random_;
    IdVector<EndpointId, double> logOfNoBirth_;
    IdVector<EndpointId, Cycles> births_; ///< Of the packet that is being sent, or is next.
};

} // namespace fp
