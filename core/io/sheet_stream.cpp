#include "core/io/sheet_stream.h"

#include <algorithm>
#include <numeric>

namespace fp {

SheetStream::SheetStream(XlsxBook& book, std::string name, std::vector<SheetColumn> columns, Count rowsPerSheet)
    : book_(book), name_(std::move(name)), columns_(std::move(columns)), rowsPerSheet_(rowsPerSheet) {
    startSheet();
}

void SheetStream::startSheet() {
    std::vector<double> widths;
    std::ranges::transform(columns_, std::back_inserter(widths), &SheetColumn::width);
    sheet_ = book_.addStreamedSheet(++sheets_ == 1 ? name_ : name_ + " " + std::to_string(sheets_), widths);
    book_.repeatHeader(sheet_);
    if (constexpr double maxLettersOnA4 = 190; std::accumulate(widths.begin(), widths.end(), 0.0) > maxLettersOnA4) {
        constexpr std::uint8_t a3 = 8;
        worksheet_set_paper(sheet_, a3);
    }
    worksheet_gridlines(sheet_, LXW_SHOW_ALL_GRIDLINES);
    for (Count column = 0; column < std::ssize(columns_); ++column) {
        book_.text(sheet_, {0, column}, columns_[column].heading,
                   {CellStyle::Look::Heading,
                    columns_[column].numeric ? CellStyle::Content::Centered : CellStyle::Content::Text});
    }
    cell_ = {1, 0};
}

Cell SheetStream::nextCell() {
    if (cell_.row > rowsPerSheet_) {
        startSheet();
    }
    return {cell_.row, cell_.column++};
}

SheetStream& SheetStream::text(const std::string& value) {
    if (const Cell cell = nextCell(); !value.empty()) {
        book_.text(
            sheet_, cell, value,
            {.content = columns_[cell.column].numeric ? CellStyle::Content::Centered : CellStyle::Content::Text});
    }
    return *this;
}

SheetStream& SheetStream::number(double value) {
    const Cell cell = nextCell();
    book_.number(sheet_, cell, value, {.content = CellStyle::Content::Centered});
    return *this;
}

void SheetStream::endRow() {
    cell_ = {cell_.row + 1, 0};
}

} // namespace fp
