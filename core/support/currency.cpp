#include "core/support/currency.h"

#include "core/support/text.h"

#include <algorithm>
#include <array>

namespace fp {
namespace {

struct Spelling {
    std::string_view text; ///< In upper case.
    std::string_view mark;
};

/// The longer of two that overlap comes first.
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

struct Found {
    std::size_t at = std::string::npos;
    Spelling spelling;
};

Found findMark(std::string_view typed) {
    const std::string text = upperCase(std::string(typed));
    const auto find = [&](std::string_view word) {
        for (std::size_t at = 0; (at = text.find(word, at)) != std::string::npos; ++at) {
            const bool startsWord = at == 0 || !isLetter(word.front()) || !isLetter(text[at - 1]);
            if (startsWord && (!isLetter(word.back()) || !isLetter(text[at + word.size()]))) {
                return at;
            }
        }
        return std::string::npos;
    };
    for (const Currency& currency : knownCurrencies()) {
        if (const std::size_t at = find(currency.code); at != std::string::npos) {
            return {at, {currency.code, currency.code}};
        }
    }
    for (const Spelling& spelling : spellings) {
        if (const std::size_t at = find(spelling.text); at != std::string::npos) {
            return {at, spelling};
        }
    }
    return {};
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
    return known != knownCurrencies().end() && !known->sign.empty() ? std::string(known->sign)
                                                                    : std::string(code) + "\u00a0";
}

std::string withoutLastSpace(std::string amount) {
    constexpr std::string_view space = "\u00a0";
    amount.resize(amount.size() - (amount.ends_with(space) ? space.size() : 0));
    return amount;
}

MarkedAmount splitCurrency(std::string_view text) {
    MarkedAmount amount{std::string(trimmed(text))};
    // Twice, for "$12 USD" and "¥12元".
    for (int round = 0; round < 2; ++round) {
        const Found found = findMark(amount.digits);
        if (found.at == std::string::npos || (round == 1 && !marksAgree(found.spelling.mark, amount.currency))) {
            break;
        }
        const std::string_view before = trimmed(std::string_view(amount.digits).substr(0, found.at));
        const std::string_view after =
            trimmed(std::string_view(amount.digits).substr(found.at + found.spelling.text.size()));
        if (before.find_first_of("0123456789") != std::string::npos &&
            after.find_first_of("0123456789") != std::string::npos) {
            break;
        }
        const bool narrower = round == 0 || markFits(amount.currency, found.spelling.mark);
        amount = {std::string(before).append(after), narrower ? std::string(found.spelling.mark) : amount.currency};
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
    return mark == "$" ? "USD" : mark == "¥" ? "JPY" : std::string(mark);
}

} // namespace fp
