#include "core/pricing/price_units.h"

#include "core/pricing/price_cells.h"
#include "core/pricing/price_headings.h"
#include "core/support/currency.h"
#include "core/support/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace fp {
namespace {

/// Matches a currency with an optional multiplier. If a number precedes them, the text is an amount and not a unit.
const QRegularExpression& unitPattern() {
    static const QRegularExpression pattern(
        R"((?<number>[0-9０-９一二两三四五六七八九壹贰叁肆伍陆柒捌玖][十百千拾佰仟]*\s*)?)"
        R"((?<multiplier>[十百千]?[万萬]|[千仟亿億])?(?<currency>[美欧歐日港韩韓加澳]?元|円|人民[币幣]|英[镑鎊]|美金|港[币幣]))");
    return pattern;
}

/// Returns the product of the characters, so that 百万 is 100 × 10,000.
Count valueOfMultiplier(const QString& multiplier) {
    static const std::map<char16_t, Count> values = {{u'十', 10},          {u'百', 100},        {u'千', 1000},
                                                     {u'仟', 1000},        {u'万', 10'000},     {u'萬', 10'000},
                                                     {u'亿', 100'000'000}, {u'億', 100'000'000}};
    Count product = 1;
    for (const QChar character : multiplier) {
        product *= values.at(character.unicode());
    }
    return product;
}

/// Matches "in thousands", "in USD millions", "in thousands of euros", "in $000s", "in TEUR" and the like.
const QRegularExpression& wordedUnitPattern() {
    static const QRegularExpression pattern(
        R"((?<counted>\b(?:quantit\w+|qty|volumes?|orders?|ordered|sold|stock|mengen?)\W+(?:(?:are|is)\s+)?)?)"
        R"((?:\b(?:in|en)\s+|\()(?:(?:[a-z]{3}|[a-z]{0,2}[$€£¥])\s*)?)"
        R"((?:(?<million>millions?|millionen|mio)|thousands?|tausend|tsd|milliers|['’]?000['’]?s?|)"
        R"([kt](?:(?<code>EUR|USD|GBP|CHF)|[$€£]))(?![\w,]\d|\w))"
        R"((?:(?:\s+(?:of|de)|(?<=thousand|million))\s+(?<of>[^,;()]{1,40})|\s+(?<pieces>units|pieces|pcs|stück))?)",
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

/// Returns the multipliers that the text gives in words. Thousands of anything other than money do not count.
std::set<Count> wordedMultipliersIn(const QString& text) {
    std::set<Count> multipliers;
    for (const QRegularExpressionMatch& match : wordedUnitPattern().globalMatch(text)) {
        const std::string of = match.captured("of").toStdString();
        const bool countsThings =
            !match.captured("counted").isEmpty() || !match.captured("pieces").isEmpty() ||
            (!of.empty() && currencyNamedIn("in " + of).empty() && !namesUnknownCurrency({.text = "prices in " + of}));
        if (!countsThings) {
            multipliers.insert(match.captured("million").isEmpty() ? 1000 : 1'000'000);
        }
    }
    return multipliers;
}

/// Returns the multiplier of each unit in the text.
std::set<Count> multipliersIn(const std::string& text) {
    const QString subject = QString::fromStdString(text);
    std::set<Count> multipliers = wordedMultipliersIn(subject);
    for (const QRegularExpressionMatch& match : unitPattern().globalMatch(subject)) {
        if (!match.captured("number").isEmpty()) {
            continue;
        }
        const QString multiplier = match.captured("multiplier");
        // A plain 元 or 円 is a unit only if it is not the end of a word such as 单元. A currency's name, such as
        // 人民币, says nothing about the unit.
        const bool endsWord = match.capturedStart() > 0 && subject[match.capturedStart() - 1].isLetter();
        if (!multiplier.isEmpty() || (match.capturedLength() == 1 && !endsWord)) {
            multipliers.insert(valueOfMultiplier(multiplier));
        }
    }
    return multipliers;
}

/// Returns nothing if the text names no unit, and an error if it names several.
std::optional<Result<PriceUnit>> unitIn(const std::string& text) {
    const std::set<Count> multipliers = multipliersIn(text);
    if (multipliers.empty()) {
        return std::nullopt;
    }
    if (multipliers.size() > 1) {
        return Message::
            tr("The text %1 names more than one unit. Put the unit of the prices in the heading of the price column.")
                .with(inQuotes(text));
    }
    const QString code = wordedUnitPattern().match(QString::fromStdString(text)).captured("code");
    return PriceUnit{.multiplier = *multipliers.begin(),
                     .currency = currencyNamedIn(code.isEmpty() ? text : code.toStdString())};
}

/// Recognizes a note such as "(in thousands)" or "All figures in thousands", which does not mention prices.
bool isAboutAllFigures(const SheetCell& cell) {
    static const QRegularExpression start(
        R"(^\W*(?:(?:all|alle)\s+)?(?:(?:figures|values|costs|angaben|werte)\s+(?:are\s+)?)?in\s)",
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(cell.text).contains(start);
}

/// Returns whether a cell holds nothing but a unit, which may be in parentheses.
bool isOnlyUnit(const SheetCell& cell) {
    constexpr std::size_t maxBytes = 24;
    if (cell.text.size() > maxBytes || currencyNamedIn(cell.text).empty()) {
        return false;
    }
    static const QRegularExpression letterOrDigit(R"([\p{L}\p{N}])");
    const MarkedAmount rest = splitCurrency(withoutMultipliers(cell.text));
    return !QString::fromStdString(rest.digits).contains(letterOrDigit);
}

/// The unit of a total, as in "总价（万元）", need not be that of the prices.
bool isAboutTotal(const SheetCell& cell) {
    constexpr auto words = std::to_array<std::string_view>({"总", "總", "総", "合计", "合計", "小计", "小計", "total"});
    const std::string text = normalizedKey(cell.text);
    return std::ranges::any_of(words, [&](std::string_view word) { return text.find(word) != std::string::npos; });
}

} // namespace

std::string withoutMultipliers(std::string_view text) {
    // The first and the third group are the number and the currency.
    return QString::fromUtf8(text.data(), std::ssize(text)).replace(unitPattern(), R"(\1\3)").toStdString();
}

PriceUnits::PriceUnits(const Sheet& sheet, std::span<const PriceTable> tables) {
    for (const SheetRow& row : rowsAbove(tables.front(), sheet)) {
        addNote(row, row.cells);
    }
    for (const PriceTable& table : tables) {
        if (table.header != nullptr) {
            // A header can have a note beside its headings. A unit in a heading applies only to that column.
            std::vector<SheetCell> cells = table.header->cells;
            std::erase_if(cells, [](const SheetCell& cell) { return isNumericHeading(cell.text); });
            addNote(*table.header, cells);
        }
        for (const SheetRow& row : table.rows) {
            if (table.isNote(row)) {
                addNote(row, row.cells);
            } else {
                lastPricedRow_ = row.number;
            }
        }
    }
}

void PriceUnits::addNote(const SheetRow& row, std::span<const SheetCell> cells) {
    std::string text;
    for (const SheetCell& cell : cells) {
        if ((isAboutPrices(cell) || isOnlyUnit(cell) || isAboutAllFigures(cell)) && !isAboutTotal(cell)) {
            text += (text.empty() ? "" : "; ") + cell.text;
        }
    }
    if (auto unit = unitIn(text)) {
        notes_.push_back({.row = row.number, .unit = std::move(*unit)});
    }
}

Result<PriceUnit> PriceUnits::unitOf(const SheetRow& row, const PriceTable& table) const {
    const std::string& price = row.at(table.price).text;
    if (price.ends_with("元") || price.ends_with("円")) {
        return PriceUnit();
    }
    std::vector<Count> columnsBeside = {table.price + 1, table.price - 1};
    if (table.currency) {
        columnsBeside.push_back(*table.currency);
    }
    for (const Count column : columnsBeside) {
        if (!isOnlyUnit(row.at(column))) {
            continue;
        }
        if (const auto unit = unitIn(row.at(column).text)) {
            return *unit;
        }
    }
    if (table.header != nullptr) {
        if (const auto unit = unitIn(table.header->at(table.price).text)) {
            return *unit;
        }
    }
    const auto below = std::ranges::lower_bound(notes_, row.number, {}, &Note::row);
    if (below != notes_.begin()) {
        return std::prev(below)->unit;
    }
    if (!notes_.empty() && notes_.back().row > lastPricedRow_) {
        return notes_.back().unit;
    }
    return PriceUnit();
}

} // namespace fp
