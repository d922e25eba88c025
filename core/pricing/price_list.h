#pragma once

#include "core/pricing/price_columns.h"

namespace fp {

struct PriceRow {
    enum class State : std::uint8_t { Refused, NoPrice, OnBom, InCatalog, Unmatched };

    std::string sheet; ///< Empty where the list has only one.
    Count row = 0;
    std::string code;
    std::string text; ///< The price as it was written.
    std::string part; ///< The id that the code stands for, if it is known.
    bool onBom = false;
    State state = State::Unmatched;
    Money price;
    Message remark; ///< Why it was refused, or what was done to it.

    /// Whether importing the list takes this price.
    bool isTaken() const { return state == State::OnBom || state == State::InCatalog; }
    /// "Row 7", with the sheet where there are several.
    Message place() const;
};

/// A price list set against a plan. Nothing is applied yet.
struct PriceList {
    std::vector<PriceRow> rows;
    std::vector<std::string> stillPlaceholders; ///< The parts of the bill that it leaves so.
    std::string currency;                       ///< As in `MarkedAmount`.
    Count partColumn = 0;
    Count priceColumn = 0;
    std::vector<Message> notes; ///< Which column was read, where there are other prices or discounts.

    Count count(PriceRow::State state) const;
    /// "12 parts of the bill are priced, ..."
    Message summary() const;
};

Result<std::vector<Sheet>> loadPriceSheets(const std::filesystem::path& path, const PriceListOptions& options);
Result<PriceList> matchPrices(std::span<const Sheet> sheets, const Plan& plan, const PriceListOptions& options);

/// Whether applying the list puts the quote into the list's currency.
bool changesCurrency(const Plan& plan, const PriceList& list);

/// Whether the user has to say which currency the list's sign stands for.
bool currencyInDoubt(const Plan& plan, const PriceList& list);

/// The design with the prices of every row that was read. A list that changes the currency needs `rate`, which
/// is what one unit of the catalog's currency costs in the list's. A list that gives no price is refused.
Result<Design> withPrices(Design design, const Plan& plan, const PriceList& list, std::optional<double> rate);

} // namespace fp
