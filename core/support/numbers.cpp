#include "core/support/numbers.h"

#include "core/support/currency.h"
#include "core/support/text.h"

#include <algorithm>
#include <charconv>

namespace fp {
namespace {

/// This is far above every limit, and far below the point where arithmetic in cents or milliwatts overflows.
constexpr double maxMagnitude = 1e12;
constexpr std::size_t maxNumberBytes = 40;

/// Removes the thousands separators from the integer part of a number. Returns nothing if they do not divide it into
/// groups of three digits.
std::optional<std::string> ungrouped(const std::string& whole, char separator) {
    const std::size_t first = whole.find(separator);
    if (first == std::string::npos) {
        return whole;
    }
    const std::size_t sign = whole.starts_with('-') ? 1 : 0;
    const bool validFirstGroup = first > sign && first - sign <= 3 && whole[sign] != '0';
    if (!validFirstGroup || (whole.size() - first) % 4 != 0) {
        return std::nullopt;
    }
    for (std::size_t at = first; at < whole.size(); ++at) {
        const bool expectsSeparator = (at - first) % 4 == 0;
        if ((whole[at] == separator) != expectsSeparator) {
            return std::nullopt;
        }
    }
    return replaced(whole, std::string(1, separator), "");
}

std::optional<double> readWith(const std::string& text, char point, char separator) {
    const std::size_t at = std::min(text.find(point), text.size());
    const std::string whole = text.substr(0, at);
    auto digits = ungrouped(whole, whole.find(' ') == std::string::npos ? separator : ' ');
    if (!digits) {
        return std::nullopt;
    }
    if (at < text.size()) {
        *digits += "." + text.substr(at + 1);
    }
    double value = 0;
    const char* end = digits->data() + digits->size();
    const auto [stop, error] = std::from_chars(digits->data(), end, value);
    if (error != std::errc() || stop != end || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

} // namespace

Readings readingsOf(std::string_view typed) {
    std::string text(trimmed(typed));
    if (text.size() > maxNumberBytes) {
        return {};
    }
    for (const char* separator : {"\u00a0", "\u202f", "\u2009", "'", "\u2019", "_"}) {
        text = replaced(std::move(text), separator, " ");
    }
    if (text.starts_with('+')) {
        text.erase(0, 1);
    }
    return {.withPoint = readWith(text, '.', ','), .withComma = readWith(text, ',', '.')};
}

Result<double> parseDecimal(std::string_view text, DecimalMark mark) {
    const auto [withPoint, withComma] = readingsOf(text);
    if (mark == DecimalMark::Unknown && withPoint && withComma && *withPoint != *withComma) {
        return Message::tr("%1 could mean %2 or %3. Write the number without quotes or separators.")
            .with(inQuotes(text), formatNumber(*withPoint, 3, {.thousands = ""}),
                  formatNumber(*withComma, 3, {.thousands = ""}));
    }
    const bool usesComma = withComma && (mark == DecimalMark::Comma || !withPoint);
    const auto value = usesComma ? withComma : withPoint;
    if (!value) {
        return Message::tr("%1 is not a number. Write it in digits.").with(inQuotes(text));
    }
    if (std::abs(*value) > maxMagnitude) {
        return Message::tr("%1 is too large. Enter a smaller number.").with(inQuotes(text));
    }
    return *value;
}

Result<Count> parseCount(std::string_view text, DecimalMark mark) {
    // Nobody writes a count with three decimals after a comma, so "1,024" is not ambiguous.
    const bool grouped = mark == DecimalMark::Unknown && text.find(',') != std::string_view::npos;
    const auto value = parseDecimal(text, grouped ? DecimalMark::Point : mark);
    if (!value) {
        return value.error();
    }
    if (*value != std::floor(*value)) {
        return Message::tr("%1 is not a whole number.").with(inQuotes(text));
    }
    return static_cast<Count>(*value);
}

Result<bool> parseFlag(std::string_view text) {
    const std::string word = normalizedKey(text);
    if (word == "true" || word == "yes" || word == "on" || word == "1") {
        return true;
    }
    if (word == "false" || word == "no" || word == "off" || word == "0") {
        return false;
    }
    return Message::tr("%1 is not a valid value. Enter true or false.").with(inQuotes(text));
}

Result<Money> parseMoney(std::string_view text, DecimalMark mark, std::string_view currency) {
    const MarkedAmount amount = splitCurrency(text);
    if (!markFits(amount.currency, currency)) {
        return Message::tr("%1 is not in the design's currency, %2.").with(inQuotes(text), currency);
    }
    const auto value = parseDecimal(amount.digits, mark);
    if (!value) {
        return value.error();
    }
    const Money money = Money::fromUnits(*value);
    if (std::abs(money.units() - *value) > 1e-6) {
        return Message::tr("%1 has fractions of a cent. Enter at most two decimal places.").with(inQuotes(text));
    }
    return money;
}

Result<Ratio> parseRatio(std::string_view text, DecimalMark mark) {
    constexpr double precision = 1e6;
    constexpr double maxTerm = 1e5;
    const std::size_t colon = text.find_first_of(":/");
    // Nobody groups the digits of a ratio with points, so "1.125" is not ambiguous.
    const auto parseTerm = [&](std::string_view part) {
        return parseDecimal(part, part.find(',') == std::string_view::npos ? DecimalMark::Point : mark);
    };
    const auto down = parseTerm(text.substr(0, colon));
    const auto up = colon == std::string_view::npos ? Result<double>(1.0) : parseTerm(text.substr(colon + 1));
    if (!down || !up || std::min(*down, *up) < 1 / precision || std::max(*down, *up) > maxTerm) {
        return Message::tr("%1 is not a ratio. Write two positive numbers, such as 1:1, 3:2 or 1.5:1.")
            .with(inQuotes(text));
    }
    return Ratio(std::llround(*down * precision), std::llround(*up * precision));
}

} // namespace fp
