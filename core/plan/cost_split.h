#pragma once

#include "core/plan/plan.h"

namespace fp {

struct CostSplit {
    ByCategory<Money> byCategory; ///< With spares; it sums to the total.
    /// What the installed links cost, transceivers included and spares not.
    ByMedium<Money> byMedium;
    ByClass<ByMedium<Money>> byClass;
    std::map<Length, ByMedium<Count>> cablesByLength;
    ByMedium<Count> cables;
};

CostSplit costSplit(const Plan& plan);

/// What one link of each kind and class costs at the bill's prices, with its share of what it shares.
IdVector<CableKindId, ByClass<double>> linkPrices(const Plan& plan);

} // namespace fp
