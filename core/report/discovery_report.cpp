#include "core/report/discovery_report.h"

#include "core/plan/link_details.h"

namespace fp {
namespace {

ReportSection tiersSection(const Dump& dump, const Inspection& found) {
    ReportSection section{Message::tr("Tiers"),
                          inspectionSummary(dump, found),
                          "rrrrrrr",
                          {Message::tr("Tier"), Message::tr("Switches"), Message::tr("Links down"), Message::tr("Down"),
                           Message::tr("Links up"), Message::tr("Up"), Message::tr("Ratio")}};
    for (const DiscoveredClass& alike : found.classes) {
        const auto ratio = alike.ratio();
        section.rows.push_back({{Message::of(alike.tier), Message::of(alike.switches), Message::of(alike.downLinks),
                                 rateText(alike.down.units()), Message::of(alike.upLinks), rateText(alike.up.units()),
                                 ratio ? Message::of(ToOne{*ratio}) : Message::plain("–")}});
    }
    std::vector<Message> rates;
    for (const auto& [rate, links] : found.linksByRate) {
        rates.push_back(Message::tr("%1 at %2").with(links, rate));
    }
    section.notes = {
        Message::tr("Links: %1.").with(rates),
        Message::tr("Tiers are inferred: a leaf has hosts, and any other switch is one above its nearest leaf.")};
    for (const auto& [count, note] :
         {std::pair(found.peerLinks,
                    Message::tr(
                        "%1 {1:link joins|links join} switches of one tier, and {1:counts|count} as up at both ends.")),
          std::pair(found.hostsAboveLeaves, Message::tr("%1 {1:host is|hosts are} on a switch above the leaves.")),
          std::pair(dump.aggregationNodes(),
                    Message::tr("%1 aggregation {1:node is|nodes are} within switches, and not counted as hosts.")),
          std::pair(found.loops, Message::tr("%1 {1:cable leads|cables lead} from a switch back to itself.")),
          std::pair(dump.skippedLines,
                    Message::tr("%1 other {1:line was|lines were} skipped, such as the tool's own messages."))}) {
        if (count > 0) {
            section.notes.push_back(Message(note).with(count));
        }
    }
    return section;
}

ReportSection structureSection(const Inspection& found) {
    ReportSection section{.title = Message::tr("Structure"), .alignment = "lrl"};
    if (!found.structure) {
        section.verdict = Message::tr("Paths cannot be measured: the switches have no hosts, or are not all joined.");
        return section;
    }
    const auto& [degree, hops, diversity, bisectionLinks] = *found.structure;
    const auto spanText = [](const Span& span) {
        return Message::tr("%1 to %2, mean %3").with(span.least, span.most, figureText(span.mean));
    };
    section.rows = {{{Message::tr("Most hops"), Message::of(hops.diameter()), labelOf(hops.certainty)}},
                    {{Message::tr("Mean hops"), figureText(hops.mean()), labelOf(hops.certainty)}},
                    {{Message::tr("Links to other switches"), spanText(degree), labelOf(Certainty::Exact)}},
                    {{Message::tr("Shortest routes"), spanText(diversity.routes), labelOf(diversity.certainty)}},
                    {{Message::tr("Bisection"), Message::tr("%1 {1:link|links}").with(bisectionLinks),
                      labelOf(Certainty::UpperEstimate)}}};
    return section;
}

void shorten(ReportSection& section, Count maxRows) {
    if (const Count rest = std::ssize(section.rows) - maxRows; rest > 0) {
        section.rows.resize(maxRows);
        section.notes.push_back(Message::tr("%1 more are not shown here. Save the list to see them all.").with(rest));
    }
}

} // namespace

Message inspectionSummary(const Dump& dump, const Inspection& found) {
    return Message::tr(
               "%1 {1:switch|switches} in %2 {2:tier|tiers}, %3 host {3:port|ports} and %4 {4:link|links}, from %5")
        .with(dump.switches(), found.tiers, found.hostPorts, dump.links.size(), dump.format);
}

Report inspectionReport(const Dump& dump, const Inspection& found) {
    return {tiersSection(dump, found), structureSection(found)};
}

Report verificationReport(const Plan& plan, const Verification& checked, Count maxRows) {
    const std::string name = nameOf(plan, checked.subnet);
    ReportSection faults{
        checked.clean() ? Message::tr("%1 is wired as planned").with(name)
                        : Message::tr("%1 differs from the plan").with(name),
        Message::tr("%1 of %2 planned {2:link|links} {1:is|are} right.").with(checked.correct, checked.plannedLinks),
        "ll"};
    if (checked.unchecked > 0) {
        faults.verdict = Message::tr("%1 %2 cannot be checked until the nodes below are matched.")
                             .with(faults.verdict, checked.unchecked);
    }
    for (const WiringFault& fault : checked.faults) {
        faults.rows.push_back({.cells = {labelOf(fault.kind), fault.instruction},
                               .subject = fault.link.valid() ? Selection(SelectedLink{fault.link}) : Selection()});
    }
    ReportSection unmatched{
        Message::tr("Found, but not matched"),
        Message::tr("No planned device has the name, or several nodes claim it. A name map can say which is which."),
        "lll"};
    for (const IbNode& node : checked.unmatched) {
        unmatched.rows.push_back(
            {{Message::of(guidText(node.guid)), node.isSwitch ? Message::tr("Switch") : Message::tr("Adapter"),
              Message::of(node.description)}});
    }
    ReportSection absent{.title = Message::tr("Planned, but not found"), .alignment = "l"};
    for (const std::string& device : checked.absent) {
        absent.rows.push_back({{Message::of(device)}});
    }
    Report report;
    for (ReportSection* section : {&faults, &unmatched, &absent}) {
        shorten(*section, maxRows);
        if (section == &faults || !section->rows.empty()) {
            report.push_back(std::move(*section));
        }
    }
    return report;
}

} // namespace fp
