#pragma once

#include "core/pricing/price_columns.h"

/// Reads the amounts in one table of a price list.
namespace fp {

struct ListedPrice {
    Money price;
    std::vector<std::string> currencies; ///< Each that the row, its heading or the table's notes name.
    Message remark;                      ///< What was done to the figure.
};

class PriceReader {
public:
    /// `notes` are the sheet's rows that are no part of any table, which may name the currency.
    PriceReader(const PriceTable& table, char delimiter, const PriceListOptions& options,
                std::span<const SheetRow> notes);

    Result<ListedPrice> read(const SheetRow& row) const;

private:
    Result<double> amountOf(const SheetCell& cell) const;
    std::optional<Message> strayComma(const SheetRow& row) const;
    std::string currencyBeside(const SheetRow& row) const;
    std::vector<std::string> currenciesOf(const SheetRow& row) const;
    /// The percentage that still has to come off the row's price, which is `price` as it is written.
    Result<double> discountOf(const SheetRow& row, double price) const;
    bool isAlreadyOff(const SheetRow& row, double price, double discount) const;

    const PriceTable& table_;
    char delimiter_;
    DecimalMark mark_;
    bool markStated_;
    bool discountsStated_;
    Count usualFields_ = 0;
    std::vector<std::string> noted_;
};

} // namespace fp
