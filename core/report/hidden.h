#pragma once

#include <cstdint>

namespace fp {

/// Says what a customer's copy of a document leaves out. A copy that hides discounts shows only net prices, and has no
/// purchase links.
enum class Hidden : std::uint8_t { Nothing, Discounts, Prices };

} // namespace fp
