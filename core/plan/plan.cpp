// The planning pipeline: size, wire, place, route, choose cables, price.

#include "core/plan/plan.h"

#include "core/plan/attempts.h"
#include "core/plan/growth.h"
#include "core/plan/naming.h"
#include "core/plan/plan_findings.h"
#include "core/plan/totals.h"
#include "core/plan/wire_design.h"

#include <utility>

namespace fp {
namespace {

Attempt wirePlaceRouteCableAndPrice(SizedDesign sized, const Arrangement& arrangement, const JobContext& context) {
    Plan plan{.sizing = std::move(sized)};
    plan.findings = std::exchange(plan.sizing.findings, {});

    plan.wiring = wireDesign(plan.sizing, arrangement);
    if (!context.reportProgress(0.3)) {
        return Setback(planningStopped());
    }

    auto layout = placeDesign(plan.sizing, arrangement, plan.wiring);
    if (!layout) {
        return layout.error();
    }
    plan.layout = std::move(*layout);

    plan.routedLengths = routeLinks(
        {.floor = plan.design().floor, .ports = plan.sizing.ports, .wiring = plan.wiring, .layout = plan.layout});
    if (!context.reportProgress(0.6)) {
        return Setback(planningStopped());
    }

    auto cabling = chooseCables({.design = plan.design(),
                                 .catalog = plan.catalog(),
                                 .ports = plan.sizing.ports,
                                 .wiring = plan.wiring,
                                 .layout = plan.layout,
                                 .routedLengths = plan.routedLengths});
    if (!cabling) {
        return Setback(cabling.error());
    }
    plan.cabling = std::move(*cabling);
    plan.cables = CableIndex(plan.cabling);
    if (!context.reportProgress(1)) {
        return Setback(planningStopped());
    }

    computeTotals(plan);
    return plan;
}

} // namespace

Outcome<Plan> makePlan(const Design& design, const Catalog& catalog, const JobContext& context) {
    Outcome<Plan> plan = sizeAndBuild(design, catalog, wirePlaceRouteCableAndPrice, context.part(0, 0.9));
    if (!plan) {
        return plan;
    }
    if (auto problem = checkPrices(*plan)) {
        return *problem;
    }
    if (auto problem = checkNames(*plan)) {
        return *problem;
    }
    addPlanFindings(*plan);
    if (design.grows()) {
        return initialPhase(*plan, design);
    }
    return plan;
}

} // namespace fp
