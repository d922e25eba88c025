#include "app/cli/analysis_commands.h"
#include "app/cli/arguments.h"
#include "core/analysis/uplinks.h"
#include "core/export/json/simulation_json.h"
#include "core/report/simulation_report.h"
#include "core/simulation/scale_model.h"

namespace fp::cli {
namespace {

/// Returns the offered load as a share of line rate, or no load if the whole curve is requested.
Result<std::optional<double>> offeredLoadOf(const SimulateArguments& arguments) {
    if (!arguments.load) {
        return std::optional<double>();
    }
    // A load is never in the thousands, so the point in "0.125" and the comma in "0,125" are both decimal marks.
    const bool hasComma = arguments.load->find(',') != std::string::npos;
    const auto load = parseShare(*arguments.load, hasComma ? DecimalMark::Comma : DecimalMark::Point);
    if (!load) {
        return flagError("--load", load.error());
    }
    if (*load < minLoad) {
        return flagError("--load",
                         Message::tr("The offered load must be at least %1 of line rate.").with(shareText(minLoad)));
    }
    return std::optional(*load);
}

Result<SimulationSetup> setupOf(const SimulateArguments& arguments, std::optional<double> load) {
    SimulationSetup setup{.router = {.virtualChannels = arguments.virtualChannels,
                                     .bufferFlits = arguments.bufferFlits,
                                     .packetFlits = arguments.packetFlits,
                                     .delay = Cycles::fromSteps(arguments.routerCycles)},
                          .linkDelay = cyclesOf(arguments.linkCycles),
                          .warmUp = cyclesOf(arguments.warmUpCycles),
                          .measured = cyclesOf(arguments.measuredCycles),
                          .seed = static_cast<Seed>(arguments.seed),
                          .maxLoad = load.value_or(1)};
    if (const auto error = firstError({readChoice("--traffic", arguments.traffic, setup.pattern),
                                       readChoice("--switching", arguments.switching, setup.router.switching)})) {
        return *error;
    }
    if (arguments.routing) {
        RoutingRule routing = RoutingRule::Minimal;
        if (const auto error = readChoice("--routing", *arguments.routing, routing)) {
            return *error;
        }
        setup.routing = routing;
    }
    return setup;
}

LoadCurve simulatedCurve(const Testbed& bed, std::optional<double> load) {
    if (load) {
        return {.points = {pointAt(bed, *load)}};
    }
    return loadCurvesOf(std::array{&bed}).front();
}

/// Runs the simulation and prints its result. `scaleModelSection` is set if `bed` holds a scale model of the fabric.
ExitStatus simulate(const Testbed& bed, std::optional<double> load,
                    const std::optional<ReportSection>& scaleModelSection, bool json) {
    for (const Message& warning : warningsOf(bed)) {
        printWarning(warning);
    }
    const LoadCurve curve = simulatedCurve(bed, load);
    const bool scaleModel = scaleModelSection.has_value();
    Report report = {loadReport(bed, curve), deadlockReport(bed), routerReport(bed)};
    if (scaleModel) {
        report.insert(report.begin(), *scaleModelSection);
    }
    const ExitStatus printed = print(json ? simulationJson(bed, curve, scaleModel) : consoleText(report));
    if (printed == ExitStatus::Done && curve.points.back().end == RunOutcome::Stalled) {
        return fail(deadlockedRunText(curve.points.back()), ExitStatus::Failed);
    }
    return printed;
}

} // namespace

ExitStatus runSimulate(const SimulateArguments& arguments) {
    const auto load = offeredLoadOf(arguments);
    if (!load) {
        return fail(load.error());
    }
    const auto setup = setupOf(arguments, *load);
    if (!setup) {
        return fail(setup.error());
    }
    const PlannedFile planned = planAndReport(arguments);
    if (!planned.plan) {
        return finishWithoutPlan(planned, arguments.json);
    }
    const Plan& plan = *planned.plan;
    const auto fabric = namedOrMainFabric(plan.design(), arguments.fabric);
    if (!fabric) {
        return fail(fabric.error());
    }
    const auto bed = testbedOf(plan, *fabric, *setup);
    if (bed) {
        return simulate(*bed, *load, std::nullopt, arguments.json);
    }
    if (bed.error().code != FindingCode::TooLargeToSimulate) {
        return fail(bed.error().message);
    }

    const Message& tooLarge = bed.error().message;
    const auto model = scaleModelOf(plan, *fabric, builtInCatalog());
    if (!model) {
        return fail(Message::plain("%1 %2").with(tooLarge, model.error()));
    }
    const auto modelBed = testbedOf(*model, FabricId(0), *setup);
    if (!modelBed) {
        const Message advice = Message::tr("With these settings, a scale model would also be too large. Use fewer "
                                           "cycles, shorter delays or a lower load.");
        return fail(Message::plain("%1 %2").with(tooLarge, advice));
    }
    if (!arguments.allowScaleModel) {
        const Message advice = Message::tr("Add --smaller to simulate a fabric of the same shape with %1 endpoints.")
                                   .with(model->design().nodes());
        return fail(Message::plain("%1 %2").with(tooLarge, advice));
    }
    return simulate(*modelBed, *load, scaleModelReport(plan, *fabric, *model), arguments.json);
}

} // namespace fp::cli
