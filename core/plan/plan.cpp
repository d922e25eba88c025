#include "core/plan/plan.h"

#include "core/plan/naming.h"
#include "core/plan/plan_findings.h"
#include "core/plan/stages.h"
#include "core/support/parallel.h"
#include "core/design/field.h"

#include <algorithm>

namespace fp {
namespace {

Finding stopped() {
    return {.code = FindingCode::Stopped, .message = Message::tr("Planning was cancelled.")};
}

bool overflows(const Bom& bom) {
    constexpr double maxUnits = 1e16;
    double total = 0;
    for (const BomLine& line : bom.lines) {
        total += line.listPrice.units() * static_cast<double>(line.quantity + line.spares);
    }
    return total > maxUnits;
}

/// A plan that is built or refused, or one that must be sized again.
struct Attempt {
    std::optional<Finding> problem;
    std::optional<FloorFeedback> sizeAgainWith;

    bool built() const { return !problem && !sizeAgainWith; }
};

IdVector<FabricId, LegUse> assignLegs(Plan& plan) {
    IdVector<FabricId, LegUse> legs;
    for (const FabricId id : plan.fabrics.ids()) {
        const SizingRequest& sizing = plan.fabrics[id].request;
        legs.add(assignBreakoutLegs({plan.layout, plan.design.floor, id, sizing.hostLinks, sizing.radix}, plan.wiring));
    }
    return legs;
}

Attempt build(Plan& plan, const Arrangement& arrangement, const JobContext& context) {
    plan.wiring = wireDesign(plan, arrangement);
    if (!context.reportProgress(0.3)) {
        return {stopped()};
    }
    PlacementRequest placement = placementRequestOf(plan);
    placement.rowsPerBand = arrangement.rowsPerBand;
    auto layout = placeDevices(placement);
    if (!layout) {
        return {layout.error()};
    }
    plan.layout = std::move(*layout);
    if (FloorFeedback next = feedbackFrom(plan, assignLegs(plan)); next != plan.feedback) {
        return {.sizeAgainWith = std::move(next)};
    }
    addPanels(placement, plan.wiring, plan.layout);
    if (auto problem = stackDevices(placement, plan.layout)) {
        return {problem};
    }
    if (!context.reportProgress(0.6)) {
        return {stopped()};
    }
    auto cabling = chooseCables({plan.design, *plan.catalog, plan.ports, plan.wiring, plan.layout});
    if (!cabling) {
        return {cabling.error()};
    }
    plan.cabling = std::move(*cabling);
    return context.reportProgress(1) ? Attempt() : Attempt{stopped()};
}

/// A folded torus is asked for to bound its longest link, which only the flat layout does.
Attempt buildArranged(Plan& plan, const JobContext& context) {
    const Arrangement arrangement = arrangementFor(plan);
    if (arrangement == Arrangement() ||
        std::ranges::any_of(plan.fabrics, [](const FabricPlan& fabric) { return fabric.spec.fold; })) {
        return build(plan, arrangement, context);
    }
    Plan plain{static_cast<const SizedDesign&>(plan)};
    Attempt arrangedAttempt{stopped()};
    Attempt plainAttempt{stopped()};
    constexpr Count stepsPerPort = 10;
    forEachOnWorkers(2, workersFor(2, stepsPerPort * plan.design.hostPorts()), {context.stop}, [&](Count lane, Count item) {
        if (item == 0) {
            arrangedAttempt = build(plan, arrangement, context.part(0, 0.5));
        } else {
            plainAttempt = build(plain, {}, lane == 0 ? context.part(0.5, 1) : JobContext{context.stop});
        }
    });
    const CablingEffort arranged = effortOf(plan.cabling);
    const CablingEffort inOrder = effortOf(plain.cabling);
    const bool wasStopped = plainAttempt.problem && plainAttempt.problem->code == FindingCode::Stopped;
    const bool noWorse = !plainAttempt.built() || (arranged.cost <= inOrder.cost && arranged.routed <= inOrder.routed);
    if (arrangedAttempt.built() && noWorse && !wasStopped) {
        return arrangedAttempt;
    }
    plan = std::move(plain);
    return plainAttempt;
}

/// Says which rule made a design impossible that could be sized without it.
Finding underFloorRules(Finding refused, const FloorFeedback& feedback) {
    const bool forLegs = std::ranges::any_of(
        feedback.fabrics, [](const FabricFeedback& fabric) { return fabric.hostsPerLeg != Ratio(); });
    Message rule = forLegs ? Message::tr("The legs of a breakout cable end in one rack, which leaves some unused. %1")
                           : Message::tr("Every port takes a leaf in its own hall. %1");
    refused.message = std::move(rule).with(refused.message);
    return refused;
}

/// Sizes, wires, places and cables. Nearly every design takes one attempt; see `FloorFeedback` for the others.
Outcome<Plan> cabledPlan(const Design& design, const Catalog& catalog, const JobContext& context) {
    constexpr Count maxAttempts = 64;
    FloorFeedback feedback;
    for (Count attempts = 0; attempts < maxAttempts; ++attempts) {
        auto sized = sizeDesign(design, catalog, feedback);
        if (!sized) {
            return attempts == 0 ? sized.error() : underFloorRules(sized.error(), feedback);
        }
        if (auto problem = checkPatterns(design)) {
            return *problem;
        }
        Plan plan{std::move(*sized)};
        Attempt attempt = context.reportProgress(0.05) ? buildArranged(plan, context.part(0.05, 1)) : Attempt{stopped()};
        if (attempt.problem) {
            return *attempt.problem;
        }
        if (attempt.built()) {
            return plan;
        }
        feedback = std::move(*attempt.sizeAgainWith);
    }
    return underFloorRules(
        errorAt(FindingCode::PinsConflict, {Field::Placement, design.mainFabric()},
                Message::tr("No such fabric was found. Pin fewer counts, or use another placement.")),
        feedback);
}

/// A catalog price means nothing in another currency until the rate is known.
std::optional<Finding> checkExchangeRate(const Plan& plan) {
    const std::string& catalogCurrency = plan.catalog->defaults().currency;
    if (plan.currency() == catalogCurrency || plan.design.quote.exchangeRate) {
        return std::nullopt;
    }
    const RunningCostSpec& running = plan.design.quote.running;
    const Count energyPrices = running.years && !running.energyPrice ? 1 : 0;
    const Count lines = energyPrices + std::ranges::count_if(plan.bom.lines, [](const BomLine& line) {
                            return line.fromCatalog && line.listPrice > Money();
                        });
    if (lines == 0) {
        return std::nullopt;
    }
    return errorAt(FindingCode::NoExchangeRate, Field::ExchangeRate,
                   Message::tr("The quote is in %3, but %1 {1:price comes|prices come} from the catalog in %2. Enter "
                               "the exchange rate: what 1 %2 costs in %3.")
                       .with(lines, catalogCurrency, plan.currency()));
}

} // namespace

PlacementRequest placementRequestOf(const Plan& plan) {
    PlacementRequest request{plan.design, plan.wiring, plan.models, plan.groups, plan.networkRack, plan.ports};
    for (const FabricPlan& fabric : plan.fabrics) {
        request.placements.add(fabric.placement);
        request.leavesKeepToRacks.add(fabric.keepsToRacks);
    }
    return request;
}

Outcome<Plan> makePlan(const Design& design, const Catalog& catalog, const JobContext& context) {
    auto cabled = cabledPlan(design, catalog, context.part(0, 0.9));
    if (!cabled) {
        return cabled;
    }
    Plan& plan = *cabled;
    computeTotals(plan);
    if (overflows(plan.bom)) {
        return errorAt(FindingCode::Limit, Field::Prices,
                       Message::tr("The total is too large to add up. Check the prices and the exchange rate."));
    }
    if (auto problem = checkExchangeRate(plan)) {
        return *problem;
    }
    if (auto problem = settleNames(plan)) {
        return *problem;
    }
    addPlanFindings(plan);
    if (!design.grows()) {
        return cabled;
    }
    auto today = initialPhase(plan, design);
    if (auto problem = today ? settleNames(*today) : std::nullopt) {
        return *problem;
    }
    return today;
}

} // namespace fp
