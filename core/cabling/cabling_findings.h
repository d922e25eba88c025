#pragma once

#include "core/cabling/cable_selector.h"
#include "core/cabling/cabling.h"

namespace fp {

/// Why nothing fits a harness: it is too long, or no part goes into its cages.
Finding noCableFits(const CablingRequest& request, CableSelector& selector, CageGroup cageGroup);

/// Counts the links of a class that did not get the medium that was wished for.
std::optional<Finding> fallbackOf(const CablingRequest& request, const Cabling& cabling, FabricId id,
                                  LinkClass linkClass);

} // namespace fp
