#pragma once

#include "core/io/files.h"
#include "core/support/ids.h"

#include <xlsxwriter.h>

#include <map>
#include <memory>

class QTemporaryDir;

namespace fp {

/// A row and a column, from 0.
struct Cell {
    Count row = 0;
    Count column = 0;

    /// "B7"
    std::string name() const;
};

struct CellStyle {
    enum class Look : std::uint8_t { Plain, Strong, Title, Heading, Band, Total, Muted, Caveat, Input };
    enum class Content : std::uint8_t {
        Text,
        Wrapped,
        RightText,
        RightWrapped,
        Centered,
        Whole,
        Tenths,
        Decimal,
        Amount,
        Share,
        Ratio
    };

    Look look = Look::Plain;
    Content content = Content::Text;
    auto operator<=>(const CellStyle&) const = default;
};

/// libxlsxwriter with every return code checked. Text is always written as text, so it can never become a formula.
class XlsxBook {
public:
    XlsxBook(std::string title, const std::string& currency);
    ~XlsxBook();
    XlsxBook(const XlsxBook&) = delete;
    XlsxBook& operator=(const XlsxBook&) = delete;

    /// Set to print on the width of one page, under the book's title and its own name, with page numbers.
    lxw_worksheet* addSheet(const std::string& name, const std::vector<double>& columnWidths);
    /// The same for a sheet whose rows are written in order, which then take no memory.
    lxw_worksheet* addStreamedSheet(const std::string& name, const std::vector<double>& columnWidths);
    /// Keeps the first row in sight, and on every page, which it turns sideways.
    void repeatHeader(lxw_worksheet* sheet);
    lxw_chart* addChart(std::uint8_t type) { return workbook_add_chart(book_, type); }

    void text(lxw_worksheet* sheet, Cell cell, const std::string& value, CellStyle style = {});
    void setLines(lxw_worksheet* sheet, Count row, Count lines);
    /// Across several columns, in a row made tall enough for `lines`.
    void paragraph(lxw_worksheet* sheet, Cell cell, Count lastColumn, const std::string& value, CellStyle style,
                   Count lines);
    void number(lxw_worksheet* sheet, Cell cell, double value, CellStyle style);
    /// `cached` is what a reader shows until it recomputes.
    void formula(lxw_worksheet* sheet, Cell cell, const std::string& text, double cached, CellStyle style);
    void link(lxw_worksheet* sheet, Cell cell, const std::string& url);
    /// The currency's sign, as a number format has it.
    const std::string& sign() const { return sign_; }
    void check(lxw_error code);

    /// Ends the book and replaces `path` with it.
    Status saveAs(const std::filesystem::path& path);

private:
    lxw_format* formatOf(CellStyle style);

    std::string title_;
    std::string sign_;
    /// The library writes the workbook into this folder, from which `saveAs` copies it once it has been verified.
    std::unique_ptr<QTemporaryDir> temporaryFolder_;
    lxw_workbook* book_;
    lxw_error error_ = LXW_NO_ERROR;
    std::map<CellStyle, lxw_format*> formats_;
};

} // namespace fp
