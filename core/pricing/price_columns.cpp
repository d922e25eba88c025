#include "core/pricing/price_columns.h"

#include "core/pricing/price_headings.h"
#include "core/support/currency.h"
#include "core/support/text.h"

#include <algorithm>

namespace fp {
namespace {

constexpr std::size_t rowsSearched = 100;

bool isLetters(const std::string& named) {
    return named.size() <= 2 && named.find_first_of("0123456789") == std::string::npos && columnOfLetters(named);
}

/// The cells of a row that could head a column: by the name that the user gave, or else by the usual ones.
std::vector<SheetCell> headed(const SheetRow& row, const std::string& named, bool (*isUsual)(std::string_view)) {
    std::vector<SheetCell> cells;
    std::ranges::copy_if(row.cells, std::back_inserter(cells), [&](const SheetCell& cell) {
        return named.empty() ? isUsual(cell.text) : sameKeyword(cell.text, named);
    });
    if (cells.empty() && isLetters(named)) {
        cells.push_back({*columnOfLetters(named), row.at(*columnOfLetters(named)).text});
    }
    return cells;
}

Count fullestOf(const std::vector<SheetCell>& candidates, std::span<const SheetRow> rows, const KnownParts& known) {
    return std::ranges::max(candidates, {},
                            [&](const SheetCell& heading) {
                                return candidates.size() == 1
                                           ? 0
                                           : std::ranges::count_if(rows, [&](const SheetRow& row) {
                                                 return known.find(codeIn(row.at(heading.column))) != nullptr;
                                             });
                            })
        .column;
}

std::optional<double> figureIn(const SheetCell& cell) {
    const auto [withPoint, withComma] = readingsOf(splitCurrency(cell.text).digits);
    return cell.number ? withPoint : std::max(withPoint, withComma);
}

/// Whether a column holds what could be the prices that are paid, going by the list prices beside it.
bool undercuts(Count column, Count listColumn, std::span<const SheetRow> rows) {
    constexpr double deepestDiscount = 0.9;
    Count balance = 0;
    for (const SheetRow& row : rows.first(std::min(rows.size(), rowsSearched))) {
        const auto figure = figureIn(row.at(column));
        const auto list = figureIn(row.at(listColumn));
        if (figure && list) {
            balance += *figure <= *list && *figure >= (1 - deepestDiscount) * *list ? 1 : -1;
        }
    }
    return balance > 0;
}

/// The columns that could be the price. Only one of them may be left, or the user has to choose.
std::vector<SheetCell> priceCandidates(const SheetRow& header, std::span<const SheetRow> rows) {
    std::vector<SheetCell> prices = headed(header, {}, couldHeadPrices);
    // "Unit price" settles it, unless another column is plainly what this buyer pays.
    if (!headed(header, {}, headsUnitPrices).empty()) {
        std::erase_if(prices, [](const SheetCell& cell) {
            return !headsUnitPrices(cell.text) && priceKindOf(cell.text) != PriceKind::Net;
        });
    }
    if (prices.size() == 1 && priceKindOf(prices.front().text) == PriceKind::List) {
        for (const SheetCell& cell : header.cells) {
            if (!headsNumbers(cell.text) && !headsParts(cell.text) &&
                undercuts(cell.column, prices.front().column, rows)) {
                prices.push_back(cell);
            }
        }
    }
    return prices;
}

void addDiscountsAndOtherPrices(PriceTable& table, ListDiscounts wanted) {
    const PriceKind kind = priceKindOf(table.header->at(table.price).text);
    for (const SheetCell& cell : table.header->cells) {
        if (cell.column != table.price && couldHeadPrices(cell.text)) {
            table.unused.push_back(cell.text);
            if (kind != PriceKind::List && priceKindOf(cell.text) == PriceKind::List) {
                table.listPrice = cell.column;
            }
        }
    }
    const bool alreadyOff = wanted == ListDiscounts::AsListed && kind == PriceKind::Net && table.listPrice;
    for (const SheetCell& cell : headed(*table.header, {}, headsDiscounts)) {
        if (wanted == ListDiscounts::Ignore || alreadyOff) {
            table.unused.push_back(cell.text);
        } else if (cell.column != table.price) {
            table.discounts.push_back(cell.column);
        }
    }
}

Result<PriceTable> tableUnder(const SheetRow& header, std::span<const SheetRow> rows, const PriceListOptions& options,
                              const KnownParts& known) {
    const std::vector<SheetCell> prices =
        options.priceColumn.empty() ? priceCandidates(header, rows) : headed(header, options.priceColumn, headsPrices);
    if (prices.size() > 1) {
        return Message::tr("Row %1 has several columns that could be the price: %2 and %3. Choose the price column.")
            .with(header.number, inQuotes(prices[0].text), inQuotes(prices[1].text));
    }
    PriceTable table{.header = &header,
                     .rows = rows,
                     .part = fullestOf(headed(header, options.partColumn, headsParts), rows, known),
                     .price = prices.front().column};
    if (const auto found = headed(header, {}, headsCurrencies); !found.empty()) {
        table.currency = found.front().column;
    }
    if (const auto found = headed(header, {}, headsPieces); !found.empty()) {
        table.per = found.front().column;
    }
    addDiscountsAndOtherPrices(table, options.discounts);
    return table;
}

} // namespace

bool isPriceHeader(const SheetRow& row, const PriceListOptions& options) {
    const auto prices = headed(row, options.priceColumn, headsPrices);
    const auto parts = prices.empty() ? prices : headed(row, options.partColumn, headsParts);
    // Named by their letters, the columns may start with data straight away.
    const auto isHeading = [](const SheetCell& cell) {
        return !cell.text.empty() && !cell.number && !parseDecimal(splitCurrency(cell.text).digits, DecimalMark::Point);
    };
    return std::ranges::any_of(parts, isHeading) && std::ranges::any_of(prices, isHeading);
}

Result<std::vector<PriceTable>> findPriceTables(const Sheet& sheet, const PriceListOptions& options,
                                                const KnownParts& known) {
    const auto top = std::span(sheet.rows).first(std::min(sheet.rows.size(), rowsSearched));
    const bool byLetters = isLetters(options.partColumn) && isLetters(options.priceColumn);
    const auto header = std::ranges::find_if(top, [&](const SheetRow& row) {
        return isPriceHeader(row, options) ||
               (byLetters && known.find(codeIn(row.at(*columnOfLetters(options.partColumn)))) != nullptr);
    });
    if (byLetters &&
        (header == top.end() || known.find(codeIn(header->at(*columnOfLetters(options.partColumn)))) != nullptr)) {
        return std::vector{PriceTable{nullptr, sheet.rows, *columnOfLetters(options.partColumn),
                                      *columnOfLetters(options.priceColumn)}};
    }
    std::vector<PriceTable> tables;
    const std::span all(sheet.rows);
    // Under a column named by its letter any two words would pass for a header, so later ones are not looked for.
    const auto startsTable = [&](const SheetRow& row) {
        return !isLetters(options.priceColumn) && row.cells.size() > 1 &&
               std::ranges::none_of(row.cells, &SheetCell::number) && isPriceHeader(row, options);
    };
    for (auto at = header == top.end() ? all.end() : all.begin() + (header - top.begin()); at != all.end();) {
        const auto end = std::find_if(at + 1, all.end(), startsTable);
        auto table = tableUnder(*at, {at + 1, end}, options, known);
        if (!table) {
            return table.error();
        }
        tables.push_back(std::move(*table));
        at = end;
    }
    return tables;
}

const SheetRow& likelyHeader(const Sheet& sheet) {
    return *std::ranges::max_element(std::span(sheet.rows).first(std::min(sheet.rows.size(), rowsSearched)), {},
                                     [](const SheetRow& row) { return row.cells.size(); });
}

} // namespace fp
