#pragma once

#include "core/io/csv_style.h"
#include "core/io/output_rules.h"
#include "core/plan/plan.h"
#include "core/report/hidden.h"

namespace fp {

enum class Paper : std::uint8_t { A4, Letter };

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
