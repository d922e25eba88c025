#pragma once

#include "core/pricing/price_columns.h"
#include "core/pricing/price_discounts.h"
#include "core/pricing/price_packs.h"
#include "core/pricing/price_units.h"

namespace fp {

struct ListedPrice {
    Money price;
    std::vector<std::string> currencies; ///< These are the marks that the row, its heading or the notes name.
    Message remark;                      ///< This says how the figure was changed, if it was.
};

/// Reads the unit prices in one table of a price list.
class PriceReader {
public:
    /// `notes` are the rows above the sheet's first table, which may name the currency.
    PriceReader(const PriceTable& table, char delimiter, const PriceListOptions& options,
                std::span<const SheetRow> notes);

    /// Returns the price of one piece after any discount, or the reason why the row cannot be trusted. `units` must be
    /// those of the table's sheet.
    Result<ListedPrice> read(const SheetRow& row, const PriceUnits& units) const;

private:
    Result<double> amountOf(const SheetCell& cell) const;
    std::optional<Message> strayCommaError(const SheetRow& row) const;
    std::string currencyBeside(const SheetRow& row) const;
    std::vector<std::string> currenciesOf(const SheetRow& row) const;
    /// Returns the percentage that still has to be taken off `price`, which is the row's price as it is written.
    Result<double> discountOf(const SheetRow& row, double price) const;
    /// Returns whether the row's list price, less all of these discounts, gives `price`.
    bool isAlreadyOff(const SheetRow& row, double price, std::span<const ListedDiscount> discounts) const;

    const PriceTable& table_;
    PricePacks packs_;
    char delimiter_;
    DecimalMark mark_;
    bool markStated_;
    bool discountsStated_;
    Count usualFields_ = 0; ///< A row with more fields than this may have a stray comma.
    std::vector<std::string> currenciesInNotes_;
};

} // namespace fp
