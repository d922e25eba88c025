#include "core/export/documents/bandwidth_sheet.h"

#include "core/analysis/tiers.h"

#include <fmt/format.h>

namespace fp {
namespace {

using Look = CellStyle::Look;
using Content = CellStyle::Content;

void writeClass(XlsxBook& book, lxw_worksheet* sheet, Count row, const SwitchClass& alike) {
    Count column = 2;
    book.number(sheet, {row, column++}, static_cast<double>(alike.members.size()), {.content = Content::Whole});
    for (const Ports& ports : {alike.down, alike.up}) {
        book.number(sheet, {row, column}, static_cast<double>(ports.count), {Look::Input, Content::Whole});
        book.number(sheet, {row, column + 1}, ports.each.units(), {Look::Input, Content::Whole});
        book.formula(sheet, {row, column + 2},
                     fmt::format("={}*{}", Cell{row, column}.name(), Cell{row, column + 1}.name()),
                     ports.total().units(), {.content = Content::Whole});
        column += 3;
    }
    book.formula(sheet, {row, column},
                 fmt::format("={}/{}", Cell{row, column - 4}.name(), Cell{row, column - 1}.name()), alike.ratio(),
                 {.content = Content::Ratio});
    book.number(sheet, {row, column + 1}, alike.ratio(), {Look::Muted, Content::Ratio});
}

} // namespace

void addBandwidthSheet(XlsxBook& book, const Plan& plan, const ExportOptions& options) {
    const auto toDisplayString = [&](const Message& message) { return message.render(options.formatOptions); };
    lxw_worksheet* sheet =
        book.addSheet(toDisplayString(Message::tr("Bandwidth")), {20, 22, 8, 12, 11, 13, 10, 11, 13, 10, 12});
    Count column = 0;
    for (const Message& heading :
         {Message::tr("Fabric"), Message::tr("Tier"), Message::tr("Count"), Message::tr("Links down"),
          Message::tr("Gb/s each"), Message::tr("Down (Gb/s)"), Message::tr("Links up"), Message::tr("Gb/s each"),
          Message::tr("Up (Gb/s)"), Message::tr("Ratio"), Message::tr("As planned")}) {
        book.text(sheet, {0, column}, toDisplayString(heading),
                  {Look::Heading, column < 2 ? Content::Text : Content::RightText});
        ++column;
    }
    book.repeatHeader(sheet);
    Count row = 1;
    for (const FabricId fabric : plan.sizing.fabrics.ids()) {
        const Count subnets = plan.sizing.fabrics[fabric].subnets();
        for (Count subnet = 0; options.includes(fabric) && subnet < subnets; ++subnet) {
            const std::string& name = plan.design().fabrics[fabric].name;
            for (const TierBandwidth& tier : oversubscriptionOf(networkOf(plan, fabric, subnet)).tiers) {
                for (const SwitchClass& alike : tier.classes) {
                    book.text(sheet, {row, 0},
                              subnets == 1
                                  ? name
                                  : toDisplayString(Message::tr("%1, %2 of %3").with(name, subnet + 1, subnets)));
                    book.text(sheet, {row, 1}, toDisplayString(tier.label));
                    writeClass(book, sheet, row++, alike);
                }
            }
        }
    }
    book.paragraph(
        sheet, {row + 1, 0}, column - 1,
        toDisplayString(row == 1
                            ? Message::tr("A single switch has no uplinks, and so no ratio.")
                            : Message::tr("Each row is one switch or group of its class. Before substituting a part, "
                                          "enter its links in the blue cells and compare the ratio with the plan's.")),
        {Look::Muted}, 1);
}

} // namespace fp
