#include "core/io/xlsx_number_format.h"

#include "core/support/currency.h"
#include "core/support/text.h"

#include <algorithm>
#include <map>

namespace fp {
namespace {

/// Returns the currency of a locale that uses "$" or "¥", or an empty string for any other locale. Workbooks name a
/// locale by its Windows number or by its language tag.
std::string currencyOfLocale(const std::string& locale) {
    static const std::map<std::string, std::string> currencies = {
        {"804", "CNY"},  {"ZH-CN", "CNY"}, {"411", "JPY"},  {"JA-JP", "JPY"}, {"409", "USD"},  {"EN-US", "USD"},
        {"1009", "CAD"}, {"EN-CA", "CAD"}, {"C0C", "CAD"},  {"FR-CA", "CAD"}, {"C09", "AUD"},  {"EN-AU", "AUD"},
        {"1409", "NZD"}, {"EN-NZ", "NZD"}, {"1004", "SGD"}, {"ZH-SG", "SGD"}, {"4809", "SGD"}, {"EN-SG", "SGD"},
        {"C04", "HKD"},  {"ZH-HK", "HKD"}, {"3C09", "HKD"}, {"EN-HK", "HKD"}, {"404", "TWD"},  {"ZH-TW", "TWD"}};
    const auto found =
        currencies.find(upperCase(locale.substr(std::min(locale.find_first_not_of('0'), locale.size()))));
    return found == currencies.end() ? "" : found->second;
}

/// Returns the currency mark of a format. In "[$¥-804]", the dollar sign is only syntax, and the number is a locale
/// that distinguishes yuan from yen.
std::string currencyOfFormat(const std::string& code) {
    std::string mark = currencyNamedIn(replaced(code, "[$", "["));
    const std::size_t dash = code.find('-', code.find("[$"));
    const std::size_t close = code.find(']', code.find("[$"));
    if (mark.empty() || dash >= close) {
        return mark;
    }
    const std::string local = currencyOfLocale(code.substr(dash + 1, close - dash - 1));
    return markFits(mark, local) ? local : mark;
}

/// Returns a number format in upper case, without its literal text and bracketed sections.
std::string placeholdersOf(const std::string& code) {
    std::string placeholders;
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (code[at] == '"' || code[at] == '[') {
            const char closing = code[at] == '"' ? '"' : ']';
            at = std::min(code.find(closing, at + 1), code.size());
        } else if (code[at] == '\\' || code[at] == '_' || code[at] == '*') {
            ++at;
        } else {
            placeholders += code[at];
        }
    }
    return replaced(upperCase(placeholders), "GENERAL", "0");
}

bool isDateFormat(unsigned id, const std::string& code) {
    if (code.empty()) {
        // These are the built-in Western, East Asian and Thai formats for dates and times.
        return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58) ||
               (id >= 71 && id <= 81);
    }
    const std::string placeholders = placeholdersOf(code);
    const bool hasDigits = placeholders.find_first_of("0#?") != std::string::npos;
    return placeholders.find_first_of("YMDHS") != std::string::npos &&
           (!hasDigits || placeholders.find("SS.0") != std::string::npos);
}

bool isPercentFormat(unsigned id, const std::string& code) {
    if (code.empty()) {
        // These are the built-in formats "0%" and "0.00%".
        return id == 9 || id == 10;
    }
    return placeholdersOf(code).find('%') != std::string::npos;
}

} // namespace

XlsxNumberFormat parseNumberFormat(unsigned id, const std::string& code) {
    return {
        .currency = currencyOfFormat(code), .isDate = isDateFormat(id, code), .isPercent = isPercentFormat(id, code)};
}

} // namespace fp
