#include "core/pricing/price_rows.h"

#include "core/design/field.h"
#include "core/pricing/price_headings.h"
#include "core/support/currency.h"
#include "core/support/limits.h"

#include <algorithm>
#include <charconv>

namespace fp {
namespace {

constexpr std::string_view digits = "0123456789";

struct Amount {
    std::string digits;
    std::string currency;
    bool negative = false;
};

Amount amountIn(const SheetCell& cell) {
    MarkedAmount marked = cell.number ? MarkedAmount{cell.text, cell.currency} : splitCurrency(codeIn(cell));
    std::string figure = replaced(std::move(marked.digits), "−", "-");
    const bool bracketed = figure.starts_with('(') && figure.ends_with(')');
    return {figure, marked.currency, bracketed || figure.starts_with('-') || figure.ends_with('-')};
}

/// What the prices that can be read only one way say of the whole column.
DecimalMark markOfColumn(const PriceTable& table) {
    bool point = false;
    bool comma = false;
    for (const SheetRow& row : table.rows) {
        if (const SheetCell& cell = row.at(table.price); !cell.number) {
            const auto [withPoint, withComma] = readingsOf(amountIn(cell).digits);
            point = point || (withPoint && !withComma);
            comma = comma || (withComma && !withPoint);
        }
    }
    return point == comma ? DecimalMark::Unknown : point ? DecimalMark::Point : DecimalMark::Comma;
}

bool isSharedSign(const std::string& mark) {
    return codeOfMark(mark) != mark;
}

/// The currency that a cell holds, with nothing beside it.
std::string onlyCurrency(const SheetCell& cell) {
    constexpr std::size_t longest = 8;
    const MarkedAmount marked = cell.text.size() <= longest ? splitCurrency(cell.text) : MarkedAmount();
    return marked.digits.empty() ? marked.currency : "";
}

/// As in "Preisliste in EUR". A code in a note that is not about prices may mean anything.
void noteCurrencies(const SheetRow& row, std::vector<std::string>& noted) {
    constexpr auto words =
        std::to_array<std::string_view>({"price", "preis", "prix", "precio", "prezz", "prijs", "currency", "hrung",
                                         "amount", "quot", "angebot", "价", "価", "币", "金额", "单位"});
    for (const SheetCell& cell : row.cells) {
        const std::string text = normalizedKey(cell.text);
        const bool aboutPrices =
            std::ranges::any_of(words, [&](std::string_view word) { return text.find(word) != std::string::npos; });
        const std::string named = aboutPrices ? currencyNamedIn(cell.text) : onlyCurrency(cell);
        if (!named.empty() && std::ranges::count(noted, named) == 0) {
            noted.push_back(named);
        }
    }
}

/// Whether two cells read as one number cut at a comma: "30" and "500.00", or "1012" and "50".
bool lookCut(const std::string& before, const std::string& after) {
    const std::string head = splitCurrency(before).digits;
    const std::string tail = splitCurrency(after).digits;
    const std::size_t whole = std::min(tail.find_first_not_of(digits), tail.size());
    return !head.empty() &&
           (whole == 3 ? head.size() <= 3 && head.find_first_not_of(digits) == std::string::npos
                       : whole == 2 && tail.size() == 2 && head.find_first_not_of("0123456789.") == std::string::npos &&
                             (head.size() < 3 || head[head.size() - 3] != '.'));
}

} // namespace

PriceReader::PriceReader(const PriceTable& table, char delimiter, const PriceListOptions& options,
                         std::span<const SheetRow> notes)
    : table_(table), delimiter_(delimiter),
      mark_(options.mark != DecimalMark::Unknown ? options.mark : markOfColumn(table)),
      markStated_(options.mark != DecimalMark::Unknown), discountsStated_(options.discounts == ListDiscounts::Apply),
      usualFields_(table.header != nullptr ? table.header->fields : 0) {
    for (const SheetRow& row : notes) {
        noteCurrencies(row, noted_);
    }
    for (const SheetRow& row : table.rows) {
        if (row.at(table.price).text.empty() || row.at(table.part).text.empty()) {
            noteCurrencies(row, noted_);
        } else if (table.header == nullptr) {
            usualFields_ = usualFields_ == 0 ? row.fields : std::min(usualFields_, row.fields);
        }
    }
}

Result<double> PriceReader::amountOf(const SheetCell& cell) const {
    const Amount amount = amountIn(cell);
    if (amount.negative) {
        return Message::tr("The price %1 is negative.").with(inQuotes(cell.text));
    }
    if (double stored = 0; cell.number) {
        std::from_chars(cell.text.data(), cell.text.data() + cell.text.size(), stored);
        return stored;
    }
    if (cell.text.starts_with('=')) {
        return Message::tr("The formula %1 has no stored result. Open the list in a spreadsheet and save it again.")
            .with(inQuotes(cell.text));
    }
    const auto [withPoint, withComma] = readingsOf(amount.digits);
    if (withPoint && withComma && *withPoint != *withComma) {
        // Read as three decimals, it is more likely a thousand of another country than a fraction of a cent.
        const double larger = std::max(*withPoint, *withComma);
        const double read = mark_ == DecimalMark::Point ? *withPoint : *withComma;
        if (!markStated_ && (mark_ == DecimalMark::Unknown || read != larger)) {
            return Message::tr("The price %1 is ambiguous: it could be %2 or %3. Write it with two decimals.")
                .with(inQuotes(cell.text), formatNumber(larger, 3, {.thousands = ""}),
                      formatNumber(std::min(*withPoint, *withComma), 3, {.thousands = ""}));
        }
        return read;
    }
    if (!withPoint && !withComma) {
        return Message::tr("%1 is not a price.").with(inQuotes(cell.text));
    }
    return withPoint ? *withPoint : *withComma;
}

/// A comma outside quotes cuts a price in two, or moves it on by a column.
std::optional<Message> PriceReader::strayComma(const SheetRow& row) const {
    if (delimiter_ != ',') {
        return std::nullopt;
    }
    const std::string& price = row.at(table_.price).text;
    const std::string& next = row.at(table_.price + 1).text;
    const bool headed = table_.header != nullptr;
    const bool spills = headed && row.cells.back().column > table_.header->cells.back().column;
    const bool outOfPlace = headed ? !headsNumbers(table_.header->at(table_.price + 1).text)
                                   : next.starts_with('0') || next.find('.') != std::string::npos;
    if ((spills && next.find_first_of(digits) == 0) ||
        (lookCut(price, next) && (row.fields > usualFields_ || outOfPlace))) {
        return Message::tr("The row does not fit its columns, so a comma may have cut the price %1. Put it in quotes.")
            .with(inQuotes(price + "," + next));
    }
    const Count textColumnsBefore = table_.price - (table_.part < table_.price ? 1 : 0);
    const bool onlyCurrencyBeyond = spills && row.cells.back().column == table_.header->cells.back().column + 1 &&
                                    !onlyCurrency(row.cells.back()).empty() &&
                                    row.cells.back().column == table_.price + 1;
    if (row.fields > usualFields_ && (spills || !headed) && textColumnsBefore > 0 && !onlyCurrencyBeyond) {
        return Message::tr("The row has more cells than the others, so a comma may have moved the price. Put text "
                           "that has a comma in quotes.");
    }
    return std::nullopt;
}

std::string PriceReader::currencyBeside(const SheetRow& row) const {
    if (table_.currency) {
        const std::string& stated = row.at(*table_.currency).text;
        const std::string named = currencyNamedIn(stated);
        return named.empty() ? upperCase(stated) : named;
    }
    // The nearest counts, and of two as near the one after the price.
    std::string found;
    Count nearest = std::numeric_limits<Count>::max();
    for (const SheetCell& cell : row.cells) {
        if (const Count away = std::abs(cell.column - table_.price); away <= nearest && !onlyCurrency(cell).empty()) {
            found = onlyCurrency(cell);
            nearest = away;
        }
    }
    return found;
}

std::vector<std::string> PriceReader::currenciesOf(const SheetRow& row) const {
    const std::string heading = table_.header != nullptr ? table_.header->at(table_.price).text : "";
    std::vector<std::string> currencies = {currencyBeside(row), amountIn(row.at(table_.price)).currency,
                                           currencyNamedIn(heading)};
    std::erase(currencies, "");
    if (currencies.empty()) {
        currencies = noted_;
    }
    // A sign that several currencies share is narrowed by a note, or by the script of the heading.
    if (currencies.empty() || !std::ranges::all_of(currencies, isSharedSign)) {
        return currencies;
    }
    std::vector<std::string> hints;
    std::ranges::remove_copy_if(noted_, std::back_inserter(hints), isSharedSign);
    if (heading.find("价") != std::string::npos) {
        hints.emplace_back("CNY");
    } else if (heading.find("価") != std::string::npos) {
        hints.emplace_back("JPY");
    }
    const auto hint =
        std::ranges::find_if(hints, [&](const std::string& code) { return markFits(currencies.front(), code); });
    if (hint != hints.end()) {
        currencies.push_back(*hint);
    }
    return currencies;
}

/// The list price beside it shows whether a price is after its discount, however that is written.
bool PriceReader::isAlreadyOff(const SheetRow& row, double price, double discount) const {
    const Result<double> list = amountOf(row.at(*table_.listPrice));
    if (!list || price >= *list) {
        return false;
    }
    // Lists round their percentages to whole ones.
    const double tolerance = 0.01 + (0.005 * *list);
    const double off = *list - price;
    return std::ranges::any_of(std::array{*list * discount / 100, *list * discount, discount},
                               [&](double expected) { return std::abs(off - expected) <= tolerance; });
}

Result<double> PriceReader::discountOf(const SheetRow& row, double price) const {
    std::vector<Count> given = table_.discounts;
    std::erase_if(given,
                  [&](Count column) { return codeIn(row.at(column)).find_first_of("123456789") == std::string::npos; });
    if (given.empty()) {
        return 0.0;
    }
    const SheetCell& cell = row.at(given.front());
    const std::string& heading = table_.header->at(cell.column).text;
    const Amount amount = amountIn(cell);
    const std::string figure = replaced(replaced(amount.digits, "%", ""), "％", "");
    const auto [withPoint, withComma] = readingsOf(figure);
    const std::optional<double> read = withPoint && figure.find(',') == std::string::npos ? withPoint : withComma;
    // Some lists write a discount with a minus sign.
    const double percent = std::abs(read.value_or(0));
    if (!discountsStated_ && table_.listPrice && isAlreadyOff(row, price, percent)) {
        return 0.0;
    }
    if (given.size() > 1) {
        return Message::tr("The row has several discounts. Give the price after them, or choose to ignore them.");
    }
    const bool hasSign = figure != amount.digits;
    const bool isAmount = !amount.currency.empty() || !currencyNamedIn(heading).empty();
    // A bare 0.25 could be a quarter.
    if (!read || percent > 100 || (!hasSign && (isAmount || percent < 1))) {
        return Message::tr("The discount %1 is not plainly a percentage. Write it as in \"25%\", or choose to ignore "
                           "the discounts.")
            .with(inQuotes(cell.text));
    }
    const bool plainlyBefore = !table_.listPrice && priceKindOf(table_.header->at(table_.price).text) != PriceKind::Net;
    const bool plainlyPercentOff = (hasSign || headsPercentages(heading)) && !mayHeadSharesPaid(heading);
    if (!discountsStated_ && (!plainlyBefore || !plainlyPercentOff)) {
        return Message::tr(
                   "It is not clear whether the discount %1 is a percentage that has yet to come off the price. "
                   "Choose to apply or to ignore the discounts.")
            .with(inQuotes(cell.text));
    }
    return percent;
}

Result<ListedPrice> PriceReader::read(const SheetRow& row) const {
    const SheetCell& cell = row.at(table_.price);
    if (auto problem = strayComma(row)) {
        return *problem;
    }
    auto value = amountOf(cell);
    if (!value) {
        return value.error();
    }
    ListedPrice listed;
    const Result<double> discount = discountOf(row, *value);
    if (!discount) {
        return discount.error();
    }
    *value *= 1 - (*discount / 100);
    if (const std::string& per = table_.per ? row.at(*table_.per).text : "";
        per.find_first_of(digits) != std::string::npos) {
        const auto pieces = parseDecimal(replaced(replaced(per, ".000", "000"), ",000", "000"), DecimalMark::Unknown);
        if (!pieces || *pieces < 1 || per.ends_with("0000")) {
            return Message::tr("The price is for %1 pieces, which is no number of them.").with(inQuotes(per));
        }
        *value /= *pieces;
        listed.remark = *pieces == 1 ? Message() : Message::tr("The list's price is for %1 pieces.").with(*pieces);
    }
    if (*discount > 0) {
        const Message taken = Message::tr("The list's discount of %1% was taken off.").with(*discount);
        listed.remark = listed.remark.empty() ? taken : Message::plain("%1 %2").with(listed.remark, taken);
    }
    // The limit in the list's own currency is checked once that is known.
    if (!(*value <= limits::unitPriceAt(limits::highestExchangeRate).units())) {
        return Message::tr("%1 is far too large.").with(inQuotes(cell.text));
    }
    listed.currencies = currenciesOf(row);
    listed.price = Money::fromUnits(*value + 1e-9);
    if (listed.remark.empty() && std::abs(listed.price.units() - *value) > 1e-6) {
        listed.remark = Message::tr("Rounded to the cent.");
    }
    return listed;
}

} // namespace fp
