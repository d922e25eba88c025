#include "core/pricing/price_rows.h"

#include "core/pricing/price_cells.h"
#include "core/pricing/price_headings.h"
#include "core/support/currency.h"
#include "core/support/limits.h"

#include <algorithm>
#include <charconv>

namespace fp {
namespace {

constexpr std::string_view digits = "0123456789";

/// Infers the decimal mark of the price column from those prices that can be read in only one way.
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
    if (point == comma) {
        return DecimalMark::Unknown;
    }
    return point ? DecimalMark::Point : DecimalMark::Comma;
}

/// Returns whether a mark is "$" or "¥", which several currencies use.
bool isSharedSign(const std::string& mark) {
    return codeOfMark(mark) != mark;
}

/// Adds the currencies that a row of notes names to `noted`.
void noteCurrencies(const SheetRow& row, std::vector<std::string>& noted) {
    for (const SheetCell& cell : row.cells) {
        const bool followsLabel = cell.column > 0 && isCurrencyHeading(row.at(cell.column - 1).text);
        const std::string named = isAboutPrices(cell) || followsLabel ? currencyNamedIn(cell.text) : onlyCurrency(cell);
        if (!named.empty() && std::ranges::count(noted, named) == 0) {
            noted.push_back(named);
        }
    }
}

/// Returns whether two cells look like one number that was split at a comma: "30" and "500.00", or "1012" and "50".
bool lookLikeOneNumber(const std::string& before, const std::string& after) {
    const std::string head = splitCurrency(before).digits;
    const std::string tail = splitCurrency(after).digits;
    if (head.empty()) {
        return false;
    }
    const std::size_t leadingDigits = std::min(tail.find_first_not_of(digits), tail.size());
    if (leadingDigits == 3) {
        // The comma may be a thousands separator.
        return head.size() <= 3 && head.find_first_not_of(digits) == std::string::npos;
    }
    // The comma may be a decimal mark, unless the first cell already has two decimals.
    const bool tailIsCents = leadingDigits == 2 && tail.size() == 2;
    const bool headHasCents = head.size() >= 3 && head[head.size() - 3] == '.';
    return tailIsCents && !headHasCents && head.find_first_not_of("0123456789.") == std::string::npos;
}

/// Returns whether the cells under a heading can start with a number, as "100" and "100-pack" do.
bool mayStartWithNumber(std::string_view heading) {
    return isNumericHeading(heading) || isUnitOfMeasureHeading(heading);
}

void addRemark(ListedPrice& listed, const Message& remark) {
    listed.remark = listed.remark.empty() ? remark : Message::plain("%1 %2").with(listed.remark, remark);
}

} // namespace

PriceReader::PriceReader(const PriceTable& table, char delimiter, const PriceListOptions& options,
                         std::span<const SheetRow> notes)
    : table_(table), packs_(table), delimiter_(delimiter),
      mark_(options.mark != DecimalMark::Unknown ? options.mark : markOfColumn(table)),
      markStated_(options.mark != DecimalMark::Unknown), discountsStated_(options.discounts == ListDiscounts::Apply),
      usualFields_(table.header != nullptr ? table.header->fields : 0) {
    for (const SheetRow& row : notes) {
        noteCurrencies(row, currenciesInNotes_);
    }
    for (const SheetRow& row : table.rows) {
        if (table.isNote(row)) {
            noteCurrencies(row, currenciesInNotes_);
        } else if (table.header == nullptr) {
            usualFields_ = usualFields_ == 0 ? row.fields : std::min(usualFields_, row.fields);
        }
    }
}

