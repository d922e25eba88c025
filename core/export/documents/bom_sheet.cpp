#include "core/export/documents/bom_sheet.h"

#include "core/report/summary.h"

#include <fmt/format.h>

#include <algorithm>

namespace fp {
namespace {

using Look = CellStyle::Look;
using Content = CellStyle::Content;

constexpr Count descriptionLetters = 38;

enum class Column : std::uint8_t {
    Fabric,
    Category,
    Part,
    Description,
    Connector,
    Length,
    Quantity,
    Spares,
    Order,
    ListPrice,
    Discount,
    Price,
    Total,
    Basis,
    Code,
    Link
};

struct Heading {
    Message label;
    double width = 0;
    bool right = false;
};

Heading headingOf(Column column) {
    static const std::vector<Heading> all = {{Message::tr("Fabric"), 11},
                                             {Message::tr("Category"), 13},
                                             {Message::tr("Part"), 24},
                                             {Message::tr("Description"), descriptionLetters + 4},
                                             {Message::tr("Connector"), 12},
                                             {Message::tr("Length (m)"), 10, true},
                                             {Message::tr("Quantity"), 9, true},
                                             {Message::tr("Spares"), 7, true},
                                             {Message::tr("To order"), 9, true},
                                             {Message::tr("List price"), 13, true},
                                             {Message::tr("Discount"), 9, true},
                                             {Message::tr("Unit price"), 13, true},
                                             {Message::tr("Total"), 19, true},
                                             {Message::tr("Price basis"), 20, true},
                                             {Message::tr("The part's code is"), 25, true},
                                             {Message::tr("Where to buy"), 40}};
    return all[static_cast<std::size_t>(column)];
}

class BomSheetWriter {
public:
    BomSheetWriter(XlsxBook& book, const Message& title, const Plan& plan, const Bom& bom, const ExportOptions& options)
        : book_(book), plan_(plan), bom_(bom), options_(options), name_(toDisplayString(title)) {
        std::vector<double> widths;
        for (const Column column : EnumArray<Column::Link, bool>::keys()) {
            if (shows(column)) {
                columns_.push_back(column);
                widths.push_back(widthOf(column));
            }
        }
        sheet_ = book.addSheet(name_, widths);
    }

    BomSums write() {
        for (const Column column : columns_) {
            const Heading heading = headingOf(column);
            book_.text(sheet_, at(column), toDisplayString(heading.label),
                       {Look::Heading, heading.right ? Content::RightText : Content::Text});
        }
        book_.repeatHeader(sheet_);
        row_ = 1;
        for (const FabricId fabric : plan_.sizing.fabrics.ids()) {
            writeFabric(fabric);
        }
        writeFabric(FabricId());
        if (priced()) {
            sumRow(sums_.total, Message::tr("Total, %1").with(plan_.currency()), 1, Look::Total);
            book_.paragraph(sheet_, {row_ + 1, at(Column::Part).column}, at(Column::Total).column,
                            toDisplayString(priceCaveat(plan_)), {Look::Caveat}, 1);
        }
        // The subtotals name fabric and category. Their columns, and those after the prices, would only shrink the
        // page.
        const Count lastPrinted =
            std::ranges::count_if(columns_, [](Column column) { return column <= Column::Basis; }) - 1;
        book_.check(worksheet_print_area(sheet_, 0, static_cast<lxw_col_t>(priced() ? at(Column::Part).column : 0),
                                         static_cast<lxw_row_t>(row_ + 1), static_cast<lxw_col_t>(lastPrinted)));
        return sums_;
    }

private:
    std::string toDisplayString(const Message& message) const { return message.render(options_.formatOptions); }
    bool priced() const { return options_.hidden != Hidden::Prices; }
    Cell at(Column column) const { return {row_, std::ranges::find(columns_, column) - columns_.begin()}; }

    /// Narrow columns keep the printed type large, so these grow only for what is in them.
    double widthOf(Column column) const {
        double width = headingOf(column).width;
        for (const BomLine& line : bom_.lines) {
            const std::string text = column == Column::Part        ? line.part.id
                                     : column == Column::Connector ? line.part.connector
                                     : column == Column::Fabric    ? fabricNameOf(plan_.design(), line)
                                     : column == Column::Category  ? toDisplayString(labelOf(line.category))
                                                                   : "";
            width = std::max(width,
                             std::min(60.0, (column == Column::Part ? 1.25 : 1.05) * static_cast<double>(text.size())));
        }
        return width;
    }

    bool shows(Column column) const {
        switch (column) {
        case Column::ListPrice:
        case Column::Discount:
            return options_.hidden == Hidden::Nothing && bom_.discounted();
        case Column::Price:
        case Column::Total:
        case Column::Basis:
            return priced();
        case Column::Code:
            return options_.hidden == Hidden::Nothing;
        case Column::Link:
            return options_.hidden == Hidden::Nothing &&
                   std::ranges::any_of(bom_.lines, [](const BomLine& line) { return !line.link.empty(); });
        default:
            return true;
        }
    }

