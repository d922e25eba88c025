#pragma once

#include "core/analysis/certainty.h"
#include "core/analysis/network.h"

namespace fp {

/// One way, across the thinnest cut that parts the endpoints in halves. It is never more than one half can send.
struct Bisection {
    Count links = 0;
    Bandwidth bandwidth;
    Certainty certainty = Certainty::Exact;

    /// Another subnet's, beside this one.
    Bisection& operator+=(const Bisection& other);
};

Bisection bisectionOf(const Network& network);
/// Of all the fabric's subnets together, given the first and its own bisection.
Bisection wholeBisectionOf(const Network& first, const Bisection& ofFirst, const JobContext& context = {});

/// The fewest links that were found across any graph, of whatever shape and without a plan.
Count minimumCutOf(const Network& network);

/// The links across the middle of the thinnest dimension of a grid.
Count middleCutOf(const Network& network);

} // namespace fp
