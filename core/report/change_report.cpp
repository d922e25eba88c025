#include "core/report/change_report.h"

#include "core/report/figure_text.h"

namespace fp {
namespace {

ReportSection partsSection(const Changes& changes, Hidden hidden) {
    const ChangeOrder& order = changes.order;
    const bool priced = hidden != Hidden::Prices;
    const bool fabrics = changes.from->sizing.fabrics.size() > 1 || changes.to->sizing.fabrics.size() > 1;
    ReportSection section{
        Message::tr("Parts"),
        order.parts.empty() ? Message::tr("The two bills are the same.")
        : !priced           ? Message()
                  : Message::tr("The total goes from %1 to %2: %3. What is removed is counted at its full price.")
                        .with(changes.from->bom.total(), changes.to->bom.total(), signedMoney(order.amount())),
        priced ? "lrrrrrl" : "lrrrl",
        {Message::tr("Part"), Message::tr("Before"), Message::tr("After"), Message::tr("Change")}};
    if (priced) {
        section.headings.insert(section.headings.end(), {Message::tr("Unit price"), Message::tr("Amount")});
    }
    section.headings.push_back(Message::tr("Description"));
    for (const PartChange& change : order.parts) {
        const Count added = change.after - change.before;
        std::vector<Message>& cells = section.rows.emplace_back().cells;
        cells = {Message::of(change.part.id), Message::of(change.before), Message::of(change.after),
                 Message::plain(added > 0   ? "+%1"
                                : added < 0 ? "−%1"
                                            : "%1")
                     .with(std::abs(added))};
        if (priced) {
            cells.push_back(Message::plain(change.priceBefore == change.priceAfter ? "%1" : "%1 → %2")
                                .with(change.priceBefore, change.priceAfter));
            cells.push_back(signedMoney(change.amount()));
        }
        cells.push_back(fabrics && !change.fabric.empty()
                            ? Message::plain("%1: %2").with(change.fabric, change.part.description)
                            : change.part.description);
    }
    return section;
}

Message runText(const CableEnds& ends) {
    return ends.part.empty() ? Message() : Message::plain("%1 ↔ %2").with(ends.a, ends.b);
}

ReportSection cablesSection(const Changes& changes, Count maxCables) {
    ReportSection section{Message::tr("Cables"),
                          cableSummary(changes.order),
                          "lll",
                          {Message::tr("Action"), Message::tr("Part"), Message::tr("Ends")}};
    EnumArray<CableAction::Add, Count> seen;
    for (const CableChange& change : changes.order.cables) {
        if (++seen[change.action] > maxCables) {
            continue;
        }
        const CableEnds old = endsOf(*changes.from, change.before);
        const CableEnds now = endsOf(*changes.to, change.after);
        section.rows.push_back(
            {{labelOf(change.action), Message::of(now.part.empty() ? old.part : now.part),
              change.action == CableAction::Move ? Message::tr("%1  becomes  %2").with(runText(old), runText(now))
                                                 : runText(now.part.empty() ? old : now)}});
    }
    if (const Count rest = std::ssize(changes.order.cables) - std::ssize(section.rows); rest > 0) {
        section.notes.push_back(
            Message::tr("%1 more are not shown here. The change order's workbook lists them all.").with(rest));
    }
    return section;
}

} // namespace

Message cableSummary(const ChangeOrder& order) {
    return Message::tr("Keep %1 {1:cable|cables}, remove %2, move %3 and add %4.")
        .with(order.cablesKept, order.cablesTo(CableAction::Remove), order.cablesTo(CableAction::Move),
              order.cablesTo(CableAction::Add));
}

Report changeReport(const Changes& changes, Count maxCables, Hidden hidden) {
    Report report = {partsSection(changes, hidden), cablesSection(changes, maxCables)};
    // The list of parts may be long, so the first lines tell of the cables too.
    Message& verdict = report.front().verdict;
    verdict = verdict.empty() ? cableSummary(changes.order)
                              : Message::plain("%1 %2").with(verdict, cableSummary(changes.order));
    if (changes.order.cablesTo(CableAction::Move) > 0 && !changes.from->growth &&
        changes.to->design().nodes() > changes.from->design().nodes()) {
        report.front().notes.push_back(
            Message::tr("If nothing is built yet, give the smaller design its final size, under \"Grows to\". "
                        "Growing it then moves no cable."));
    }
    report.front().title = changes.title();
    report.back().verdict = {};
    report.resize(changes.order.cables.empty() ? 1 : 2);
    return report;
}

Changes withoutFileNames(Changes changes, const FormatOptions& formatOptions) {
    const std::string& from = changes.from->design().name;
    const std::string& to = changes.to->design().name;
    const bool named = !from.empty() && !to.empty() && from != to;
    changes.fromName = named ? from : Message::tr("Before").render(formatOptions);
    changes.toName = named ? to : Message::tr("After").render(formatOptions);
    return changes;
}

} // namespace fp
