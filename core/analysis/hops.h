#pragma once

#include "core/analysis/certainty.h"
#include "core/analysis/network.h"

namespace fp {

/// The minimum, mean and maximum of a quantity.
struct MinMeanMax {
    double least = 0;
    double mean = 0;
    double most = 0;
};

/// The distribution of hop counts over all ordered pairs of endpoints, including each endpoint paired with itself.
struct Hops {
    std::vector<double> shares; ///< The index is a hop count, and the value is the share of the pairs that have it.
    Certainty certainty = Certainty::Exact;

    Count diameter() const { return std::ssize(shares) - 1; }
    double mean() const;
};

/// Counts the hops on shortest paths.
Hops hopsOf(const Network& network, const JobContext& context = {});
/// Counts the hops on minimal routes. On a dragonfly these can be longer than the shortest paths, because they minimize
/// the global hops first.
Hops routedHopsOf(const Network& network, const JobContext& context = {});

/// Returns the number of links per switch that lead to other switches.
MinMeanMax degreeOf(const Network& network);

/// Path diversity: the number of minimal routes between endpoints on different switches. Parallel links count as one
/// route.
struct PathDiversity {
    MinMeanMax routes;
    Certainty certainty = Certainty::Exact;
};
PathDiversity diversityOf(const Network& network, const JobContext& context = {});

/// Returns up to `maxSize` evenly spread indexes below `items`. The stride is coprime to `items`, so that the sample
/// does not follow the fabric's own periodicity.
std::vector<Count> sampleOf(Count items, Count maxSize);

} // namespace fp
