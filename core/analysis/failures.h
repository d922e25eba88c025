#pragma once

#include "core/analysis/bisection.h"
#include "core/analysis/throughput.h"

namespace fp {

struct Scenario {
    Pattern pattern = Pattern::Uniform;
    RoutingOptions routing;
};

/// The numbers of components to fail at random. All switches above the leaves count as spines.
struct FailureCounts {
    Count links = 0;
    Count spines = 0;
    Count leaves = 0; ///< All switches of a direct network count as leaves.
};

/// Adds random failures to `failures`. Only links between switches are drawn. With the same seed, a higher count fails
/// the same components and some more. Returns an error if a count exceeds the components that still work.
Result<Failures> withRandomFailures(const Plan& plan, FabricId fabric, Failures failures, const FailureCounts& counts,
                                    Seed seed);

/// The performance of a whole fabric under a set of failures. Planes share a node's traffic, so their throughputs are
/// averaged. The rails of a rail-only fabric do not, so the slowest one counts.
struct FabricCondition {
    double ratio = 1; ///< This is the oversubscription of the worst subnet that still works.
    Bisection bisection;
    double throughput = 1; ///< This counts only the endpoints that are still connected.
    Certainty certainty = Certainty::Exact;
    Count endpointsCutOff = 0;
    Count nodesCutOff = 0; ///< These nodes have lost all their ports on this fabric.
    /// Each link has the higher channel load of its two directions, or a negative value if it is out of service.
    IdVector<LinkId, float> loads;
};

FabricCondition conditionOf(const Plan& plan, FabricId fabric, const Failures& failures, const Scenario& scenario,
                            const JobContext& context = {});

/// One point of the curve of throughput against the share of failed links.
struct FailurePoint {
    double failedShare = 0;
    double throughput = 0;
    double cutOffShare = 0;
};

/// Fails up to 30% of the first subnet's switch-to-switch links, in one random order.
std::vector<FailurePoint> failureCurve(const Plan& plan, FabricId fabric, const Scenario& scenario,
                                       const JobContext& context = {});

/// Writes one subnet's channel loads into `loads` by link, which is how the drawings need them.
void recordLinkLoads(IdVector<LinkId, float>& loads, const Network& network, const Traffic& traffic,
                     const Throughput& throughput);

} // namespace fp
