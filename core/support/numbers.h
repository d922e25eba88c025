#pragma once

#include "core/support/ratio.h"
#include "core/support/result.h"

#include <optional>
#include <string_view>

namespace fp {

/// Says which character is known to be the decimal mark. Text that was typed into a file could use either.
enum class DecimalMark : std::uint8_t { Unknown, Point, Comma };

/// Parses a number as people type it, such as "1024", "1,024", "1 024", "2,5" or "1.234,50". If the mark is unknown,
/// text that could mean two different values is an error.
Result<double> parseDecimal(std::string_view text, DecimalMark mark);
/// Parses a whole number by the same rules.
Result<Count> parseCount(std::string_view text, DecimalMark mark);
/// Parses an amount with at most two decimals. It may have a currency sign or code that can stand for `currency`.
Result<Money> parseMoney(std::string_view text, DecimalMark mark, std::string_view currency);
/// Accepts true and false, yes and no, on and off, and 1 and 0.
Result<bool> parseFlag(std::string_view text);

/// Holds the value of a text under each decimal mark. A value is absent if the text is not a number with that mark.
struct Readings {
    std::optional<double> withPoint;
    std::optional<double> withComma;
};
Readings readingsOf(std::string_view text);

/// Parses a ratio such as "3:1", "3 : 2", "1.5" or "3/1".
Result<Ratio> parseRatio(std::string_view text, DecimalMark mark);

} // namespace fp
