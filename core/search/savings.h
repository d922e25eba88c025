#pragma once

#include "core/search/rating.h"

namespace fp {

/// One change to a design, planned whole.
struct Saving {
    Fix fix;
    Message sacrifice; ///< What is given up that no figure shows, if anything.
    Rating before;     ///< Both are of the fabric that changes.
    Rating after;
    bool newlyMarginal = false; ///< For the fabric's workload.

    Money amount() const { return before.cost - after.cost; }
};

/// The best change of each kind, of those that save at least a thousandth. The largest saving comes first.
/// None leaves its fabric unfit for its workload.
std::vector<Saving> waysToSave(const Plan& plan, const RatingBasis& basis = {}, const JobContext& context = {});

} // namespace fp
