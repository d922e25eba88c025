#pragma once

#include "core/pricing/price_list.h"

namespace fp {

/// What `fabricplan-cli plan` prints. `findings` are the file's and the plan's together.
std::string planText(const Plan& plan);
std::string planJson(const Plan& plan, std::span<const Finding> findings, const PriceList* prices = nullptr);

/// For a design that could not be built: an object with only `findings`.
std::string errorJson(std::span<const Finding> findings);

} // namespace fp
