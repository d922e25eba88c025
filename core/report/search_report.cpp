#include "core/report/search_report.h"

#include "core/design/field.h"
#include "core/design/options.h"
#include "core/plan/workload.h"
#include "core/report/figure_text.h"

#include <algorithm>

namespace fp {
namespace {

Message widening(Figure figure, double from, double to) {
    if (figure == Figure::SinglePoints) {
        return Message::tr("Allow %1 single {1:point|points} of failure").with(std::llround(to));
    }
    const Message step = figure == Figure::Ratio ? figureText(to - from) : textOf(figure, std::abs(to - from));
    // A budget that is typed as shown must be enough.
    const Message reached = textOf(figure, isMoney(figure) ? std::ceil(to) : to);
    return figure == Figure::Cost ? Message::tr("Raise the budget by %1, to %2").with(step, reached)
           : to > from            ? Message::tr("%1: raise the limit by %2, to %3").with(labelOf(figure), step, reached)
                                  : Message::tr("%1: ask for %2 less, %3").with(labelOf(figure), step, reached);
}

/// Why the cheapest design is so: what the nearest with other switches pays more for. Empty for any other design.
Message leadText(const SearchOutcome& outcome, const Rating& rating) {
    const Candidate* next = runnerUpTo(rating, outcome.result.candidates, outcome.limits);
    if (next == nullptr) {
        return {};
    }
    const Count within = std::ranges::count_if(
        outcome.result.candidates, [&](const Candidate& each) { return meets(each.rating, outcome.limits); });
    const auto more = [&](Money Rating::* part) {
        return signedMoney(Money::fromUnits(std::round((next->rating.*part - rating.*part).units())));
    };
    const Message switches = switchText(outcome.plan.catalog(), outcome.designOf(*next).fabrics[outcome.fabric]);
    return Message::tr("The cheapest of %1 designs within the limits. The next with other switches (%2) costs %3: "
                       "switches %4, cables and optics %5.")
        .with(within, Message::plain("%1 · %2").with(next->rating.shape, switches), more(&Rating::cost),
              more(&Rating::switchCost), more(&Rating::cablingCost));
}

ReportRow partRow(const Message& label, Money was, Money is) {
    return {{Message::plain("   %1").with(label), textOf(Figure::Cost, is.units()),
             differenceText(FigureUnit::Amount, was.units(), is.units())}};
}

} // namespace

Design SearchOutcome::designOf(const Candidate& candidate) const {
    return edited(withoutOptions(plan.design()), candidate.edits);
}

Message relaxationText(const Limits& limits, const Relaxation& way) {
    Message text;
    for (const Figure figure : Limits::keys()) {
        if (const auto& to = way.widened[figure]) {
            const Message one = widening(figure, limits[figure].value_or(0), *to);
            text = text.empty() ? one : Message::plain("%1; %2").with(text, one);
        }
    }
    return text;
}

std::vector<Message> rejectedDesignNotes(const SearchResult& result) {
    std::vector<Message> notes;
    Count all = 0;
    for (const Family& family : families()) {
        const RejectedDesigns* commonest = nullptr;
        for (const RejectedDesigns& some : result.rejectedDesigns) {
            if (some.family == &family) {
                all += some.designs;
                commonest = commonest == nullptr || some.designs > commonest->designs ? &some : commonest;
            }
        }
        if (commonest != nullptr && std::ranges::count(result.candidates, &family, &Candidate::family) == 0) {
            notes.push_back(
                Message::tr("No candidate of the family %1: %2").with(family.label, commonest->example.message));
        }
    }
    if (all > 0) {
        notes.insert(notes.begin(),
                     Message::tr("%1 more {1:design was|designs were} left out, as unbuildable, as unfit for the "
                                 "workload, or for a warning that the current one does not have.")
                         .with(all));
    }
    return notes;
}

ReportSection frontSection(const SearchOutcome& outcome) {
    const std::vector<Candidate>& candidates = outcome.result.candidates;
    const std::vector<Count> front = outcome.front();
    if (front.empty()) {
        ReportSection section{.title = candidates.empty() ? Message::tr("No design of this kind can be built")
                                                          : Message::tr("No design meets the limits"),
                              .alignment = "l",
                              .notes = rejectedDesignNotes(outcome.result)};
        for (const Relaxation& way : relaxationsOf(candidates, outcome.limits)) {
            section.verdict =
                section.rows.empty() ? Message::tr("This is enough:") : Message::tr("Any one of these is enough:");
            section.rows.push_back({.cells = {relaxationText(outcome.limits, way)},
                                    .action = Message::tr("Relax"),
                                    .item = std::ssize(section.rows)});
        }
        return section;
    }
    const Rating& now = outcome.result.current;
    ReportSection section{
        Message::tr("The best of %1 {1:design|designs}").with(candidates.size()),
        Message::tr("Now: %1, %2, %3. %4")
            .with(now.shape, textOf(Figure::Cost, now), textOf(outcome.y, now), briefBasisText(outcome.basis)),
        "rrrrlllll",
        {Message::tr("No."), labelOf(outcome.x), Message::tr("Change"), labelOf(outcome.y), Message::tr("Topology"),
         Message::tr("Switch"), Message::tr("Speed"), Message::tr("Placement"), Message::tr("Media")}};
    for (const Count index : front) {
        const Rating& rating = candidates[index].rating;
        const Fabric fabric = outcome.designOf(candidates[index]).fabrics[outcome.fabric];
        section.rows.push_back(
            {{Message::of(section.rows.size() + 1),
              Message::plain(restsOnPlaceholders(rating, now) ? "* %1" : "%1").with(textOf(outcome.x, rating)),
              differenceText(infoOf(outcome.x).unit, valueOf(now, outcome.x), valueOf(rating, outcome.x)),
              textOf(outcome.y, rating), rating.shape, switchText(outcome.plan.catalog(), fabric), speedText(fabric),
              Message::of(idOf(fabric.placement.value())), Message::of(idOf(fabric.media))}});
    }
    section.notes = rejectedDesignNotes(outcome.result);
    section.notes.insert(section.notes.begin(), basisText(outcome.basis));
    if (std::ranges::any_of(front, [&](Count index) { return restsOnPlaceholders(candidates[index].rating, now); })) {
        section.notes.push_back(Message::tr("* It has parts that you have not priced, at placeholder prices."));
    } else if (now.atPlaceholders == now.cost) {
        section.notes.push_back(Message::tr("Prices are placeholders, and not a quote."));
    }
    if (outcome.basis.pattern == Pattern::Uniform) {
        section.notes.push_back(
            Message::tr("Uniform traffic flatters every family but the fat-tree. Try a skewed pattern too."));
    }
    return section;
}

ReportSection candidateSection(const SearchOutcome& outcome, const Candidate& candidate, const Rating& current) {
    const Rating& rating = candidate.rating;
    const Fabric fabric = outcome.designOf(candidate).fabrics[outcome.fabric];
    ReportSection section{rating.shape,
                          Message::plain("%1 · %2 · %3 · %4")
                              .with(switchText(outcome.plan.catalog(), fabric), speedText(fabric),
                                    labelOf(fabric.placement.value()), labelOf(fabric.media)),
                          "lrr"};
    for (const Figure figure : {Figure::Cost, Figure::Delivered, Figure::Bisection, Figure::Ratio, Figure::MaxHops,
                                Figure::Latency, Figure::Switches, Figure::Cables, Figure::FabricPower, Figure::Racks,
                                Figure::YearlyCost, Figure::SinglePoints}) {
        section.rows.push_back(
            {{labelOf(figure), textOf(figure, rating),
              differenceText(infoOf(figure).unit, valueOf(current, figure), valueOf(rating, figure))},
             figure == outcome.x || figure == outcome.y});
    }
    std::vector ofCost = {partRow(labelOf(Figure::Switches), current.switchCost, rating.switchCost),
                          partRow(Message::tr("Cables and optics"), current.cablingCost, rating.cablingCost)};
    const RatedThroughput& throughput = rating.graph.throughput;
    section.notes.push_back(outcome.basis.pattern
                                ? basisText(outcome.basis)
                                : Message::tr("It is rated by its worst traffic pattern. Limited by: %1. Routing: %2.")
                                      .with(limitText(throughput), labelOf(throughput.routing)));
    if (rating.laterCost > Money()) {
        ofCost.push_back({{labelOf(Figure::WholeCost), textOf(Figure::WholeCost, rating), {}}, true});
        section.notes.push_back(Message::tr("Performance is that of the final size."));
    }
    section.rows.insert(section.rows.begin() + 1, ofCost.begin(), ofCost.end());
    if (restsOnPlaceholders(rating, current)) {
        section.verdict = Message::tr("%1. It has parts that you have not priced").with(section.verdict);
    }
    if (!meets(rating, outcome.limits)) {
        section.verdict = Message::tr("%1. It is outside the limits.").with(section.verdict);
    } else if (const Message lead = leadText(outcome, rating); !lead.empty()) {
        section.verdict = Message::plain("%1. %2").with(section.verdict, lead);
    }
    if (outcome.plan.sizing.fabrics[outcome.fabric].rails > 1 && !candidate.family->reads(Field::Rails)) {
        section.notes.push_back(Message::tr("It has no rails, which collectives between accelerators gain from."));
    }
    if (outcome.basis.pattern == Pattern::Uniform && candidate.family != families().data()) {
        section.notes.push_back(Message::tr("Uniform traffic flatters this family. Try a skewed pattern too."));
    }
    section.notes.push_back(Message::tr("Changes are against the current design."));
    section.notes.push_back(candidate.family->help);
    return section;
}

Message sacrificeText(const Saving& way) {
    constexpr double noticeable = 0.02;
    std::vector<Message> losses;
    for (const Figure figure : {Figure::Nodes, Figure::Delivered, Figure::Bisection, Figure::MaxHops, Figure::Latency,
                                Figure::Racks, Figure::FabricPower, Figure::SinglePoints}) {
        const double worse = burdenOf(way.after, figure) - burdenOf(way.before, figure);
        const bool followsNodes = figure == Figure::Bisection && way.after.nodes < way.before.nodes;
        if (!followsNodes &&
            worse > (infoOf(figure).unit == FigureUnit::Whole ? 0 : noticeable * valueOf(way.before, figure))) {
            losses.push_back(Message::plain("%1 %2 → %3")
                                 .with(labelOf(figure), textOf(figure, way.before), textOf(figure, way.after)));
        }
    }
    if (way.newlyMarginal) {
        losses.push_back(Message::tr("The fabric becomes marginal for its workload"));
    }
    if (restsOnPlaceholders(way.after, way.before)) {
        losses.push_back(Message::tr("It rests on placeholder prices"));
    }
    if (!way.sacrifice.empty()) {
        losses.insert(losses.begin(), way.sacrifice);
    }
    Message text = losses.empty() ? Message::tr("Nothing that the figures show") : losses.front();
    for (std::size_t index = 1; index < losses.size(); ++index) {
        text = Message::plain("%1. %2").with(text, losses[index]);
    }
    return text;
}

ReportSection savingsSection(const Plan& plan, std::span<const Saving> ways, const RatingBasis& basis) {
    ReportSection section{
        Message::tr("Ways to save"),
        ways.empty()
            ? Message::tr("No single change that was tried saves a thousandth of the cost.")
            : Message::tr("Each is one change to the current design, planned whole. The savings do not add up."),
        "lrrl",
        {Message::tr("Change"), Message::tr("Saves"), {}, Message::tr("What is given up")}};
    for (const Saving& way : ways) {
        section.rows.push_back(
            {.cells = {way.fix.label, textOf(Figure::Cost, way.amount().units()),
                       Message::plain("  %1").with(Percent{share(way.amount(), way.before.cost)}), sacrificeText(way)},
             .fix = way.fix,
             .action = Message::tr("Apply")});
    }
    for (const FabricId fabric : plan.sizing.fabrics.ids()) {
        if (!suitsItsWorkload(plan, fabric)) {
            section.notes.push_back(Message::tr("The fabric %1 is already too oversubscribed for its workload. No "
                                                "change is offered that would leave it so.")
                                        .with(inQuotes(plan.design().fabrics[fabric].name)));
        } else if (const Fabric& stated = plan.design().fabrics[fabric]; stated.workload) {
            section.notes.push_back(
                Message::tr("A change is not offered if it would leave fabric %1 unsuitable for the workload \"%2\".")
                    .with(inQuotes(stated.name), labelOf(*stated.workload)));
        }
    }
    section.notes.push_back(basisText(basis));
    return section;
}

} // namespace fp
