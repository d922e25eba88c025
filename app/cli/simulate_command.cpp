#include "app/cli/simulate_command.h"

#include "core/analysis/uplinks.h"
#include "core/report/simulation_report.h"
#include "core/simulation/scale_model.h"

#include <iostream>

namespace fp::cli {
namespace {

Result<SimulationSetup> setupOf(const SimulateArguments& arguments, std::optional<double> load) {
    SimulationSetup setup{.router = {.virtualChannels = arguments.virtualChannels,
                                     .bufferFlits = arguments.bufferFlits,
                                     .packetFlits = arguments.packetFlits,
                                     .delay = Cycles::fromSteps(arguments.routerCycles)},
                          .linkDelay = cyclesOf(arguments.linkCycles),
                          .warmUp = cyclesOf(arguments.warmUp),
                          .measured = cyclesOf(arguments.measured),
                          .seed = static_cast<Seed>(arguments.seed),
                          .maxLoad = load.value_or(1)};
    for (const std::optional<Message>& problem :
         {readChoice("--traffic", arguments.traffic, setup.pattern),
          readChoice("--switching", arguments.switching, setup.router.switching),
          arguments.routing ? readChoice("--routing", *arguments.routing, setup.routing.emplace()) : std::nullopt}) {
        if (problem) {
            return *problem;
        }
    }
    return setup;
}

Result<std::optional<double>> loadOf(const SimulateArguments& arguments) {
    if (!arguments.load) {
        return std::optional<double>();
    }
    // No load is a thousand, so "0.125" and "0,125" can only be decimals.
    const bool comma = arguments.load->find(',') != std::string::npos;
    const auto load = parseShare(*arguments.load, comma ? DecimalMark::Comma : DecimalMark::Point);
    if (!load || *load < minLoad) {
        return Message::plain("--load: %1")
            .with(load ? Message::tr("It must be at least %1.").with(shareText(minLoad)) : load.error());
    }
    return std::optional(*load);
}

ExitStatus simulate(const Testbed& bed, std::optional<double> load, Report report, bool json) {
    for (const Message& warning : warningsOf(bed)) {
        std::cerr << "fabricplan-cli: warning: " << warning.render() << '\n';
    }
    const LoadCurve curve = load ? LoadCurve{{pointAt(bed, *load)}} : loadCurvesOf(std::array{&bed}).front();
    const bool scaleModel = !report.empty();
    report.insert(report.end(), {loadReport(bed, curve), deadlockReport(bed), routerReport(bed)});
    const ExitStatus printed = print(json ? simulationJson(bed, curve, scaleModel) : reportText(report).substr(1));
    if (printed == ExitStatus::Done && curve.points.back().end == RunEnd::Stalled) {
        complain(stallText(curve.points.back()));
        return ExitStatus::CannotBuild;
    }
    return printed;
}

} // namespace

ExitStatus runSimulate(const SimulateArguments& arguments) {
    const auto load = loadOf(arguments);
    const auto setup = load ? setupOf(arguments, *load) : load.error();
    if (!setup) {
        return complain(setup.error());
    }
    const Planned planned = planAndReport(arguments, arguments.json);
    if (!planned.plan) {
        return planned.status;
    }
    const Plan& plan = *planned.plan;
    const auto fabric = arguments.fabric ? fabricNamed(plan.design(), arguments.fabric) : plan.design().mainFabric();
    if (!fabric) {
        return complain(fabric.error());
    }
    const auto bed = testbedOf(plan, *fabric, *setup);
    if (bed) {
        return simulate(*bed, *load, {}, arguments.json);
    }
    if (bed.error().code != FindingCode::TooLargeToSimulate) {
        return complain(bed.error().message);
    }
    const auto model = scaleModelOf(plan, *fabric, builtInCatalog());
    const auto smaller = model ? testbedOf(*model, FabricId(0), *setup) : Finding();
    if (!smaller && model) {
        return complain(
            Message::tr("%1 A smaller fabric would not help. Take fewer cycles, shorter delays or a lower load.")
                .with(bed.error().message));
    }
    if (!smaller) {
        return complain(Message::plain("%1 %2").with(bed.error().message, model.error()));
    }
    if (!arguments.smaller) {
        return complain(Message::tr("%1 With --smaller, one of the same shape with %2 endpoints is simulated.")
                            .with(bed.error().message, model->design().nodes()));
    }
    return simulate(*smaller, *load, {scaleModelReport(plan, *fabric, *model)}, arguments.json);
}

} // namespace fp::cli
