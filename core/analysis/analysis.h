#pragma once

#include "core/analysis/collectives.h"
#include "core/analysis/failures.h"
#include "core/analysis/latency.h"
#include "core/analysis/path_shapes.h"
#include "core/analysis/tiers.h"
#include "core/analysis/waiting.h"
#include "core/analysis/weak_points.h"

namespace fp {

/// The graph properties of a fabric. The bisection covers all subnets together, and the other members describe the
/// first subnet.
struct Structure {
    MinMeanMax degree;
    Hops hops;
    PathDiversity diversity;
    Bisection bisection;
    std::vector<PathShape> shapes;
    Hops routedHops;
};

Structure structureOf(const Network& network, const JobContext& context = {});

inline constexpr Count maxMessageBytes = Count{1} << 40;

struct AnalysisRequest {
    Scenario scenario;
    UplinkGoal goal;
    Count messageBytes = packetBytes;
    CollectiveJob job;
    Failures failures;
    bool curve = false; ///< This asks for the curve of throughput against the share of failed links.
    std::optional<WaitingAssumptions>
        waiting;         ///< If this is set, the fabric is compared with other oversubscription ratios.
    RatingBasis ratedBy; ///< This is how the other oversubscription ratios are rated if `waiting` is set.
};

/// The results of all analyses of one fabric. The window does not use this type, and requests each part separately.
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
    std::optional<std::pair<FabricCondition, FabricCondition>>
        beforeAndAfter; ///< This is set if the request names failures.
    std::vector<FailurePoint> curve;
    std::vector<RatioOption> options;
};

/// Returns an error if the requested routing or job does not fit the fabric. `plan` must outlive the result.
Result<Analysis> analyze(const Plan& plan, FabricId fabric, const AnalysisRequest& request, const Catalog& catalog,
                         const JobContext& context = {});

} // namespace fp
