#include "core/support/currency.h"

#include "core/support/text.h"

#include <algorithm>
#include <array>

namespace fp {
namespace {

struct Spelling {
    std::string_view text; ///< The text is in upper case.
    std::string_view mark;
};

/// If one spelling contains another, the longer one comes first.
constexpr auto spellings = std::to_array<Spelling>(
    {{"US$", "USD"},    {"CA$", "CAD"},    {"AU$", "AUD"},  {"HK$", "HKD"},  {"NZ$", "NZD"},  {"NT$", "TWD"},
     {"S$", "SGD"},     {"C$", "CAD"},     {"A$", "AUD"},   {"R$", "BRL"},   {"CN¥", "CNY"},  {"JP¥", "JPY"},
     {"RMB", "CNY"},    {"YUAN", "CNY"},   {"YEN", "JPY"},  {"美元", "USD"}, {"欧元", "EUR"}, {"日元", "JPY"},
     {"港元", "HKD"},   {"港币", "HKD"},   {"韩元", "KRW"}, {"澳元", "AUD"}, {"加元", "CAD"}, {"新台币", "TWD"},
     {"新台幣", "TWD"}, {"人民币", "CNY"}, {"円", "JPY"},   {"EURO", "EUR"}, {"€", "EUR"},    {"£", "GBP"},
     {"₹", "INR"},      {"₩", "KRW"},      {"$", "$"},      {"¥", "¥"},      {"￥", "¥"},     {"元", "CNY"}});

bool isLetter(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool hasDigit(std::string_view text) {
    return text.find_first_of("0123456789") != std::string::npos;
}

/// Returns the first position of `word` at which it is not part of a longer word, or `npos`.
std::size_t findWord(const std::string& text, std::string_view word) {
    for (std::size_t at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
        const bool startsWord = at == 0 || !isLetter(word.front()) || !isLetter(text[at - 1]);
        const bool endsWord = !isLetter(word.back()) || !isLetter(text[at + word.size()]);
        if (startsWord && endsWord) {
            return at;
        }
    }
    return std::string::npos;
}

struct FoundMark {
    std::size_t at = std::string::npos;
    Spelling spelling;
};

FoundMark findMark(std::string_view typed) {
    const std::string text = upperCase(std::string(typed));
    for (const Currency& currency : knownCurrencies()) {
        if (const std::size_t at = findWord(text, currency.code); at != std::string::npos) {
            return {.at = at, .spelling = {.text = currency.code, .mark = currency.code}};
        }
    }
    for (const Spelling& spelling : spellings) {
        if (const std::size_t at = findWord(text, spelling.text); at != std::string::npos) {
            return {.at = at, .spelling = spelling};
        }
    }
    return {};
}

/// Moves one currency mark out of the digits, unless it lies between digits or contradicts the mark found so far.
void extractMark(MarkedAmount& amount) {
    const FoundMark found = findMark(amount.digits);
    if (found.at == std::string::npos || !marksAgree(found.spelling.mark, amount.currency)) {
        return;
    }
    const std::string_view text = amount.digits;
    const std::string_view before = trimmed(text.substr(0, found.at));
    const std::string_view after = trimmed(text.substr(found.at + found.spelling.text.size()));
    if (hasDigit(before) && hasDigit(after)) {
        return;
    }
    amount.digits = std::string(before).append(after);
    // A code is more specific than a shared sign, so it replaces the sign.
    if (markFits(amount.currency, found.spelling.mark)) {
        amount.currency = found.spelling.mark;
    }
}

} // namespace

std::span<const Currency> knownCurrencies() {
    static constexpr auto all = std::to_array<Currency>(
        {{"USD", "$"}, {"EUR", "€"}, {"GBP", "£"}, {"JPY", "¥"}, {"INR", "₹"}, {"KRW", "₩"}, {"AED", ""}, {"AUD", ""},
         {"BRL", ""},  {"CAD", ""},  {"CHF", ""},  {"CNY", ""},  {"CZK", ""},  {"DKK", ""},  {"HKD", ""}, {"ILS", ""},
         {"NOK", ""},  {"NZD", ""},  {"PLN", ""},  {"SAR", ""},  {"SEK", ""},  {"SGD", ""},  {"TWD", ""}, {"ZAR", ""}});
    return all;
}

std::string currencyPrefix(std::string_view code) {
    const auto known = std::ranges::find(knownCurrencies(), code, &Currency::code);
    if (known != knownCurrencies().end() && !known->sign.empty()) {
        return std::string(known->sign);
    }
    return std::string(code) + "\u00a0";
}

std::string withoutLastSpace(std::string amount) {
    constexpr std::string_view space = "\u00a0";
    if (amount.ends_with(space)) {
        amount.resize(amount.size() - space.size());
    }
    return amount;
}

MarkedAmount splitCurrency(std::string_view text) {
    MarkedAmount amount{.digits = std::string(trimmed(text))};
    extractMark(amount);
    if (!amount.currency.empty()) {
        // An amount can have a second mark, as in "$12 USD" and "¥12元".
        extractMark(amount);
    }
    // A dash stands for "no cents" in German and Swiss lists.
    for (const std::string_view dash : {",-", ".-", ",--", ".--", ",–", ".–"}) {
        if (amount.digits.ends_with(dash)) {
            amount.digits.replace(amount.digits.size() - dash.size() + 1, dash.size(), "00");
        }
    }
    return amount;
}

std::string currencyNamedIn(std::string_view text) {
    return std::string(findMark(text).spelling.mark);
}

bool markFits(std::string_view mark, std::string_view code) {
    constexpr auto dollars = std::to_array<std::string_view>({"USD", "AUD", "CAD", "HKD", "NZD", "SGD", "TWD"});
    return mark.empty() || mark == code || (mark == "$" && std::ranges::count(dollars, code) > 0) ||
           (mark == "¥" && (code == "JPY" || code == "CNY"));
}

bool marksAgree(std::string_view a, std::string_view b) {
    return markFits(a, b) || markFits(b, a);
}

std::string codeOfMark(std::string_view mark) {
    if (mark == "$") {
        return "USD";
    }
    if (mark == "¥") {
        return "JPY";
    }
    return std::string(mark);
}

} // namespace fp
