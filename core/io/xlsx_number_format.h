#pragma once

#include <string>

namespace fp {

/// Holds what a cell's number format reveals about its value.
struct XlsxNumberFormat {
    std::string currency; ///< This is a currency mark, or empty if the format names no currency.
    bool isDate = false;  ///< This is true for times as well.
    bool isPercent = false;
};

/// Interprets a number format (ECMA-376, part 1, 18.8.30 and 18.8.31). A built-in format has an id and an empty code.
XlsxNumberFormat parseNumberFormat(unsigned id, const std::string& code);

} // namespace fp
