#pragma once

#include "core/search/rating.h"

namespace fp {

/// Describes one change that makes a design cheaper. The changed design has been planned in full.
struct Saving {
    Fix fix;
    Message tradeOff; ///< Describes any drawback that the figures do not show.
    Rating before;    ///< Both ratings are for the fabric that changes.
    Rating after;
    bool newlyMarginal = false; ///< The change makes the fabric marginal for its workload.

    Money amount() const { return before.cost - after.cost; }
};

/// Returns the best change of each kind that saves at least 0.1% of the cost, with the largest saving first. No change
/// leaves its fabric unsuitable for its workload, even if the current design already is.
std::vector<Saving> waysToSave(const Plan& plan, const RatingBasis& basis = {}, const JobContext& context = {});

} // namespace fp
