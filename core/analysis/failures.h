#pragma once

#include "core/analysis/bisection.h"
#include "core/analysis/throughput.h"

namespace fp {

struct Scenario {
    Pattern pattern = Pattern::Uniform;
    RouteChoice routing;
};

/// How many to fail at random. Spines are all switches above the leaves.
struct FailureCounts {
    Count links = 0;
    Count spines = 0;
    Count leaves = 0; ///< Or routers.
};

/// Links are those between switches. With one seed, a higher count fails the same ones and more.
Result<Failures> withRandomFailures(const Plan& plan, FabricId fabric, Failures failures, const FailureCounts& counts,
                                    Seed seed);

/// A whole fabric's state. Planes share a node's traffic, so their throughputs are averaged; unjoined rails do not.
struct Condition {
    double ratio = 1; ///< Of the worst subnet that still works.
    Bisection bisection;
    double throughput = 1; ///< Of the endpoints that are not cut off.
    Certainty certainty = Certainty::Exact;
    Count endpointsCutOff = 0;
    Count nodesCutOff = 0; ///< With all their ports on this fabric.
    IdVector<LinkId, float>
        loads; ///< The greater of a link's two directions. Negative where it carries nothing for a failure.
};

Condition conditionOf(const Plan& plan, FabricId fabric, const Failures& failures, const Scenario& scenario,
                      const JobContext& context = {});

/// In the first subnet, with one random draw.
struct FailurePoint {
    double failedShare = 0;
    double throughput = 0;
    double cutOffShare = 0;
};
std::vector<FailurePoint> failureCurve(const Plan& plan, FabricId fabric, const Scenario& scenario,
                                       const JobContext& context = {});

/// Writes one subnet's loads by link, for drawings.
void noteLoads(IdVector<LinkId, float>& loads, const Network& network, const Traffic& traffic,
               const Throughput& throughput);

} // namespace fp
