#pragma once

#include <cstdint>

namespace fp {

/// What a copy for the customer leaves out. Without discounts it has the prices after them, and no purchase links.
enum class Hidden : std::uint8_t { Nothing, Discounts, Prices };

} // namespace fp
