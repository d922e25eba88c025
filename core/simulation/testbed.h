#pragma once

#include "core/simulation/channels.h"
#include "core/simulation/routes.h"
#include "core/simulation/senders.h"

namespace fp {

/// A fabric's first subnet, ready to run, with all that can be said before a run. Runs share it and leave it as it is.
struct Testbed {
    SimulationSetup setup;
    Network network;
    Channels channels;
    Routes routes;
    Senders senders;
    Count laneClasses = 1;
    Count virtualChannels = 1;
    std::vector<ArcId> deadlockCycle; ///< Empty where the routing cannot deadlock.
    double unloadedCycles = 0;        ///< The mean, in closed form.
    double bound = 1;                 ///< From the analysis's channel loads. No higher load can be sustained.
    double meanHops = 0;

    /// The least. A run that is not steady by then goes on.
    Cycles warmUp() const;
    Cycles measuredAt(double load) const;
    double nanoseconds(double cycles) const { return cycles * channels.nanosecondsPerCycle; }
};

/// `plan` must outlive it.
Outcome<Testbed> testbedOf(const Plan& plan, FabricId fabric, const SimulationSetup& setup,
                           const JobContext& context = {});

} // namespace fp
