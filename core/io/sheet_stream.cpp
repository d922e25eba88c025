#include "core/io/sheet_stream.h"

#include <algorithm>
#include <numeric>

namespace fp {
namespace {

CellStyle::Content contentOf(const SheetColumn& column) {
    return column.numeric ? CellStyle::Content::Centered : CellStyle::Content::Text;
}

} // namespace

SheetStream::SheetStream(XlsxBook& book, std::string name, std::vector<SheetColumn> columns, Count rowsPerSheet)
    : book_(book), name_(std::move(name)), columns_(std::move(columns)), rowsPerSheet_(rowsPerSheet) {
    startSheet();
}

void SheetStream::startSheet() {
    std::vector<double> widths;
    std::ranges::transform(columns_, std::back_inserter(widths), &SheetColumn::width);
    ++sheets_;
    sheet_ = book_.addStreamedSheet(sheets_ == 1 ? name_ : name_ + " " + std::to_string(sheets_), widths);
    book_.repeatHeader(sheet_);
    constexpr double maxWidthOnA4 = 190;
    constexpr std::uint8_t paperA3 = 8;
    if (std::accumulate(widths.begin(), widths.end(), 0.0) > maxWidthOnA4) {
        worksheet_set_paper(sheet_, paperA3);
    }
    worksheet_gridlines(sheet_, LXW_SHOW_ALL_GRIDLINES);
    for (Count column = 0; column < std::ssize(columns_); ++column) {
        book_.text(sheet_, {.row = 0, .column = column}, columns_[column].heading,
                   {.look = CellStyle::Look::Heading, .content = contentOf(columns_[column])});
    }
    cell_ = {.row = 1, .column = 0};
}

Cell SheetStream::nextCell() {
    if (cell_.row > rowsPerSheet_) {
        startSheet();
    }
    const Cell cell = cell_;
    ++cell_.column;
    return cell;
}

SheetStream& SheetStream::text(const std::string& value) {
    if (const Cell cell = nextCell(); !value.empty()) {
        book_.text(sheet_, cell, value, {.content = contentOf(columns_[cell.column])});
    }
    return *this;
}

SheetStream& SheetStream::number(double value) {
    const Cell cell = nextCell();
    book_.number(sheet_, cell, value, {.content = CellStyle::Content::Centered});
    return *this;
}

void SheetStream::endRow() {
    cell_ = {.row = cell_.row + 1, .column = 0};
}

} // namespace fp
