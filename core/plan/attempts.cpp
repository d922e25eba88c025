#include "core/plan/attempts.h"

#include "core/design/field.h"
#include "core/plan/floor_rules.h"
#include "core/plan/naming.h"
#include "core/support/parallel.h"

#include <algorithm>

namespace fp {
namespace {

/// The comparison uses the catalog's prices, so that entering a price never moves a rack.
double catalogCostOf(const Cabling& cabling) {
    double cost = 0;
    for (const CablingPart& part : cabling.parts) {
        cost += part.part.price.units() * static_cast<double>(part.quantity);
    }
    return cost;
}

bool cablesAreNoWorse(const Plan& plan, const Plan& other) {
    return catalogCostOf(plan.cabling) <= catalogCostOf(other.cabling) &&
           plan.routedLengths.total() <= other.routedLengths.total();
}

BuildResult buildInBestArrangement(SizedDesign sized, BuildStages build, const JobContext& context) {
    const Arrangement arrangement = arrangementFor(sized);
    // A torus is folded to limit its longest link, which only the flat arrangement does.
    const bool folded = std::ranges::any_of(sized.fabrics, [](const FabricPlan& fabric) { return fabric.spec.fold; });
    if (arrangement == Arrangement() || folded) {
        return build(std::move(sized), arrangement, context);
    }

    BuildResult arranged = BuildFailure(planningCanceled());
    BuildResult inOrder = BuildFailure(planningCanceled());
    // A small design is built twice on one thread, because a second thread would cost more than it saves.
    constexpr Count stepsPerPort = 10;
    const Count workers = workersFor(2, stepsPerPort * sized.design.hostPorts());
    const JobContext withoutProgress{.stop = context.stop};
    forEachStriped(2, workers, withoutProgress, [&](Count worker, Count item) {
        if (item == 0) {
            arranged = build(sized, arrangement, context.part(0, 0.5));
        } else {
            inOrder = build(sized, Arrangement(), worker == 0 ? context.part(0.5, 1) : withoutProgress);
        }
    });
    if (context.stop.stop_requested()) {
        return BuildFailure(planningCanceled());
    }
    if (arranged && (!inOrder || cablesAreNoWorse(*arranged, *inOrder))) {
        return arranged;
    }
    return inOrder;
}

} // namespace

Finding planningCanceled() {
    return {.code = FindingCode::Stopped, .message = Message::tr("Planning was canceled.")};
}

Outcome<Plan> sizeAndBuild(const Design& design, const Catalog& catalog, BuildStages build, const JobContext& context) {
    constexpr Count maxAttempts = 64;
    FloorFeedback feedback;
    for (Count attempts = 0; attempts < maxAttempts; ++attempts) {
        Outcome<SizedDesign> sized = sizeDesign(design, catalog, feedback);
        if (!sized) {
            return attempts == 0 ? sized.error() : withFloorRule(sized.error(), feedback);
        }
        if (auto problem = checkPatterns(design)) {
            return *problem;
        }
        if (!context.reportProgress(0.05)) {
            return planningCanceled();
        }
        BuildResult attempt = buildInBestArrangement(std::move(*sized), build, context.part(0.05, 1));
        if (attempt) {
            return std::move(*attempt);
        }
        if (const auto* error = std::get_if<Finding>(&attempt.error())) {
            return *error;
        }
        feedback = std::get<FloorFeedback>(attempt.error());
    }
    return withFloorRule(
        errorAt(FindingCode::PinsConflict, {Field::Placement, design.mainFabric()},
                Message::tr("No fabric with these settings meets that rule. Set fewer counts manually, or choose "
                            "another switch placement.")),
        feedback);
}

} // namespace fp
