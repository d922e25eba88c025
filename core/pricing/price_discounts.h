#pragma once

#include "core/pricing/price_columns.h"

namespace fp {

/// Holds one discount cell of a price list.
struct ListedDiscount {
    std::string heading;
    std::string text;
    std::optional<double> figure; ///< This is never negative, and is absent if the text is not a number.
    bool hasPercentSign = false;
    bool hasCurrency = false; ///< This is true if the cell or its heading names a currency.
};

/// Returns the discounts of a row, except those that are empty or zero.
std::vector<ListedDiscount> discountsIn(const SheetRow& row, const PriceTable& table);

/// Returns whether taking each discount off `listPrice` in turn can give `price`. A bare figure is tried as a
/// percentage, as a fraction and as an amount of money.
bool discountsExplain(double price, double listPrice, std::span<const ListedDiscount> discounts);

} // namespace fp
