#pragma once

#include "core/io/csv_style.h"
#include "core/io/output_rules.h"
#include "core/plan/plan.h"
#include "core/report/hidden.h"

namespace fp {

enum class Paper : std::uint8_t { A4, Letter };

/// The choices that apply to an export. Each format ignores those that it has no use for.
struct ExportOptions {
    FabricId fabric; ///< If it is invalid, all fabrics are exported.
    CsvStyle csv;
    /// It applies to documents for people. Files for other programs are the same in every language.
    FormatOptions formatOptions;
    JobContext context;
    Hidden hidden = Hidden::Nothing;
    Paper paper = Paper::A4;
    OutputRules output;

    bool includes(FabricId other) const { return !fabric.valid() || fabric == other; }
    bool showsPrices() const { return hidden != Hidden::Prices; }
    /// A customer's copy omits list prices, discounts, purchase links and advice for the planner.
    bool isCustomerCopy() const { return hidden != Hidden::Nothing; }
    bool canceled() const { return context.stop.stop_requested(); }
    /// Renders a message in the language and the number format of the export.
    std::string render(const Message& message) const { return message.render(formatOptions); }
};

} // namespace fp
