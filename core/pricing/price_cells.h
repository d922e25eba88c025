#pragma once

#include "core/io/sheet.h"

/// These functions interpret a single cell of a price list.
namespace fp {

struct CellAmount {
    std::string digits;   ///< This is the text without its currency, which may not be a number.
    std::string currency; ///< This is a currency mark, from the cell's text or its number format.
    bool negative = false;
};

/// Splits a cell into its figure and its currency. It recognizes "-5", "5-" and "(5)" as negative.
CellAmount amountIn(const SheetCell& cell);

/// Returns the currency mark of a cell that holds nothing else, or an empty string.
std::string onlyCurrency(const SheetCell& cell);

/// Returns whether a note mentions prices, as "Preisliste in EUR" does. In any other note, "CAD" could mean anything.
bool isAboutPrices(const SheetCell& note);

/// Returns whether a note gives prices in a currency whose name does not identify it, as "Prices in pesos" does.
bool namesUnknownCurrency(const SheetCell& note);

/// Returns whether a cell has a word that could be an unknown or garbled currency sign, such as "₽". A file's encoding
/// cannot always reveal garbled text: the GBK bytes of "元" are also valid UTF-8, for the Cyrillic letter "Ԫ".
bool hasUnknownSign(const SheetCell& cell);

} // namespace fp
