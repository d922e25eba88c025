#pragma once

#include "core/pricing/price_columns.h"

/// Chinese and Japanese price lists often give their prices in multiples of the currency, such as 万元 (10,000 yuan) or
/// 千円 (1,000 yen). Other lists do so with a note such as "Prices in thousands".
namespace fp {

struct PriceUnit {
    Count multiplier = 1;
    std::string currency; ///< This is a currency mark, or empty if the unit names no currency.
};

/// Returns the text with each multiple reduced to its currency, so that "单价(万元)" becomes "单价(元)".
std::string withoutMultipliers(std::string_view text);

/// Finds the unit in which the prices of one sheet are written.
class PriceUnits {
public:
    /// `tables` are all the tables of the sheet, and there must be at least one.
    PriceUnits(const Sheet& sheet, std::span<const PriceTable> tables);

    /// Returns the unit of a row's price. It looks in the row, the price heading, the nearest note above the row and
    /// a note below the last price, in that order. It returns an error if the deciding text names different units.
    Result<PriceUnit> unitOf(const SheetRow& row, const PriceTable& table) const;

private:
    struct Note {
        Count row = 0;
        Result<PriceUnit> unit;
    };

    /// Records the unit that these cells of a row state, if they state one.
    void addNote(const SheetRow& row, std::span<const SheetCell> cells);

    std::vector<Note> notes_; ///< These are in row order.
    Count lastPricedRow_ = 0;
};

} // namespace fp