Result<double> PriceReader::amountOf(const SheetCell& cell) const {
    const CellAmount amount = amountIn(cell);
    if (amount.negative) {
        return Message::tr("The price %1 is negative.").with(inQuotes(cell.text));
    }
    if (cell.number) {
        double stored = 0;
        std::from_chars(cell.text.data(), cell.text.data() + cell.text.size(), stored);
        return stored;
    }
    if (cell.text.starts_with('=')) {
        return Message::tr(
                   "The formula %1 has no stored result. Open the list in a spreadsheet program and save it again.")
            .with(inQuotes(cell.text));
    }
    const auto [withPoint, withComma] = readingsOf(amount.digits);
    if (withPoint && withComma && *withPoint != *withComma) {
        // A price rarely has three decimals, so that reading is accepted only if the user has stated the decimal mark.
        const double larger = std::max(*withPoint, *withComma);
        const double read = mark_ == DecimalMark::Point ? *withPoint : *withComma;
        if (!markStated_ && (mark_ == DecimalMark::Unknown || read != larger)) {
            return Message::tr("The price %1 is ambiguous: it could be %2 or %3. Write it with two decimal places, or "
                               "choose the number format.")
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

/// Detects a comma outside quotes, which splits a price in two or shifts it into the next column.
std::optional<Message> PriceReader::strayCommaError(const SheetRow& row) const {
    if (delimiter_ != ',') {
        return std::nullopt;
    }
    const std::string& price = row.at(table_.price).text;
    const std::string& next = row.at(table_.price + 1).text;
    const SheetCell& last = row.cells.back();
    const bool hasHeader = table_.header != nullptr;
    const bool hasExtraFields = row.fields > usualFields_;
    const Count columnsPastHeader = hasHeader ? last.column - table_.header->cells.back().column : 0;

    const bool numberOverflows = columnsPastHeader > 0 && next.find_first_of(digits) == 0;
    const bool nextIsOutOfPlace = hasHeader ? !mayStartWithNumber(table_.header->at(table_.price + 1).text)
                                            : next.starts_with('0') || next.find('.') != std::string::npos;
    if (numberOverflows || (lookLikeOneNumber(price, next) && (hasExtraFields || nextIsOutOfPlace))) {
        return Message::tr("The row does not match the columns, so a comma may have split the price %1 in two. Put the "
                           "price in quotes.")
            .with(inQuotes(price + "," + next));
    }

    // Only a column before the price, other than the part number, can hold text that shifts the price.
    const Count columnsBeforePrice = table_.part < table_.price ? table_.price - 1 : table_.price;
    const bool extraCellIsCurrency =
        columnsPastHeader == 1 && last.column == table_.price + 1 && !onlyCurrency(last).empty();
    if (hasExtraFields && (columnsPastHeader > 0 || !hasHeader) && columnsBeforePrice > 0 && !extraCellIsCurrency) {
        return Message::tr("The row has more cells than the other rows, so a comma may have shifted the price to "
                           "another column. Put any text that contains a comma in quotes.");
    }
    return std::nullopt;
}

std::string PriceReader::currencyBeside(const SheetRow& row) const {
    if (table_.currency) {
        const std::string& stated = row.at(*table_.currency).text;
        const std::string named = currencyNamedIn(stated);
        return named.empty() ? upperCase(stated) : named;
    }
    // The currency nearest to the price counts. If two are equally near, the one after the price counts.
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
        currencies = currenciesInNotes_;
    }
    // A sign that several currencies share is resolved by a note, or by whether the heading is Chinese or Japanese.
    if (currencies.empty() || !std::ranges::all_of(currencies, isSharedSign)) {
        return currencies;
    }
    std::vector<std::string> hints;
    std::ranges::remove_copy_if(currenciesInNotes_, std::back_inserter(hints), isSharedSign);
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

bool PriceReader::isAlreadyOff(const SheetRow& row, double price, std::span<const ListedDiscount> discounts) const {
    if (!table_.listPrice) {
        return false;
    }
    const Result<double> listPrice = amountOf(row.at(*table_.listPrice));
    return listPrice && discountsExplain(price, *listPrice, discounts);
}

Result<double> PriceReader::discountOf(const SheetRow& row, double price) const {
    const std::vector<ListedDiscount> discounts = discountsIn(row, table_);
    if (discounts.empty() || (!discountsStated_ && isAlreadyOff(row, price, discounts))) {
        return 0.0;
    }
    for (const ListedDiscount& each : discounts) {
        if (!discountsStated_ && !isDiscountHeading(each.heading)) {
            return Message::tr("It is not clear whether %1 in the column %2 is a discount. Choose whether to apply or "
                               "ignore the discounts.")
                .with(inQuotes(each.text), inQuotes(each.heading));
        }
    }
    if (discounts.size() > 1) {
        return Message::tr(
            "The row has several discounts. Put the final price in the list, or choose to ignore the discounts.");
    }
    const ListedDiscount& discount = discounts.front();
    const double percent = discount.figure.value_or(0);
    // Without a percent sign, 0.25 could mean a quarter.
    const bool mayBeAmountOrFraction = !discount.hasPercentSign && (discount.hasCurrency || percent < 1);
    if (!discount.figure || percent > 100 || mayBeAmountOrFraction) {
        return Message::tr("The discount %1 is not clearly a percentage. Write it in the form \"25%\", or choose to "
                           "ignore the discounts.")
            .with(inQuotes(discount.text));
    }
    const bool priceIsBeforeDiscount =
        !table_.listPrice && priceKindOf(table_.header->at(table_.price).text) != PriceKind::Net;
    const bool isPercentOff =
        (discount.hasPercentSign || isPercentHeading(discount.heading)) && !mayGiveSharePaid(discount.heading);
    if (!discountsStated_ && (!priceIsBeforeDiscount || !isPercentOff)) {
        return Message::tr("It is not clear whether the discount %1 is a percentage that must still be taken off the "
                           "price. Choose whether to apply or ignore the discounts.")
            .with(inQuotes(discount.text));
    }
    return percent;
}

Result<ListedPrice> PriceReader::read(const SheetRow& row, const PriceUnits& units) const {
    const SheetCell& cell = row.at(table_.price);
    if (auto problem = strayCommaError(row)) {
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
    const Result<PriceUnit> unit = units.unitOf(row, table_);
    if (!unit) {
        return unit.error();
    }
    *value *= static_cast<double>(unit->multiplier);
    if (unit->multiplier != 1 && unit->currency.empty()) {
        addRemark(listed, Message::tr("The listed price is in units of %1, and was multiplied by that number.")
                              .with(unit->multiplier));
    } else if (unit->multiplier != 1) {
        addRemark(listed, Message::tr("The listed price is in units of %1 %2, and was multiplied by that number.")
                              .with(unit->multiplier, unit->currency));
    }
    const Result<double> pieces = packs_.piecesOf(row);
    if (!pieces) {
        return pieces.error();
    }
    *value /= *pieces;
    if (*pieces != 1) {
        addRemark(listed,
                  Message::tr("The listed price is for %1 pieces, and was divided by that number.").with(*pieces));
    }
    if (*discount > 0) {
        addRemark(listed, Message::tr("The listed discount of %1% was applied.").with(*discount));
    }
    // The exact limit depends on the list's currency, so it is checked later. This test also rejects NaN.
    if (!(*value <= limits::unitPriceAt(limits::highestExchangeRate).units())) {
        return Message::tr("%1 is too large to be a price.").with(inQuotes(cell.text));
    }
    listed.currencies = currenciesOf(row);
    if (unit->multiplier != 1 && !unit->currency.empty() && std::ranges::all_of(listed.currencies, isSharedSign)) {
        listed.currencies.push_back(unit->currency);
    }
    // The tiny addition rounds half a cent up, even if its binary form is slightly less.
    listed.price = Money::fromUnits(*value + 1e-9);
    if (listed.remark.empty() && std::abs(listed.price.units() - *value) > 1e-6) {
        listed.remark = Message::tr("The price was rounded to two decimal places.");
    }
    return listed;
}

} // namespace fp
