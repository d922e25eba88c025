#include "core/pricing/price_discounts.h"

#include "core/pricing/price_cells.h"
#include "core/pricing/price_headings.h"
#include "core/support/currency.h"
#include "core/support/text.h"

#include <algorithm>

namespace fp {
namespace {

ListedDiscount parseDiscount(const SheetCell& cell, const std::string& heading) {
    const CellAmount amount = amountIn(cell);
    const std::string digits = replaced(replaced(amount.digits, "%", ""), "％", "");
    const auto [withPoint, withComma] = readingsOf(digits);
    // A discount has no thousands separators, so a comma in it is a decimal mark.
    std::optional<double> figure = withPoint && digits.find(',') == std::string::npos ? withPoint : withComma;
    if (figure) {
        // Some lists write a discount with a minus sign.
        figure = std::abs(*figure);
    }
    return {.heading = heading,
            .text = cell.text,
            .figure = figure,
            .hasPercentSign = digits != amount.digits,
            .hasCurrency = !amount.currency.empty() || !currencyNamedIn(heading).empty()};
}

/// Returns what is left of `price` after the discount, for each thing that its figure could mean.
std::vector<double> possiblePricesAfter(const ListedDiscount& discount, double price) {
    if (!discount.figure) {
        return {};
    }
    const double figure = *discount.figure;
    std::vector<double> prices = {price * (1 - (figure / 100))};
    if (!discount.hasPercentSign) {
        prices.push_back(price * (1 - figure));
        prices.push_back(price - figure);
    }
    if (mayGiveSharePaid(discount.heading)) {
        // Paying three quarters can be written as 75, 7.5 or 0.75.
        prices.insert(prices.end(), {price * figure / 100, price * figure / 10, price * figure});
    }
    return prices;
}

} // namespace

std::vector<ListedDiscount> discountsIn(const SheetRow& row, const PriceTable& table) {
    std::vector<ListedDiscount> discounts;
    for (const Count column : table.discounts) {
        if (cleanedTextOf(row.at(column)).find_first_of("123456789") != std::string::npos) {
            discounts.push_back(parseDiscount(row.at(column), table.header->at(column).text));
        }
    }
    return discounts;
}

bool discountsExplain(double price, double listPrice, std::span<const ListedDiscount> discounts) {
    // The number of combinations grows exponentially, and with many of them one would match by chance.
    constexpr std::size_t maxDiscounts = 3;
    if (price >= listPrice || discounts.size() > maxDiscounts) {
        return false;
    }
    std::vector<double> candidates = {listPrice};
    for (const ListedDiscount& discount : discounts) {
        std::vector<double> discounted;
        for (const double candidate : candidates) {
            std::ranges::copy(possiblePricesAfter(discount, candidate), std::back_inserter(discounted));
        }
        candidates = std::move(discounted);
    }
    // Lists round their discounts to whole percentages.
    const double tolerance = 0.01 + (0.005 * listPrice);
    return std::ranges::any_of(candidates, [&](double candidate) { return std::abs(candidate - price) <= tolerance; });
}

} // namespace fp
