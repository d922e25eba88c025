#pragma once

#include "core/analysis/rated_throughput.h"

namespace fp {

/// What follows from a fabric's graph alone, whatever its cables are.
struct GraphRating {
    RatedThroughput throughput;
    Bisection bisection;
    Count maxHops = 0; ///< This and the next are on minimal routes.
    double meanHops = 0;
};

/// A plan in a few figures. Money, counts and power are the whole plan's, and the rest is one fabric's.
struct Rating {
    Message shape;
    Money cost;
    Money switchCost;
    Money cablingCost; ///< With optics and panels.
    Money costPerEndpoint;
    Money yearlyCost;
    Money laterCost;
    Money atPlaceholders;   ///< The part of the cost for which nobody has entered a price.
    ByClass<bool> unpriced; ///< The classes of the fabric's links that its flat prices leave out.
    Count nodes = 0;
    Count endpoints = 0;
    Count switches = 0;
    Count cables = 0;
    Count racks = 0;
    Power power;

    std::string fabric; ///< The name of the one that the rest is of.
    Bandwidth lineRate;
    double ratio = 1; ///< End to end.
    GraphRating graph;
    Delay latency; ///< The mean of one packet, cut through, with no other traffic.
    /// Switches and links whose failure cuts off the nodes of other switches, or a switch that is the only one.
    Count singlePoints = 0;
    std::vector<FindingCode> warnings;
};

/// Only the first half of a rating, which takes no analysis.
Rating countsOf(const Plan& plan, FabricId fabric);

/// Rates plans on one basis. A plan that differs from the last only in racks or cables reuses its graph's rating.
class Rater {
public:
    explicit Rater(const RatingBasis& basis) : basis_(basis) {}

    /// A growing design delivers what it will at its final size, since its first part alone may do better.
    Result<Rating> rate(const Plan& plan, FabricId fabric, const JobContext& context = {});
    Result<Rating> rateAsInstalled(const Plan& plan, FabricId fabric, const JobContext& context = {});

private:
    void rateGraph(const Network& network, const JobContext& context);

    RatingBasis basis_;
    std::optional<std::uint64_t> lastGraph_;
    GraphRating graph_;
    ByArc<double> uniformLoads_;
};

/// The plan of a growing design once it has grown.
Outcome<Plan> planAtFinalSize(const Plan& plan, const JobContext& context);

/// As `Rating::singlePoints`.
Count singlePointCountOf(const Plan& plan, FabricId fabric);

/// Whether a difference in cost sets placeholders against prices that were entered.
bool restsOnPlaceholders(const Rating& other, const Rating& current);

/// The first warning that `plan` has and `current` has not, of those that would stop an order. That `fabric` is
/// unfit for its workload always counts.
const Finding* newObstacle(const Plan& plan, FabricId fabric, const Rating& current);

} // namespace fp
