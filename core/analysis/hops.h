#pragma once

#include "core/analysis/certainty.h"
#include "core/analysis/network.h"

namespace fp {

struct Span {
    double least = 0;
    double mean = 0;
    double most = 0;
};

/// Between endpoints, over all ordered pairs, each with itself included.
struct Hops {
    std::vector<double> shares; ///< Of the pairs, by their hops.
    Certainty certainty = Certainty::Exact;

    Count diameter() const { return std::ssize(shares) - 1; }
    double mean() const;
};

/// On shortest paths.
Hops hopsOf(const Network& network, const JobContext& context = {});
/// On minimal routes, which on a dragonfly may be longer since they spare global links.
Hops routedHopsOf(const Network& network, const JobContext& context = {});

/// The links from a switch to other switches.
Span degreeOf(const Network& network);

/// The minimal routes between endpoints on different switches. Parallel links make one route.
struct Diversity {
    Span routes;
    Certainty certainty = Certainty::Exact;
};
Diversity diversityOf(const Network& network, const JobContext& context = {});

/// Up to `most` of `items`, evenly apart, with a step that shares no factor with a fabric's own.
std::vector<Count> sampleOf(Count items, Count most);

} // namespace fp
