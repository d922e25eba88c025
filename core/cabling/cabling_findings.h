#pragma once

#include "core/cabling/cable_selector.h"
#include "core/cabling/cabling.h"

namespace fp {

/// Returns the error that explains why a cage group cannot be cabled: a link is too long, or no part fits its cages.
Finding noCableFits(const CablingRequest& request, CableSelector& selector, const CageGroup& cageGroup);

/// Returns a finding if some links of a class could not use the preferred medium.
std::optional<Finding> mediaFallbackFinding(const CablingRequest& request, const Cabling& cabling, FabricId id,
                                            LinkClass linkClass);

} // namespace fp