    void writeFabric(FabricId fabric) {
        const Count fabricStart = row_;
        SheetSum fabricSum;
        for (const Category category : ByCategory<Money>::keys()) {
            const Count start = row_;
            SheetSum sum;
            for (const BomLine& line : bom_.lines) {
                if (line.fabric == fabric && line.category == category && options_.includes(fabric)) {
                    writeLine(line);
                    sum.value += line.total();
                }
            }
            if (row_ > start && priced()) {
                sumRow(sum, Message::tr("Subtotal: %1").with(labelOf(category)), start, Look::Band);
                sums_.byCategory[category].cells.push_back(sum.cells.front());
                for (SheetSum* wider : {&sums_.byCategory[category], &fabricSum, &sums_.total}) {
                    wider->value += sum.value;
                }
            }
        }
        const bool several =
            plan_.sizing.fabrics.size() > 1 || (!bom_.lines.empty() && !bom_.lines.back().fabric.valid());
        if (row_ > fabricStart && several && priced() && !options_.fabric.valid()) {
            sumRow(fabricSum,
                   fabric.valid() ? Message::tr("Subtotal: fabric %1").with(plan_.design().fabrics[fabric].name)
                                  : Message::tr("Subtotal: racks and services"),
                   fabricStart, Look::Heading);
            sums_.byFabric[fabric] = fabricSum;
        }
    }

    void writeLine(const BomLine& line) {
        book_.text(sheet_, at(Column::Fabric), fabricNameOf(plan_.design(), line));
        book_.text(sheet_, at(Column::Category), toDisplayString(labelOf(line.category)));
        const bool uncoded = line.category == Category::Service && line.part.identity == PartNumberStatus::Described;
        book_.text(sheet_, at(Column::Part), uncoded && options_.hidden != Hidden::Nothing ? "" : line.part.id);
        const std::string description = toDisplayString(line.part.description);
        book_.text(sheet_, at(Column::Description), description, {.content = Content::Wrapped});
        book_.setLines(sheet_, row_, ceilDiv(std::max<Count>(1, std::ssize(description)), descriptionLetters + 4));
        book_.text(sheet_, at(Column::Connector), line.part.connector);
        if (line.length) {
            book_.number(sheet_, at(Column::Length), line.length->units(), {.content = Content::Decimal});
        }
        book_.number(sheet_, at(Column::Quantity), static_cast<double>(line.quantity), {.content = Content::Whole});
        book_.number(sheet_, at(Column::Spares), static_cast<double>(line.spares), {Look::Input, Content::Whole});
        book_.formula(sheet_, at(Column::Order),
                      fmt::format("={}+{}", at(Column::Quantity).name(), at(Column::Spares).name()),
                      static_cast<double>(line.quantity + line.spares), {.content = Content::Whole});
        if (priced()) {
            writePrices(line);
        }
        if (shows(Column::Code) && line.category != Category::Service) {
            book_.text(sheet_, at(Column::Code), toDisplayString(labelOf(line.part.identity)),
                       {Look::Muted, Content::RightText});
        }
        if (shows(Column::Link) && !line.link.empty()) {
            book_.link(sheet_, at(Column::Link), line.link);
        }
        ++row_;
    }

    void writePrices(const BomLine& line) {
        if (shows(Column::Discount)) {
            book_.number(sheet_, at(Column::ListPrice), line.listPrice.units(), {Look::Input, Content::Amount});
            book_.number(sheet_, at(Column::Discount), line.discountPercent / 100, {Look::Input, Content::Share});
            book_.formula(sheet_, at(Column::Price),
                          fmt::format("=ROUND({}*(1-{}),2)", at(Column::ListPrice).name(), at(Column::Discount).name()),
                          line.unitPrice.units(), {.content = Content::Amount});
        } else {
            book_.number(sheet_, at(Column::Price), line.unitPrice.units(), {Look::Input, Content::Amount});
        }
        book_.formula(sheet_, at(Column::Total),
                      fmt::format("={}*{}", at(Column::Order).name(), at(Column::Price).name()), line.total().units(),
                      {.content = Content::Amount});
        book_.text(sheet_, at(Column::Basis),
                   toDisplayString(line.placeholder ? Message::tr("Placeholder %1").with(plan_.pricesDated())
                                   : !line.flat     ? Message::tr("Quoted")
                                   : line.medium    ? Message::tr("In the link's price")
                                                    : Message::tr("Flat")),
                   {line.placeholder ? Look::Caveat : Look::Muted, Content::RightText});
    }

    /// SUBTOTAL skips other subtotals in its range, so each level can simply span the rows above it.
    void sumRow(SheetSum& sum, const Message& label, Count firstRow, Look look) {
        for (const Column column : columns_) {
            book_.text(sheet_, at(column), column == Column::Description ? toDisplayString(label) : "", {look});
        }
        const Cell cell = at(Column::Total);
        book_.formula(sheet_, cell,
                      row_ == firstRow ? "=0"
                                       : fmt::format("=SUBTOTAL(9,{}:{})", Cell{firstRow, cell.column}.name(),
                                                     Cell{row_ - 1, cell.column}.name()),
                      sum.value.units(), {look, Content::Amount});
        sum.cells = {fmt::format("'{}'!{}", replaced(name_, "'", "''"), cell.name())};
        ++row_;
    }

    XlsxBook& book_;
    const Plan& plan_;
    const Bom& bom_;
    const ExportOptions& options_;
    std::string name_;
    lxw_worksheet* sheet_ = nullptr;
    std::vector<Column> columns_;
    BomSums sums_;
    Count row_ = 0;
};

} // namespace

BomSums addBomSheet(XlsxBook& book, const Message& title, const Plan& plan, const Bom& bom,
                    const ExportOptions& options) {
    return BomSheetWriter(book, title, plan, bom, options).write();
}

} // namespace fp
