#include "core/analysis/analysis.h"

#include "core/support/parallel.h"

namespace fp {
namespace {

void addPaths(Analysis& analysis, const Work& work) {
    const Network& network = analysis.network;
    const AnalysisRequest& request = analysis.request;
    const Scenario& scenario = request.scenario;
    const FirstFlits flits = firstFlitsOf(network, work.part(0, 0.15));
    analysis.latency = latencyOf(network, flits, request.messageBytes);
    analysis.collectives = collectiveModelOf(network, flits, request.job, scenario.routing, work.part(0.15, 0.6));
    analysis.structure = structureOf(network, work.part(0.6, 0.8));
    analysis.throughput = throughputOf(network, trafficOf(network, scenario.pattern, scenario.routing.seed),
                                       scenario.routing, work.part(0.8, 1));
}

void addWeakPoints(Analysis& analysis, const Work& work) {
    const Network& network = analysis.network;
    analysis.oversubscription = oversubscriptionOf(network);
    analysis.singlePoints = singlePointsOf(*network.plan, network.fabric);
    analysis.worst = worstFailuresOf(network, analysis.singlePoints, work);
}

} // namespace

Structure structureOf(const Network& network, const Work& work) {
    Structure structure{.degree = degreeOf(network),
                        .hops = hopsOf(network, work.part(0, 0.2)),
                        .diversity = diversityOf(network, work.part(0.2, 0.5)),
                        .bisection = wholeBisectionOf(network, bisectionOf(network), work),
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
    if (auto problem = problemWithJob(plan, fabric, request.job)) {
        return *problem;
    }
    // Each half has long stretches on one thread, such as building a graph, which the other half fills.
    forEachInLanes(2, lanesFor(2, network.size()), {work.stop}, [&](Count, Count half) {
        if (half == 0) {
            addPaths(analysis, work.part(0, 0.7));
        } else {
            addWeakPoints(analysis, {work.stop});
        }
    });
    if (!request.failures.empty()) {
        Condition before = conditionOf(plan, fabric, {}, scenario, work.part(0.7, 0.75));
        analysis.beforeAndAfter = {std::move(before),
                                   conditionOf(plan, fabric, request.failures, scenario, work.part(0.75, 0.8))};
    }
    if (request.curve) {
        analysis.curve = failureCurve(plan, fabric, scenario, work.part(0.8, 0.9));
    }
    if (request.waiting) {
        analysis.options = ratioOptionsOf(plan, fabric, catalog, request.ratedBy, work.part(0.9, 1));
    }
    return analysis;
}

} // namespace fp
