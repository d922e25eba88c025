#pragma once

#include "core/pricing/price_columns.h"

namespace fp {

/// Finds how many pieces each price of one table is for, from columns such as "Per", "UOM" and "Pack Qty".
class PricePacks {
public:
    /// The table must outlive this object.
    explicit PricePacks(const PriceTable& table);

    /// Returns an error if the row leaves it unclear whether its price is for one piece or for a pack.
    Result<double> piecesOf(const SheetRow& row) const;

private:
    /// Returns the number of pieces for a row whose "Per" column gives none.
    Result<double> piecesInPack(const SheetRow& row, std::optional<Count> unitColumn) const;
    Message unclearError(const SheetRow& row, Count column) const;

    const PriceTable& table_;
    std::optional<Count> unitColumn_;
    std::optional<Count> sizeColumn_;
    bool headingNamesPiece_ = false;
    bool headingNamesUnit_ = false;
};

} // namespace fp
