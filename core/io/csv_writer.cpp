#include "core/io/csv_writer.h"

#include "core/support/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace fp {
namespace {

constexpr std::size_t flushBytes = 1U << 16U;

} // namespace

bool looksLikeFormula(std::string_view text) {
    return text.find_first_of("=+-@\t\r") == 0;
}

CsvWriter::CsvWriter(const CsvStyle& style, const ByteSink& sink, std::initializer_list<std::string_view> header)
    : style_(style), sink_(&sink), buffer_(style.byteOrderMark ? "\xEF\xBB\xBF" : "") {
    for (const std::string_view column : header) {
        text(column);
    }
    endRow();
}

CsvWriter& CsvWriter::text(std::string_view value) {
    // Text with any common delimiter is quoted. Otherwise, a spreadsheet that splits at a different delimiter than ours
    // could find a formula after it.
    const bool quote = std::ranges::any_of(value, [](char letter) {
        return letter == ',' || letter == ';' || letter == '"' || letter == '\t' || letter == '\n' || letter == '\r';
    });
    if (quote) {
        buffer_ += '"';
    }
    if (looksLikeFormula(value.substr(0, 1))) {
        buffer_ += '\'';
    }
    if (quote) {
        buffer_ += replaced(std::string(value), "\"", "\"\"");
        buffer_ += '"';
    } else {
        buffer_ += value;
    }
    buffer_ += style_.delimiter;
    return *this;
}

CsvWriter& CsvWriter::count(Count value) {
    const fmt::format_int digits(value);
    buffer_.append(digits.data(), digits.size());
    buffer_ += style_.delimiter;
    return *this;
}

CsvWriter& CsvWriter::number(double value) {
    return decimal(fmt::format("{}", value));
}

CsvWriter& CsvWriter::hundredths(Count value) {
    return decimal(fmt::format("{}.{:02}", value / 100, value % 100));
}

CsvWriter& CsvWriter::decimal(std::string digits) {
    if (style_.decimalComma) {
        std::ranges::replace(digits, '.', ',');
    }
    if (digits.find(style_.delimiter) != std::string::npos) {
        digits = '"' + digits + '"';
    }
    buffer_ += digits;
    buffer_ += style_.delimiter;
    return *this;
}

std::string CsvWriter::takeRow() {
    buffer_.back() = '\r';
    return take() + '\n';
}

bool CsvWriter::endRow() {
    // The line end replaces the delimiter after the last cell.
    buffer_.back() = '\r';
    buffer_ += '\n';
    if (buffer_.size() >= flushBytes) {
        flush();
    }
    return good_;
}

void CsvWriter::flush() {
    good_ = good_ && (*sink_)(buffer_);
    buffer_.clear();
}

} // namespace fp
