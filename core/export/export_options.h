#pragma once

#include "core/io/output_rules.h"
#include "core/plan/plan.h"

namespace fp {

struct CsvStyle {
    char delimiter = ',';
    bool decimalComma = false;
    bool byteOrderMark = false;
};

/// What a copy for the customer leaves out. Without discounts it has the prices after them, and no purchase links.
enum class Hidden : std::uint8_t { Nothing, Discounts, Prices };

enum class Paper : std::uint8_t { A4, Letter };

inline Message exportCanceled() {
    return Message::tr("The export was cancelled.");
}

struct ExportOptions {
    FabricId fabric; ///< Not valid for all fabrics.
    CsvStyle csv;
    FormatOptions formatOptions; ///< For the workbook. Files for programs are the same in every language.
    JobContext context;
    Hidden hidden = Hidden::Nothing;
    Paper paper = Paper::A4;
    OutputRules output;

    bool includes(FabricId other) const { return !fabric.valid() || fabric == other; }
};

} // namespace fp
