#pragma once

#include "core/export/export_options.h"
#include "core/io/xlsx_book.h"

#include <map>

namespace fp {

/// A sum on a bill's sheet, as a formula's term and as its value.
struct SheetSum {
    std::vector<std::string> cells; ///< With the sheet's name.
    Money value;
};

struct BomSums {
    ByCategory<SheetSum> byCategory;
    std::map<FabricId, SheetSum> byFabric;
    SheetSum total;
};

/// Adds a sheet with the lines of `bom` and live totals, as far as the options show prices.
BomSums addBomSheet(XlsxBook& book, const Message& title, const Plan& plan, const Bom& bom,
                    const ExportOptions& options);

} // namespace fp
