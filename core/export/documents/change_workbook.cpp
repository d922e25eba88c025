#include "core/io/sheet_stream.h"
#include "core/report/change_report.h"

#include <fmt/format.h>

namespace fp {
namespace {

using Look = CellStyle::Look;
using Content = CellStyle::Content;

void writeParts(XlsxBook& book, const Changes& changes, const ExportOptions& options) {
    const auto toDisplayString = [&](const Message& message) { return message.render(options.formatOptions); };
    const bool priced = options.hidden != Hidden::Prices;
    lxw_worksheet* sheet = book.addSheet(toDisplayString(Message::tr("Parts")), {13, 27, 54, 9, 9, 9, 13, 13, 17});
    std::vector<Message> headings = {Message::tr("Fabric"), Message::tr("Part"),  Message::tr("Description"),
                                     Message::tr("Before"), Message::tr("After"), Message::tr("Change")};
    if (priced) {
        headings.insert(headings.end(),
                        {Message::tr("Price before"), Message::tr("Price after"), Message::tr("Amount")});
    }
    const Count last = std::ssize(headings) - 1;
    for (Count column = 0; column <= last; ++column) {
        book.text(sheet, {0, column}, toDisplayString(headings[column]),
                  {Look::Heading, column < 3 ? Content::Text : Content::RightText});
    }
    book.repeatHeader(sheet);
    Count row = 1;
    for (const PartChange& change : changes.order.parts) {
        book.text(sheet, {row, 0}, change.fabric);
        book.text(sheet, {row, 1}, change.part.id);
        book.text(sheet, {row, 2}, toDisplayString(change.part.description), {.content = Content::Wrapped});
        book.number(sheet, {row, 3}, static_cast<double>(change.before), {.content = Content::Whole});
        book.number(sheet, {row, 4}, static_cast<double>(change.after), {.content = Content::Whole});
        book.formula(sheet, {row, 5}, fmt::format("=E{0}-D{0}", row + 1),
                     static_cast<double>(change.after - change.before), {Look::Strong, Content::Whole});
        if (priced) {
            book.number(sheet, {row, 6}, change.priceBefore.units(), {Look::Muted, Content::Amount});
            book.number(sheet, {row, 7}, change.priceAfter.units(), {.content = Content::Amount});
            book.formula(sheet, {row, 8}, fmt::format("=E{0}*H{0}-D{0}*G{0}", row + 1), change.amount().units(),
                         {.content = Content::Amount});
        }
        ++row;
    }
    if (priced) {
        for (Count column = 0; column < last; ++column) {
            book.text(sheet, {row, column}, column == 0 ? toDisplayString(Message::tr("Total")) : "", {Look::Total});
        }
        book.formula(sheet, {row, last}, fmt::format("=SUM(I1:I{})", row), changes.order.amount().units(),
                     {Look::Total, Content::Amount});
        ++row;
    }
    std::vector<Message> notes = {changes.title(), cableSummary(changes.order),
                                  Message::tr("Quantities include spares.")};
    if (priced) {
        notes.push_back(Message::tr("What is removed is counted at its full price."));
    }
    if (priced && changes.from->bom.placeholders() + changes.to->bom.placeholders() > 0) {
        notes.push_back(Message::tr("Some prices are placeholders, dated %1. They are not a quote.")
                            .with(changes.to->pricesDated()));
    }
    for (const Message& note : notes) {
        book.paragraph(sheet, {++row, 0}, last, toDisplayString(note), {Look::Muted}, 1);
    }
}

void writeCables(XlsxBook& book, const Changes& changes, const ExportOptions& options) {
    const auto toDisplayString = [&](const Message& message) { return message.render(options.formatOptions); };
    constexpr double endLetters = 38;
    SheetStream sheet(book, toDisplayString(Message::tr("Cables")),
                      {{toDisplayString(Message::tr("Action")), 9},
                       {toDisplayString(Message::tr("Part")), 27},
                       {toDisplayString(Message::tr("End A before")), endLetters},
                       {toDisplayString(Message::tr("End B before")), endLetters},
                       {toDisplayString(Message::tr("End A after")), endLetters},
                       {toDisplayString(Message::tr("End B after")), endLetters}});
    for (const CableChange& change : changes.order.cables) {
        if (options.context.stop.stop_requested()) {
            return;
        }
        const CableEnds old = endsOf(*changes.from, change.before);
        const CableEnds now = endsOf(*changes.to, change.after);
        sheet.text(toDisplayString(labelOf(change.action))).text(now.part.empty() ? old.part : now.part);
        sheet.text(old.a).text(old.b).text(now.a).text(now.b).endRow();
    }
}

} // namespace

Status writeChangeWorkbook(const Changes& changes, const ExportOptions& options, const std::filesystem::path& path) {
    XlsxBook book(Message::tr("Change order: %1").with(changes.title()).render(options.formatOptions),
                  changes.to->currency());
    writeParts(book, changes, options);
    writeCables(book, changes, options);
    return options.context.stop.stop_requested() ? exportCanceled() : book.saveAs(path);
}

} // namespace fp
