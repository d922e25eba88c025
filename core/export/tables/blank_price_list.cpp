#include "core/export/tables/blank_price_list.h"

#include "core/io/csv_writer.h"
#include "core/io/xlsx_book.h"
#include "core/plan/names.h"

#include <algorithm>

namespace fp {
namespace {

/// Merges the lines of each part into one, whose quantity includes the spares.
std::vector<BomLine> partsToPrice(const Plan& plan, const ExportOptions& options) {
    std::vector<BomLine> parts;
    const auto addLinesOf = [&](const Bom& bom) {
        for (const BomLine& line : bom.lines) {
            if (!options.includes(line.fabric) || line.category == Category::Service || line.flat) {
                continue;
            }
            const Count quantity = line.quantity + line.spares;
            const auto listed =
                std::ranges::find(parts, line.part.id, [](const BomLine& each) { return each.part.id; });
            if (listed == parts.end()) {
                parts.push_back({.category = line.category, .part = line.part, .quantity = quantity});
            } else {
                listed->quantity += quantity;
            }
        }
    };
    addLinesOf(plan.bom);
    if (plan.growth) {
        addLinesOf(plan.growth->later);
    }
    std::ranges::stable_sort(parts, {}, &BomLine::category);
    return parts;
}

} // namespace

Status blankPricesCsv(const Plan& plan, const ExportOptions& options, const ByteSink& sink) {
    CsvWriter csv(options.csv, sink, {"part", "description", "quantity", "unit_price"});
    for (const BomLine& line : partsToPrice(plan, options)) {
        csv.text(line.part.id).text(line.part.description.render()).count(line.quantity).blank().endRow();
    }
    csv.flush();
    return Done{};
}

Status writeBlankPricesWorkbook(const Plan& plan, const ExportOptions& options, const std::filesystem::path& path) {
    using Look = CellStyle::Look;
    using Content = CellStyle::Content;
    XlsxBook book(options.render(designTitle(plan.design())), plan.currency());
    lxw_worksheet* sheet = book.addSheet(options.render(Message::tr("Prices")), {32, 62, 11, 16});
    Count column = 0;
    for (const char* heading : {"Part", "Description", "Quantity", "Unit price"}) {
        book.text(sheet, {0, column}, heading, {Look::Heading, column < 2 ? Content::Text : Content::RightText});
        ++column;
    }
    worksheet_freeze_panes(sheet, 1, 0);
    Count row = 1;
    for (const BomLine& line : partsToPrice(plan, options)) {
        book.text(sheet, {row, 0}, line.part.id);
        book.text(sheet, {row, 1}, options.render(line.part.description));
        book.number(sheet, {row, 2}, static_cast<double>(line.quantity), {.content = Content::Whole});
        book.text(sheet, {row, 3}, "", {Look::Caveat, Content::Decimal});
        ++row;
    }
    return book.saveAs(path);
}

} // namespace fp
