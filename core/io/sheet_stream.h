#pragma once

#include "core/io/xlsx_book.h"

namespace fp {

struct SheetColumn {
    std::string heading;
    double width = 10;
    bool numeric = false;
};

/// A long table, written row by row and kept out of memory. Past a sheet's last row it continues on "Name 2".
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
