#pragma once

#include "core/pricing/price_list.h"

namespace fp {

/// Returns what `fabricplan-cli plan --json` prints. `findings` are those of the design file and the plan together.
/// With `prices`, the output also says how the price list matched the BOM.
std::string planJson(const Plan& plan, std::span<const Finding> findings, const PriceList* prices = nullptr);

/// Returns the output for a design that could not be built: an object whose only key is `findings`.
std::string errorJson(std::span<const Finding> findings);

} // namespace fp
