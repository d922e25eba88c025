#pragma once

#include "core/analysis/bisection.h"
#include "core/analysis/throughput.h"

/// The one throughput by which advice ranks a fabric against others.
namespace fp {

/// What a fabric is rated under.
struct RatingBasis {
    std::optional<Pattern> pattern;     ///< Otherwise the worst of several, and no more than the bisection carries.
    std::optional<RoutingRule> routing; ///< Otherwise what the fabric's own hardware does.

    bool operator==(const RatingBasis&) const = default;
};

/// The entries that stand for an unset pattern and an unset routing, beside the others in a list of choices.
const Choice& worstPatternChoice();
const Choice& hardwareRoutingChoice();

/// The routing that a fabric's switches and subnet manager have. Only NVIDIA's manager takes detours, and only on a
/// dragonfly+.
RoutingRule hardwareRoutingOf(const Plan& plan, FabricId fabric);

struct RatedThroughput {
    double value = 0; ///< A share of line rate.
    Certainty certainty = Certainty::Exact;
    Pattern pattern = Pattern::Uniform; ///< The one that was chosen, or else the worst.
    RoutingRule routing = RoutingRule::Minimal;
    bool limitedByBisection = false; ///< The bisection carries less than even the worst pattern gets.
};

struct RatedNetwork {
    RatedThroughput throughput;
    std::optional<ByArc<double>> uniformLoads; ///< On minimal routes, where the rating has routed those anyway.
};

/// `bisection` is that of `network` alone. Without it, the patterns alone decide.
RatedNetwork rateThroughput(const Network& network, const RatingBasis& basis, const std::optional<Bisection>& bisection,
                            const JobContext& context = {});

/// Whether the fabric delivers too little for the workload that it states. Only the usual basis can tell: a hot spot
/// or a single hashed flow slows every fabric.
bool tooSlowForWorkload(const Plan& plan, FabricId fabric, const RatingBasis& basis, double throughput);

} // namespace fp
