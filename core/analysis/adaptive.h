#pragma once

#include "core/analysis/sweep.h"

namespace fp {

struct Balanced {
    Carried carried;
    double minLoad = 0; ///< No routing at all leaves the busiest link with less.
};

/// Starts from the best blend of some routings, and moves traffic off the busiest links for as many rounds as `visits`
/// pay for. It stops once no link has more than `enough`.
Balanced balance(const Network& network, const DemandMatrix& demand, Carried direct, std::span<const Carried> others,
                 double enough, const JobContext& context, Count visits = maxVisits);

} // namespace fp
