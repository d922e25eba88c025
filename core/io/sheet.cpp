#include "core/io/sheet.h"

#include "core/io/encoding.h"
#include "core/io/files.h"
#include "core/support/text.h"

#include <algorithm>

namespace fp {
namespace {

constexpr Count largestFile = 50'000'000;
constexpr Count letters = 26;

/// RFC 4180, and what spreadsheets and people add to it: spaces before a quote, and quotes inside a bare field.
class TextTableReader {
public:
    TextTableReader(std::string_view text, char delimiter) : text_(text), sheet_{.delimiter = delimiter} {}

    Result<Sheet> read(Count maxRows) {
        while (at_ < text_.size() && std::ssize(sheet_.rows) < maxRows) {
            SheetRow row{line_};
            for (Count column = 0; column == 0 || (at_ <= text_.size() && text_[at_ - 1] != '\n'); ++column) {
                const auto field = nextField();
                if (!field) {
                    return Message::tr("A quotation mark in row %1 is never closed.").with(row.number);
                }
                ++row.fields;
                if (!trimmed(*field).empty()) {
                    row.cells.push_back({column, std::string(trimmed(*field))});
                }
            }
            ++line_;
            if (!row.cells.empty()) {
                sheet_.rows.push_back(std::move(row));
            }
        }
        return std::move(sheet_);
    }

private:
    /// Also passes the delimiter or the line end after it.
    std::optional<std::string> nextField() {
        std::string field;
        if (const std::size_t start = text_.find_first_not_of(' ', at_);
            start != std::string::npos && text_[start] == '"') {
            for (at_ = start;; field += '"') {
                const std::size_t close = text_.find('"', at_ + 1);
                if (close == std::string::npos) {
                    return std::nullopt;
                }
                field += text_.substr(at_ + 1, close - at_ - 1);
                at_ = close + 1;
                if (at_ == text_.size() || text_[at_] != '"') {
                    break;
                }
            }
        }
        const std::size_t end = std::min(text_.find_first_of(std::string{sheet_.delimiter, '\n'}, at_), text_.size());
        field += text_.substr(at_, end - at_);
        at_ = end + 1;
        return field;
    }

    std::string_view text_;
    Sheet sheet_;
    std::size_t at_ = 0;
    Count line_ = 1;
};

char delimiterOf(std::string_view text, const IsHeader& isHeader) {
    constexpr Count sample = 200;
    // Excel's own way to say it.
    if (text.size() > 5 && upperCase(std::string(text.substr(0, 4))) == "SEP=" && text[5] == '\n') {
        return text[4];
    }
    const auto merit = [&](char delimiter) {
        const auto sheet = TextTableReader(text, delimiter).read(sample);
        return !sheet ? std::pair(false, std::ptrdiff_t{0})
                      : std::pair(std::ranges::any_of(sheet->rows, isHeader),
                                  std::ranges::count_if(sheet->rows,
                                                        [](const SheetRow& row) { return row.cells.size() > 1; }));
    };
    return std::ranges::max({'\t', ';', '|', ',', '~'}, {}, merit);
}

} // namespace

const SheetCell& SheetRow::at(Count column) const {
    static const SheetCell empty;
    const auto cell = std::ranges::find(cells, column, &SheetCell::column);
    return cell == cells.end() ? empty : *cell;
}

Result<Sheet> readTextTable(std::string_view bytes, const IsHeader& isHeader) {
    constexpr Count maxRows = 1'048'576;
    const auto text = decodeText(bytes);
    if (!text) {
        return text.error();
    }
    auto sheet = TextTableReader(text->utf8, delimiterOf(text->utf8, isHeader)).read(maxRows + 1);
    if (sheet && std::ssize(sheet->rows) > maxRows) {
        return Message::tr("The list has more than the limit of %1 rows.").with(maxRows);
    }
    return sheet;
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
