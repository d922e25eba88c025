#include "core/io/sheet.h"

#include "core/io/files.h"
#include "core/support/text.h"

#include <algorithm>

namespace fp {
namespace {

constexpr Count largestFile = 50'000'000;
constexpr Count letters = 26;

} // namespace

const SheetCell& SheetRow::at(Count column) const {
    static const SheetCell empty;
    const auto cell = std::ranges::find(cells, column, &SheetCell::column);
    return cell == cells.end() ? empty : *cell;
}

Result<std::vector<Sheet>> readSheets(const std::filesystem::path& path, const IsHeader& isHeader) {
    const auto bytes = readFile(path, largestFile);
    return bytes ? parseSheets(*bytes, isHeader) : bytes.error();
}

Result<std::vector<Sheet>> parseSheets(const std::string& bytes, const IsHeader& isHeader) {
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
        return Message::tr(
            "This is an old Excel file (.xls), or one with a password. Save it as .xlsx or CSV, without a password.");
    }
    if (bytes.starts_with("PK\x03\x04")) {
        return readWorkbook(bytes);
    }
    auto sheet = readTextTable(bytes, isHeader);
    if (!sheet) {
        return sheet.error();
    }
    return std::vector{std::move(*sheet)};
}

std::string codeIn(const SheetCell& cell) {
    std::string code = cell.text;
    if (code.starts_with("=\"") && code.ends_with('"') && code.size() > 2) {
        code = code.substr(2, code.size() - 3);
    }
    // Word processors and spreadsheets turn hyphens into these, or leave marks that cannot be seen.
    for (const auto& [from, to] : {std::pair("\u2010", "-"), std::pair("\u2011", "-"), std::pair("\u2013", "-"),
                                   std::pair("\u200b", ""), std::pair("\ufeff", ""), std::pair("\u00ad", "")}) {
        code = replaced(std::move(code), from, to);
    }
    // East Asian keyboards type these in full width. Each takes three bytes.
    constexpr std::string_view wide = "０１２３４５６７８９．，－";
    constexpr std::string_view narrow = "0123456789.,-";
    for (std::size_t at = 0; at < narrow.size(); ++at) {
        code = replaced(std::move(code), wide.substr(3 * at, 3), narrow.substr(at, 1));
    }
    return code.starts_with('\'') ? code.substr(1) : code;
}

std::string columnLetters(Count column) {
    return (column >= letters ? columnLetters((column / letters) - 1) : "") +
           static_cast<char>('A' + (column % letters));
}

std::optional<Count> columnOfLetters(std::string_view reference) {
    const std::string text = upperCase(std::string(reference.substr(0, reference.find_first_of("0123456789"))));
    if (text.empty() || text.size() > 3 || text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") != std::string::npos) {
        return std::nullopt;
    }
    Count column = 0;
    for (const char letter : text) {
        column = (column * letters) + (letter - 'A' + 1);
    }
    return column - 1;
}

} // namespace fp
