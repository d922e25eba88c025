#pragma once

#include "core/io/xlsx_book.h"

namespace fp {

struct SheetColumn {
    std::string heading;
    double width = 10; ///< The width is measured in characters.
    bool numeric = false;
};

/// Writes a long table row by row, without holding it in memory. When a sheet is full, the table continues on sheets
/// named "Name 2", "Name 3" and so on.
class SheetStream {
public:
    SheetStream(XlsxBook& book, std::string name, std::vector<SheetColumn> columns,
                Count rowsPerSheet = LXW_ROW_MAX - 1);

    SheetStream& text(const std::string& value);
    SheetStream& number(double value);
    SheetStream& count(Count value) { return number(static_cast<double>(value)); }
    void endRow();

private:
    void startSheet();
    Cell nextCell();

    XlsxBook& book_;
    std::string name_;
    std::vector<SheetColumn> columns_;
    Count rowsPerSheet_;
    Count sheets_ = 0;
    lxw_worksheet* sheet_ = nullptr;
    Cell cell_;
};

} // namespace fp
