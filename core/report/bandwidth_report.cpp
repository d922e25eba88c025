#include "core/report/bandwidth_report.h"

#include "core/design/field.h"
#include "core/plan/workload.h"
#include "core/report/figure_text.h"
#include "core/sizing/resizing.h"

#include <algorithm>

namespace fp {
namespace {

constexpr std::size_t maxClassesShown = 6;

Message portsText(const Ports& ports) {
    return Message::plain("%1 × %2G").with(ports.count, ports.each.steps());
}

Money whole(Money money) {
    return Money::fromUnits(std::round(money.units()));
}

ReportRow rowOf(const Message& label, Count count, const Ports& down, const Ports& up) {
    return {{label, count > 0 ? Message::of(count) : Message(), portsText(down), portsText(up),
             Message::of(ToOne{quotient(down.count, up.count)}), rateText(down.total().units()),
             rateText(up.total().units()), Message::of(ToOne{share(down.total(), up.total())})}};
}

void addTierRows(ReportSection& section, const TierBandwidth& tier, const Oversubscription& ratios) {
    for (const SwitchClass& alike : std::span(tier.classes).first(std::min(tier.classes.size(), maxClassesShown))) {
        section.rows.push_back(
            rowOf(tier.label, tier.id == "bisection" ? 0 : std::ssize(alike.members), alike.down, alike.up));
        section.rows.back().stressed =
            &alike == tier.classes.data() && alike.ratio() > 1 &&
            tier.ratio() >= std::ranges::max(ratios.tiers, {}, &TierBandwidth::ratio).ratio();
    }
    if (tier.classes.size() > maxClassesShown) {
        section.notes.push_back(Message::tr("%1: %2 more classes have better ratios. The workbook lists all.")
                                    .with(tier.label, tier.classes.size() - maxClassesShown));
    }
    if (tier.classes.size() > 1 || tier.classes[0].members.size() > 1) {
        section.rows.push_back({{Message::tr("All of them"),
                                 {},
                                 {},
                                 {},
                                 {},
                                 rateText(tier.down().units()),
                                 rateText(tier.up().units()),
                                 Message::of(ToOne{share(tier.down(), tier.up())})}});
    }
}

ReportSection tiersSection(const Plan& plan, FabricId fabric, const Oversubscription& ratios) {
    const ToOne ratio{ratios.endToEnd};
    ReportSection section{
        Message::tr("Oversubscription"),
        ratios.setBy.empty() ? Message::tr("%1 end to end (exact).").with(ratio)
                             : Message::tr("%1 end to end (exact). The thinnest tier: %2.").with(ratio, ratios.setBy),
        "lrrrrrrr",
        {Message::tr("Tier"), Message::tr("Count"), Message::tr("Links down"), Message::tr("Links up"),
         Message::tr("By ports"), Message::tr("Down"), Message::tr("Up"), Message::tr("Ratio")}};
    if (ratios.oversubscribedAboveLeaves) {
        section.notes.push_back(Message::tr("The leaves are not oversubscribed, but the tier above them is. A "
                                            "datasheet's 1:1 at the leaf hides this."));
    }
    if (ratios.clos) {
        section.notes.push_back(Message::plain("%1. %2").with(labelOf(*ratios.clos), choiceOf(*ratios.clos).help));
    }
    if (const auto node = nodeBandwidthOf(plan, fabric)) {
        section.rows.push_back(rowOf(Message::tr("In a node"), 0, node->inside, node->outside));
        section.notes.push_back(
            Message::tr(
                "From the accelerators' own interconnect it is %1: traffic that leaves a node has that much less.")
                .with(ToOne{node->ratio() * std::max(1.0, ratios.endToEnd)}));
    }
    for (const TierBandwidth& tier : ratios.tiers) {
        addTierRows(section, tier, ratios);
    }
    if (const Count subnets = plan.sizing.fabrics[fabric].subnets(); subnets > 1 && !ratios.tiers.empty()) {
        const TierBandwidth& first = ratios.tiers[0];
        section.notes.push_back(
            Message::tr("The switches are those of one of %1 planes or unjoined rails. All together take in %2 and "
                        "carry %3 up from their first tier.")
                .with(subnets, rateText((first.down() * subnets).units()), rateText((first.up() * subnets).units())));
    }
    return section;
}

/// More uplinks on the same leaves where they have the ports, and otherwise more leaves with fewer hosts each.
std::optional<Fix> fixFor(const Plan& plan, FabricId fabric, const TierBandwidth& tier, Count extra, Ratio target) {
    const SwitchClass& fullest = tier.classes[0];
    std::vector<Fix> fixes = {
        {Message::tr("Rebuild at %1").with(target.text()), editsForRatio(plan.sizing, fabric, target)}};
    if (tier.facesHosts && extra <= fullest.freePorts && !plan.growth) {
        Fix more{Message::tr("Add them"), fixes[0].edits};
        more.edits.push_back({{Field::LeafDown, fabric}, fullest.down.count});
        more.edits.push_back({{Field::LeafUp, fabric}, fullest.up.count + extra});
        fixes.insert(fixes.begin(), std::move(more));
    }
    const auto works = std::ranges::find_if(fixes, [&](const Fix& fix) {
        return static_cast<bool>(sizeDesign(edited(plan.design(), fix.edits), plan.catalog()));
    });
    return works == fixes.end() ? std::nullopt : std::optional(*works);
}

ReportSection uplinksSection(const Plan& plan, FabricId fabric, const Oversubscription& ratios,
                             const UplinkGoal& goal) {
    ReportSection section{Message::tr("Uplinks of the fullest switch"),
                          {},
                          "lrrl",
                          {Message::tr("Tier"), Message::tr("An endpoint's share"),
                           Message::tr("Usable at %1").with(shareText(goal.utilization)),
                           Message::tr("To reach %1").with(goal.target.text())}};
    const bool tree = plan.sizing.fabrics[fabric].family->reads(Field::Oversubscription);
    double built = 1;
    double mended = 1; // What the tiers below would be once they meet the target.
    for (const TierBandwidth& tier : ratios.tiers) {
        const SwitchClass& fullest = tier.classes[0];
        built = fullest.ratio() * (tree ? built : 1);
        const double target = goal.target.value() / (tree ? mended : 1);
        const double needed = std::ceil((share(fullest.down.total(), fullest.up.each) / target) - 1e-9);
        const Count extra = std::max<Count>(0, static_cast<Count>(needed) - fullest.up.count);
        mended *= std::min(fullest.ratio(), target);
        const Message remedy =
            extra == 0                  ? Message::tr("met")
            : !tree && !tier.facesHosts ? Message::tr("%1 more {1:link|links}").with(extra)
            : extra <= fullest.freePorts
                ? Message::tr("%1 more; %2 {2:port is|ports are} free").with(extra, fullest.freePorts)
                : Message::tr("%1 more, but %2 {2:port is|ports are} free").with(extra, fullest.freePorts);
        section.rows.push_back({{tier.label, rateText(plan.sizing.ports[fabric].host.speed.bandwidth.units() / built),
                                 rateText(fullest.up.total().units() * goal.utilization), remedy},
                                false,
                                tree && extra > 0 ? fixFor(plan, fabric, tier, extra, goal.target) : std::nullopt});
    }
    return section;
}

ReportSection workloadSection(const Plan& plan, FabricId fabric, double ratio) {
    // Only a tree carries any traffic as its ratio says. Other families have few minimal routes between two switches.
    const Message reading =
        std::holds_alternative<Tiered>(plan.sizing.fabrics[fabric].facts().geometry)
            ? readingOf(ratio)
            : Message::tr(
                  "This holds for traffic that is spread evenly. Under skewed traffic this topology can deliver "
                  "far less, and Compare rates it by its worst pattern.");
    ReportSection section{Message::tr("What %1 suits").with(ToOne{ratio}), reading, "llll"};
    for (const Workload workload : EnumArray<Workload::Management, bool>::keys()) {
        const bool stated = plan.design().fabrics[fabric].workload == workload;
        section.rows.push_back({{labelOf(workload), labelOf(suitabilityOf(workload, ratio)),
                                 Message::tr("wants %1").with(ratioFor(workload).text()), choiceOf(workload).help},
                                stated});
    }
    section.notes.push_back(
        Message::tr("These are rules of thumb. Give the fabric a workload, and a finding says when it does not suit."));
    return section;
}

} // namespace

Report tierReport(const Plan& plan, FabricId fabric, const Oversubscription& ratios, const UplinkGoal& goal) {
    Report report = {tiersSection(plan, fabric, ratios)};
    if (!ratios.tiers.empty()) {
        report.push_back(uplinksSection(plan, fabric, ratios, goal));
    }
    report.push_back(workloadSection(plan, fabric, ratios.endToEnd));
    return report;
}

ReportSection uplinkReport(const UplinkQuestion& question, const UplinkAnswer& answer) {
    return {
        Message::tr("%1 by bandwidth").with(ToOne{answer.ratio}),
        readingOf(answer.ratio),
        "lr",
        {},
        {{{Message::tr("By ports"), Message::of(ToOne{answer.portRatio})}},
         {{Message::tr("Capacity down"), rateText(answer.down.units())}},
         {{Message::tr("Capacity up"), rateText(answer.up.units())}},
         {{Message::tr("An endpoint's share of it"), rateText(answer.perEndpointGbps)}},
         {{Message::tr("Usable at %1").with(shareText(question.goal.utilization)), rateText(answer.usableGbps)}},
         {{Message::tr("Uplinks to add for %1").with(question.goal.target.text()), Message::of(answer.extraUplinks)},
          true}},
        {Message::tr("All figures are exact, over all planes, and without the failed uplinks.")}};
}

ReportSection ratioReport(std::span<const RatioOption> options, Count accelerators, const WaitingTerms& terms,
                          const RatingBasis& basis) {
    ReportSection section{Message::tr("What a thinner fabric saves, and what it loses"),
                          {},
                          "lrrrrrrrrr",
                          {Message::tr("Ratio"), Message::tr("As built"), Message::tr("Switches"),
                           Message::tr("Total cost"), Message::tr("Saves"), labelOf(Figure::Throughput),
                           Message::tr("If a spine dies"), Message::tr("Time lost"), Message::tr("That is worth"),
                           Message::tr("Pays below")}};
    const Message none = Message::plain("–");
    for (const RatioOption& option : options) {
        const Waiting waiting = waitingOf(option, options[0], accelerators, terms);
        const bool fullest = &option == options.data();
        section.rows.push_back(
            {{(option.edits.empty() ? Message::tr("This design")
               : option.otherFamily ? Message::tr("%1 fat-tree")
                                    : Message::plain("%1"))
                  .with(option.asked.text()),
              Message::of(ToOne{option.ratio}), Message::of(option.switches), Message::of(whole(option.cost)),
              fullest ? none : Message::of(whole(waiting.saving)), shareText(option.throughput),
              option.withoutASpine ? shareText(*option.withoutASpine) : none,
              fullest ? none : shareText(waiting.wastedShare), fullest ? none : Message::of(waiting.wasted),
              option.unsuited            ? Message::tr("unfit")
              : fullest                  ? none
              : waiting.breakEvenShare   ? shareText(*waiting.breakEvenShare)
              : waiting.saving > Money() ? Message::tr("always")
                                         : Message::tr("never")},
             option.edits.empty(),
             option.edits.empty() || option.unsuited ? std::nullopt
                                                     : std::optional(Fix{Message::tr("Use it"), option.edits})});
    }
    section.notes = {Message::tr("Each row is a whole plan, set against the first. Time lost is an estimate for %1 "
                                 "accelerators at %2 an hour over %3 {3:year|years}, if %4 of a step is communication "
                                 "at this throughput. The more oversubscribed fabric pays while that share is below "
                                 "the last column.")
                         .with(accelerators, terms.hourPrice, terms.years, shareText(terms.communicating)),
                     basisText(basis)};
    if (std::ranges::any_of(options, &RatioOption::unsuited)) {
        section.notes.push_back(
            Message::tr("A row marked unfit delivers too little for the fabric's workload, and is not offered."));
    }
    return section;
}

} // namespace fp
