#include "core/pricing/price_cells.h"

#include "core/support/currency.h"
#include "core/support/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace fp {

CellAmount amountIn(const SheetCell& cell) {
    MarkedAmount marked =
        cell.number ? MarkedAmount{.digits = cell.text, .currency = cell.currency} : splitCurrency(cleanedTextOf(cell));
    const std::string figure = replaced(std::move(marked.digits), "−", "-");
    const bool bracketed = figure.starts_with('(') && figure.ends_with(')');
    return {.digits = figure,
            .currency = marked.currency,
            .negative = bracketed || figure.starts_with('-') || figure.ends_with('-')};
}

std::string onlyCurrency(const SheetCell& cell) {
    constexpr std::size_t maxBytes = 32;
    // By itself, each of these words is more likely a company, a place or a weight.
    constexpr auto otherWords = std::to_array<std::string_view>(
        {"sterling", "pound", "pounds", "pfund", "livre", "libra", "franc", "franken", "rand", "won"});
    if (cell.text.size() > maxBytes || std::ranges::count(otherWords, normalizedKey(cell.text)) > 0) {
        return {};
    }
    const MarkedAmount marked = splitCurrency(cell.text);
    return marked.digits.empty() ? marked.currency : "";
}

bool isAboutPrices(const SheetCell& note) {
    // "hrung" matches both "Währung" and "Waehrung".
    constexpr auto words = std::to_array<std::string_view>(
        {"price",   "preis", "prix", "precio", "prezz", "prijs", "currency", "hrung", "amount", "quot",
         "angebot", "价",    "価",   "币",     "金额",  "单位",  "單位",     "単位",  "價",     "金額"});
    const std::string text = normalizedKey(note.text);
    return std::ranges::any_of(words, [&](std::string_view word) { return text.find(word) != std::string::npos; });
}

bool namesUnknownCurrency(const SheetCell& note) {
    static const QRegularExpression name(
        R"(\b(?:in|en|currency:?)\s+(?:\p{L}+\s+){0,3}(?:pesos?|kroner?|kronen|crowns|dirhams?|riy?als?|)"
        R"(reais|dinars?|ro?ubles?|rubel|lira|forints?|baht|ringgit|rupiah|rupees|francs)\b|)"
        R"(\b(?:egyptian|lebanese)\s+pounds?\b)",
        QRegularExpression::CaseInsensitiveOption);
    return isAboutPrices(note) && QString::fromStdString(note.text).contains(name) &&
           currencyNamedIn(note.text).empty();
}

bool hasUnknownSign(const SheetCell& cell) {
    if (namesUnknownCurrency(cell)) {
        return true;
    }
    static const QRegularExpression anyWord(R"([\p{L}\p{Sc}]+)");
    // An ordinary word has an ASCII or East Asian letter, or is a single accented letter such as the French "à".
    static const QRegularExpression ordinaryWord(R"([A-Za-z\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]|^\p{Latin}$)");
    for (const QRegularExpressionMatch& match : anyWord.globalMatch(QString::fromStdString(cell.text))) {
        const QString word = match.captured();
        if (!word.contains(ordinaryWord) && !splitCurrency(word.toStdString()).digits.empty()) {
            return true;
        }
    }
    return false;
}

} // namespace fp
