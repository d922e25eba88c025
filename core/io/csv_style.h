#pragma once

namespace fp {

struct CsvStyle {
    char delimiter = ',';
    bool decimalComma = false;
    bool byteOrderMark = false;
};

} // namespace fp
