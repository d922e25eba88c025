#pragma once

#include "core/analysis/bisection.h"
#include "core/analysis/throughput.h"

/// The rated throughput is the single figure by which all advice ranks a fabric against others.
namespace fp {

/// The traffic pattern and the routing under which a fabric is rated.
struct RatingBasis {
    /// If this is unset, the worst of several patterns counts, and the bisection bandwidth limits the result.
    std::optional<Pattern> pattern;
    /// If this is unset, the fabric is routed as its hardware would route it.
    std::optional<RoutingRule> routing;

    bool operator==(const RatingBasis&) const = default;
};

/// These entries represent an unset pattern and an unset routing in a list of choices.
const Choice& worstPatternChoice();
const Choice& hardwareRoutingChoice();

/// Returns the routing that a fabric's switches and subnet manager provide. An Ethernet dragonfly or dragonfly+ is only
/// built from switches that route adaptively. On InfiniBand, only NVIDIA's subnet manager takes non-minimal routes, and
/// only on a dragonfly+.
RoutingRule hardwareRoutingOf(const Plan& plan, FabricId fabric);

struct RatedThroughput {
    double value = 0; ///< This is a share of line rate.
    Certainty certainty = Certainty::Exact;
    Pattern pattern = Pattern::Uniform; ///< This is the requested pattern, or else the worst one.
    RoutingRule routing = RoutingRule::Minimal;
    bool limitedByBisection = false; ///< The bisection carries less than the throughput of the worst pattern.
};

struct RatedNetwork {
    RatedThroughput throughput;
    /// These are the channel loads of uniform traffic on minimal routes, if the rating has computed them anyway.
    std::optional<ByArc<double>> uniformLoads;
};

/// Rates one subnet. `bisection` must be that of this subnet alone. If it is unset, only the patterns limit the result.
RatedNetwork rateThroughput(const Network& network, const RatingBasis& basis, const std::optional<Bisection>& bisection,
                            const JobContext& context = {});

/// Returns true if the throughput is too low for the fabric's workload. It returns false under any basis but the
/// default one, because a hot spot or a single hashed flow slows down every fabric.
bool tooSlowForWorkload(const Plan& plan, FabricId fabric, const RatingBasis& basis, double throughput);

} // namespace fp
