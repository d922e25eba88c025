#pragma once

#include <span>
#include <string>
#include <string_view>

namespace fp {

struct Currency {
    std::string_view code; ///< ISO 4217.
    std::string_view sign; ///< Empty where the code is the usual way to write it.
};

/// The usual ones. A design may name any other by its code.
std::span<const Currency> knownCurrencies();

/// What stands before an amount: "€" or "CHF ".
std::string currencyPrefix(std::string_view code);
/// Some languages put that after the amount, where a code's space would dangle.
std::string withoutLastSpace(std::string amount);

struct MarkedAmount {
    std::string digits;
    std::string currency; ///< A code, or "$" or "¥", which several share. Empty if there is no mark.
};

/// Parts "1.234,50 €", "USD 12" or "12,-" into the number and the currency.
MarkedAmount splitCurrency(std::string_view text);

/// The currency that a column's heading or a cell's number format names, as in `MarkedAmount`.
std::string currencyNamedIn(std::string_view text);

/// Whether a mark, as in `MarkedAmount`, can stand for this code.
bool markFits(std::string_view mark, std::string_view code);
/// Whether two marks can stand for the same currency.
bool marksAgree(std::string_view a, std::string_view b);
/// The likeliest code for a mark.
std::string codeOfMark(std::string_view mark);

} // namespace fp
