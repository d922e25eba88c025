#pragma once

#include "core/analysis/rated_throughput.h"

namespace fp {

/// Holds a changed design that may be cheaper. It has not been planned yet.
struct SavingIdea {
    Message label; ///< If it is empty, the saving is named after the new topology.
    Design design;
    Message tradeOff;
};

/// Holds alternative changes of one kind to one fabric. Only the cheapest of them is offered.
struct SavingAlternatives {
    FabricId fabric;
    std::vector<SavingIdea> ideas;
    bool mustKeepThroughput = false;
};

/// Lists the changes to try on one fabric, by kind. `ratio` is the fabric's end-to-end oversubscription.
std::vector<SavingAlternatives> savingIdeasFor(const Plan& plan, FabricId fabric, double ratio,
                                               const RatingBasis& basis);

} // namespace fp
