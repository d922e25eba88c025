#pragma once

#include "core/io/sheet.h"
#include "core/plan/known_parts.h"
#include "core/support/numbers.h"

namespace fp {

/// What to do with a list's column of discounts.
enum class ListDiscounts : std::uint8_t {
    AsListed, ///< They are taken off prices that are plainly before them, and a row that leaves doubt is refused.
    Apply,    ///< They are percentages to take off.
    Ignore,
};

/// What the user says of a price list, where it cannot be told from the list.
struct PriceListOptions {
    std::string partColumn; ///< A heading or a column's letters. Empty to look for the usual headings.
    std::string priceColumn;
    DecimalMark mark = DecimalMark::Unknown;
    ListDiscounts discounts = ListDiscounts::AsListed;
    std::string currency; ///< A code. Empty to take what the list shows.
};

/// A header and the rows below it, down to the next header.
struct PriceTable {
    const SheetRow* header = nullptr; ///< Null for a list without one.
    std::span<const SheetRow> rows;
    Count part = 0;
    Count price = 0;
    std::optional<Count> currency;
    std::optional<Count> per;        ///< The column that says how many pieces a price is for.
    std::vector<Count> discounts;    ///< The columns of discounts that may still have to come off the price.
    std::optional<Count> listPrice;  ///< Another column, with the price before any discount.
    std::vector<std::string> unused; ///< The headings of other prices, and of discounts that are not applied.
};

bool isPriceHeader(const SheetRow& row, const PriceListOptions& options);

/// None if the sheet has no such columns, and an error if a table has several that could be the price.
Result<std::vector<PriceTable>> findPriceTables(const Sheet& sheet, const PriceListOptions& options,
                                                const KnownParts& known);

/// The row most likely to hold a sheet's headings: the first of the fullest near its top. The sheet has rows.
const SheetRow& likelyHeader(const Sheet& sheet);

} // namespace fp
