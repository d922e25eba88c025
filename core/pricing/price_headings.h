#pragma once

#include <cstdint>
#include <string_view>

/// What the heading of a price list's column says of it.
namespace fp {

bool headsParts(std::string_view heading);
bool headsCurrencies(std::string_view heading);
/// A column such as "Per", which says how many pieces a price is for.
bool headsPieces(std::string_view heading);
bool headsDiscounts(std::string_view heading);
/// Whether it stands over quantities or amounts of any kind.
bool headsNumbers(std::string_view heading);

/// Every word of the heading is known, and together they mean the price of one piece.
bool headsPrices(std::string_view heading);
/// Also a heading with words that are not known, such as "Gold tier price".
bool couldHeadPrices(std::string_view heading);
/// "Unit price" itself, in any language.
bool headsUnitPrices(std::string_view heading);

enum class PriceKind : std::uint8_t {
    List,  ///< Before any discount, such as "MSRP".
    Plain, ///< The heading does not say.
    Net,   ///< What this buyer pays, such as "Reseller cost".
};
PriceKind priceKindOf(std::string_view heading);

/// Whether a heading of discounts says that they are percentages off the price.
bool headsPercentages(std::string_view heading);
/// In China a discount is often written as the share that is paid.
bool mayHeadSharesPaid(std::string_view heading);

} // namespace fp
