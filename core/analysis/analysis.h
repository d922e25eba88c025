#pragma once

#include "core/analysis/collectives.h"
#include "core/analysis/failures.h"
#include "core/analysis/latency.h"
#include "core/analysis/path_shapes.h"
#include "core/analysis/tiers.h"
#include "core/analysis/waiting.h"
#include "core/analysis/weak_points.h"

namespace fp {

/// The bisection is of all subnets together, and the rest is within the first.
struct Structure {
    Span degree;
    Hops hops;
    Diversity diversity;
    Bisection bisection;
    std::vector<PathShape> shapes;
    Hops routedHops;
};
Structure structureOf(const Network& network, const JobContext& context = {});

inline constexpr Count largestMessage = Count{1} << 40;

struct AnalysisRequest {
    Scenario scenario;
    UplinkGoal goal;
    Count messageBytes = packetBytes;
    CollectiveJob job;
    Failures failures;
    bool curve = false;
    std::optional<WaitingTerms> waiting;
    RatingBasis ratedBy; ///< For the other ratios, which `waiting` asks for.
};

/// Everything that can be said of one fabric. The window asks for the parts one by one instead.
struct Analysis {
    AnalysisRequest request;
    Network network;
    Oversubscription oversubscription;
    Structure structure;
    Latency latency;
    Throughput throughput;
    CollectiveModel collectives;
    SinglePoints singlePoints;
    WorstFailures worst;
    std::optional<std::pair<Condition, Condition>> beforeAndAfter;
    std::vector<FailurePoint> curve;
    std::vector<RatioOption> options;
};

Result<Analysis> analyze(const Plan& plan, FabricId fabric, const AnalysisRequest& request, const Catalog& catalog,
                         const JobContext& context = {});

} // namespace fp
