#include "core/report/proposal.h"

#include "core/analysis/tiers.h"
#include "core/report/figure_text.h"
#include "core/report/summary.h"
#include "core/search/search.h"

#include <algorithm>

namespace fp {
namespace {

Report summaryOf(const Plan& plan, const Rating& rating, bool priced) {
    Report report;
    for (const SummarySection& section : summarize(plan)) {
        ReportSection shown{.title = section.title, .alignment = "ll"};
        for (const SummaryRow& row : section.rows) {
            if (!row.forPlanner && (priced || !row.aboutMoney)) {
                shown.rows.push_back({{row.label, row.value}});
            }
        }
        if (section.fabric == plan.design().mainFabric()) {
            for (const Figure figure : {Figure::Delivered, Figure::Bisection, Figure::MaxHops, Figure::Latency}) {
                shown.rows.push_back({{labelOf(figure), textOf(figure, rating)}});
            }
        }
        if (!shown.rows.empty()) {
            report.push_back(std::move(shown));
        }
    }
    return report;
}

ReportSection bomSection(const Plan& plan, const Bom& bom, FabricId fabric, Message title, bool priced) {
    ReportSection section{
        std::move(title),
        {},
        priced ? "llrrrr" : "llrr",
        {Message::tr("Part"), Message::tr("Description"), Message::tr("Installed"), Message::tr("Spares")}};
    if (priced) {
        section.headings.insert(section.headings.end(), {Message::tr("Unit price"), Message::tr("Total")});
    }
    bool unverified = false;
    for (const BomLine& line : bom.lines) {
        if (line.fabric != fabric) {
            continue;
        }
        const bool doubtful = line.part.identity == PartNumberStatus::PartNumber;
        unverified = unverified || doubtful;
        std::vector<Message>& cells = section.rows.emplace_back().cells;
        cells = {Message::plain(doubtful ? "%1 †" : "%1").with(line.part.id), line.part.description,
                 Message::of(line.quantity), Message::of(line.spares)};
        if (priced) {
            cells.insert(cells.end(), {Message::plain(line.placeholder ? "* %1" : "%1").with(line.unitPrice),
                                       Message::of(line.total())});
        }
    }
    if (priced && !section.rows.empty() && (plan.sizing.fabrics.size() > 1 || bom.totalOf(fabric) != bom.total())) {
        section.rows.push_back({{Message::tr("Subtotal"), {}, {}, {}, {}, Message::of(bom.totalOf(fabric))}, true});
    }
    if (unverified) {
        section.notes.push_back(Message::tr("† The order code is second-hand. Have the seller confirm it."));
    }
    return section;
}

void addBom(Report& report, const Plan& plan, const Bom& bom, bool later, bool priced) {
    const auto titled = [&](const Message& name) { return later ? Message::tr("Bought later: %1").with(name) : name; };
    for (const FabricId fabric : plan.sizing.fabrics.ids()) {
        report.push_back(bomSection(
            plan, bom, fabric, titled(Message::tr("Fabric: %1").with(plan.design().fabrics[fabric].name)), priced));
    }
    report.push_back(bomSection(plan, bom, {}, titled(Message::tr("Racks and services")), priced));
    std::erase_if(report, [](const ReportSection& section) { return section.rows.empty(); });
    if (priced && !bom.lines.empty()) {
        report.back().rows.push_back(
            {{later ? Message::tr("Total, later") : Message::tr("Total"), {}, {}, {}, {}, Message::of(bom.total())},
             true});
        if (bom.placeholders() > 0) {
            report.back().notes.push_back(
                Message::tr("* A placeholder price, dated %1. It is not a quote.").with(plan.pricesDated()));
        }
    }
}

Report ratiosOf(const Plan& plan) {
    Report report;
    for (const FabricId fabric : plan.sizing.fabrics.ids()) {
        const Oversubscription ratios = oversubscriptionOf(networkOf(plan, fabric));
        const Count subnets = plan.sizing.fabrics[fabric].subnets();
        ReportSection section{Message::tr("Ratios: %1").with(plan.design().fabrics[fabric].name),
                              ratios.tiers.empty() ? Message::tr("A single switch has no uplinks, and so no ratio.")
                              : subnets > 1        ? Message::tr("%1 from end to end, in the first of its %2 networks.")
                                                  .with(ToOne{ratios.endToEnd}, subnets)
                                            : Message::tr("%1 from end to end.").with(ToOne{ratios.endToEnd}),
                              "lrrrrrr",
                              {Message::tr("Tier"), Message::tr("Count"), Message::tr("Links down"),
                               Message::tr("Down"), Message::tr("Links up"), Message::tr("Up"), Message::tr("Ratio")}};
        for (const TierBandwidth& tier : ratios.tiers) {
            for (const SwitchClass& alike : tier.classes) {
                section.rows.push_back({{tier.label, Message::of(alike.members.size()), Message::of(alike.down.count),
                                         rateText(alike.down.total().units()), Message::of(alike.up.count),
                                         rateText(alike.up.total().units()), Message::of(ToOne{alike.ratio()})}});
            }
        }
        report.push_back(std::move(section));
    }
    report.back().notes.push_back(Message::tr("A substituted part must keep these capacities, or the ratio changes."));
    return report;
}

Report assumptionsOf(const Plan& plan, bool priced) {
    const Floor& floor = plan.design().floor;
    ReportSection assumed{.title = Message::tr("Assumptions"), .alignment = "ll"};
    if (priced) {
        assumed.rows.push_back({{Message::tr("Prices"), priceCaveat(plan)}});
    }
    assumed.rows.insert(
        assumed.rows.end(),
        {{{Message::tr("Lengths"),
           Message::tr("Cables rise %1 to an overhead tray, rows are %2 apart, and each route is multiplied by %3 for "
                       "slack. The next length on sale is ordered. Measure the room before ordering.")
               .with(floor.rise, floor.rowPitch, floor.slack)}},
         {{Message::tr("Counts"),
           Message::tr("Every port is wired and every cable routed. Quantities are counted from that wiring.")}},
         {{Message::tr("Power"), Message::tr("Switches draw their typical power, with their optics added. Cooling and "
                                             "power distribution are not planned.")}},
         {{Message::tr("Performance"),
           Message::tr(
               "Throughput is a ceiling from link loads under the worst traffic pattern, and latency is that of one "
               "packet with no other traffic. Neither is a measurement.")}}});
    ReportSection open{.title = Message::tr("Open points"), .alignment = "l"};
    for (const Finding& finding : plan.findings) {
        if (concernsTheCustomer(finding)) {
            open.rows.push_back({{finding.message}});
        }
    }
    return open.rows.empty() ? Report{assumed} : Report{assumed, open};
}

Report checklistsOf(const Plan& plan, const Rating& rating) {
    const FabricId main = plan.design().mainFabric();
    const SpeedSpec& host = plan.sizing.ports[main].host.speed;
    const Count gbps = host.bandwidth.steps();
    const bool infiniBand = host.protocol == Protocol::InfiniBand;
    const char* slot = gbps > 400 ? "6.0 x16" : gbps > 200 ? "5.0 x16" : gbps > 100 ? "4.0 x16" : "3.0 x16";
    const auto item = [](const Message& name, Message text) {
        return ReportRow{{Message::plain("☐  %1").with(name), std::move(text)}};
    };
    ReportSection before{.title = Message::tr("Before ordering"), .alignment = "ll"};
    before.rows = {
        item(Message::tr("Adapters and PCIe"),
             Message::tr("Each %1 port carries %2 Gb/s, which takes PCIe %3 or its equal. Confirm the slots, the "
                         "connectors and each adapter's place beside its accelerator.")
                 .with(host.id, gbps, slot)),
        item(Message::tr("Optics"),
             Message::tr("Have the makers of the switches and the adapters confirm each cable and module, at its "
                         "length and with its heat sink. Try a sample of each.")),
        item(Message::tr("Firmware"),
             infiniBand
                 ? Message::tr(
                       "Agree one set of versions for switches, adapters, modules, drivers and the subnet manager.")
                 : Message::tr("Agree one set of versions for switches, adapters, modules and drivers, and the "
                               "settings of PFC and ECN.")),
        item(Message::tr("Failure tests"), Message::tr("Agree what must keep running when a link, a leaf, a spine or a "
                                                       "manager fails, and test each under load.")),
        item(Message::tr("The room"),
             Message::tr("Confirm %1 and %2 in all, the limit of each rack, and room in the trays.")
                 .with(plan.totalPower(), plan.totalWeight()))};
    ReportSection after{.title = Message::tr("To measure at acceptance"), .alignment = "ll"};
    after.rows = {
        item(Message::tr("Wiring"),
             Message::tr("All %1 links are up, at full width and speed, and on their planned ports.")
                 .with(plan.wiring.links.size())),
        item(Message::tr("Collective step time"),
             Message::tr("All-reduce and all-to-all across the whole cluster, at the workload's message sizes. Record "
                         "the slowest step as well as the mean.")),
        item(Message::tr("GPU idle time"),
             Message::tr("The share of a real job's step that accelerators wait for the network.")),
        item(Message::tr("Queue depth"),
             Message::tr("The peak buffer use of each port during collectives and incast.")),
        item(Message::tr("Congestion notices"),
             infiniBand ? Message::tr("Transmit waits and FECN marks, by port. They should not gather on a few.")
                        : Message::tr("ECN marks, CNPs and pause frames, by port. They should not gather on a few.")),
        item(Message::tr("Path balance"), Message::tr("The busiest uplink of each leaf against that leaf's mean.")),
        item(
            Message::tr("Goodput"),
            Message::tr("Useful bytes a second with all endpoints sending. Under the worst traffic pattern the planned "
                        "ceiling is %1 each, before protocol overhead.")
                .with(textOf(Figure::Delivered, rating)))};
    return {before, after};
}

} // namespace

Proposal proposalOf(const Plan& plan, Hidden hidden, const JobContext& context) {
    const bool priced = hidden != Hidden::Prices;
    const Rating rating = *Rater({}).rateAsInstalled(plan, plan.design().mainFabric(), context);
    Proposal proposal{.priced = priced,
                      .summary = summaryOf(plan, rating, priced),
                      .basis = ratiosOf(plan),
                      .checklists = checklistsOf(plan, rating)};
    std::ranges::move(assumptionsOf(plan, priced), std::back_inserter(proposal.basis));
    for (const Figure figure :
         {Figure::Cost, Figure::Nodes, Figure::Switches, Figure::Cables, Figure::Racks, Figure::FabricPower}) {
        if (priced || !isMoney(figure)) {
            const bool caveat = figure == Figure::Cost && plan.bom.placeholders() > 0;
            proposal.headline.emplace_back(textOf(figure, rating),
                                           caveat ? Message::tr("Total, at placeholder prices") : labelOf(figure));
        }
    }
    addBom(proposal.bill, plan, plan.bom, false, priced);
    if (plan.growth) {
        addBom(proposal.bill, plan, plan.growth->later, true, priced);
    }
    if (plan.design().options.size() > 1) {
        proposal.options = compare(eachOptionOf(plan.design()), plan.catalog(), {}, context.part(0.1, 0.4));
    }
    if (priced) {
        proposal.curve = costCurve(trialDesignOf(plan), plan.catalog(), context.part(0.4, 1));
    }
    return proposal;
}

} // namespace fp
