#pragma once

namespace fp {

/// Holds the conventions of an exported CSV file, which spreadsheets expect to match their locale.
struct CsvStyle {
    char delimiter = ',';
    bool decimalComma = false;
    bool byteOrderMark = false;
};

} // namespace fp
