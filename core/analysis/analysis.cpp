#include "core/analysis/analysis.h"

namespace fp {

Structure structureOf(const Network& network, const Work& work) {
    Structure structure{.degree = degreeOf(network),
                        .hops = hopsOf(network, work.part(0, 0.2)),
                        .diversity = diversityOf(network, work.part(0.2, 0.5)),
                        .bisection = wholeBisectionOf(network, work),
                        .shapes = pathShapesOf(network, work)};
    structure.routedHops = network.hasGlobalLinks() ? routedHopsOf(network, work.part(0.5, 1)) : structure.hops;
    return structure;
}

Result<Analysis> analyse(const Plan& plan, FabricId fabric, const AnalysisRequest& request, const Catalog& catalog,
                         const Work& work) {
    const Scenario& scenario = request.scenario;
    if (auto problem = problemWith(plan, fabric, scenario.routing)) {
        return *problem;
    }
    Analysis analysis{request, networkOf(plan, fabric)};
    const Network& network = analysis.network;
    const auto collectives = collectiveModelOf(network, request.job, scenario.routing, work.part(0, 0.3));
    if (!collectives) {
        return collectives.error();
    }
    analysis.collectives = *collectives;
    analysis.oversubscription = oversubscriptionOf(network);
    analysis.structure = structureOf(network, work.part(0.3, 0.35));
    analysis.latency = latencyOf(network, request.messageBytes, work.part(0.35, 0.4));
    analysis.throughput = throughputOf(network, trafficOf(network, scenario.pattern, scenario.routing.seed),
                                       scenario.routing, work.part(0.4, 0.5));
    analysis.singlePoints = singlePointsOf(plan, fabric);
    analysis.worst = worstFailuresOf(plan, fabric, work.part(0.5, 0.7));
    if (!request.failures.empty()) {
        Condition before = conditionOf(plan, fabric, {}, scenario, work.part(0.7, 0.75));
        analysis.beforeAndAfter = {std::move(before),
                                   conditionOf(plan, fabric, request.failures, scenario, work.part(0.75, 0.8))};
    }
    if (request.curve) {
        analysis.curve = failureCurve(plan, fabric, scenario, work.part(0.8, 0.9));
    }
    if (request.waiting) {
        analysis.options = ratioOptionsOf(plan, fabric, catalog, work.part(0.9, 1));
    }
    return analysis;
}

} // namespace fp
