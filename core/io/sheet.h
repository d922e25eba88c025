#pragma once

#include "core/support/result.h"

#include <filesystem>
#include <functional>
#include <optional>

namespace fp {

struct SheetCell {
    Count column = 0; ///< From 0.
    std::string text;
    bool number = false;  ///< The workbook holds it as a number, so `text` has a decimal point and no grouping.
    std::string currency; ///< What its number format names, as in `MarkedAmount`.
};

struct SheetRow {
    Count number = 0;             ///< As the user's spreadsheet or editor shows it.
    std::vector<SheetCell> cells; ///< Those that are not empty, from the left.
    Count fields = 0;             ///< Of a text file's row, with the empty ones.

    /// An empty cell where there is none.
    const SheetCell& at(Count column) const;
};

/// A table as it was saved, with nothing yet made of it.
struct Sheet {
    std::string name;
    std::vector<SheetRow> rows; ///< Those that are not empty.
    char delimiter = '\0';      ///< Of a text file.
};

using IsHeader = std::function<bool(const SheetRow&)>;

/// A text table or the visible sheets of an XLSX workbook, told apart by their content.
/// Where several delimiters are possible, the one that gives a header is taken.
Result<std::vector<Sheet>> readSheets(const std::filesystem::path& path, const IsHeader& isHeader);
Result<std::vector<Sheet>> parseSheets(const std::string& bytes, const IsHeader& isHeader);

Result<Sheet> readTextTable(std::string_view bytes, const IsHeader& isHeader);
Result<std::vector<Sheet>> readWorkbook(const std::string& bytes);

/// A code as a cell holds it, without what a spreadsheet adds to keep it text.
std::string codeIn(const SheetCell& cell);

/// "A" for 0, and "AB" for 27.
std::string columnLetters(Count column);
/// The column that a reference such as "AB12" starts with.
std::optional<Count> columnOfLetters(std::string_view reference);

} // namespace fp
