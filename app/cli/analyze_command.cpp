#include "app/cli/analysis_commands.h"
#include "core/export/json/analysis_json.h"
#include "core/plan/names.h"
#include "core/report/performance_report.h"
#include "core/support/limits.h"

#include <iostream>

namespace fp::cli {
namespace {

Result<AnalysisRequest> requestOf(const AnalyzeArguments& arguments, const Plan& plan) {
    AnalysisRequest request{.messageBytes = arguments.messageBytes,
                            .job = {arguments.jobNodes, arguments.scattered},
                            .curve = arguments.curve};
    const auto scenario = scenarioOf(arguments.scenario);
    if (!scenario) {
        return scenario.error();
    }
    request.scenario = {scenario->pattern,
                        {scenario->routing.rule, arguments.flows, static_cast<Seed>(arguments.seed)}};
    const auto goal = goalOf(arguments.goal);
    if (!goal) {
        return goal.error();
    }
    request.goal = *goal;
    if (arguments.messageBytes < 1 || arguments.messageBytes > largestMessage) {
        return Message::tr("--message-bytes: %1 is not from 1 to %2.").with(arguments.messageBytes, largestMessage);
    }
    if (arguments.hourPrice) {
        const auto terms = parseTerms(*arguments.hourPrice, arguments.communicating, arguments.years,
                                      DecimalMark::Unknown, plan.currency());
        if (!terms) {
            return terms.error();
        }
        request.waiting = *terms;
        const auto basis = basisOf(arguments.ratios, "--ratios-traffic");
        if (!basis) {
            return basis.error();
        }
        request.ratedBy = *basis;
    }
    return request;
}

/// A switch goes by its name in devices-csv, and a link by its number in links-csv.
Result<Failures> namedFailures(const AnalyzeArguments& arguments, const Plan& plan) {
    Failures failures;
    for (const std::string& typed : arguments.failed) {
        const std::size_t before = failures.switches.size();
        for (const DeviceId id : plan.wiring.devices.idsFrom(DeviceId(plan.design().nodes()))) {
            if (isSwitch(plan.wiring.devices[id].role) && deviceName(plan, id) == typed) {
                failures.switches.push_back(id);
            }
        }
        if (const auto number = parseCount(typed, DecimalMark::Unknown);
            number && *number >= 1 && *number <= plan.wiring.links.size()) {
            failures.links.emplace_back(*number - 1);
        } else if (failures.switches.size() == before) {
            return Message::tr("--fail: %1 is neither a switch's name in devices-csv nor a link's number in links-csv.")
                .with(inQuotes(typed));
        }
    }
    return failures;
}

Result<Failures> failuresIn(const AnalyzeArguments& arguments, const Plan& plan, FabricId fabric, Failures named) {
    std::erase_if(named.switches, [&](DeviceId id) { return plan.wiring.devices[id].fabric != fabric; });
    std::erase_if(named.links, [&](LinkId id) { return plan.wiring.links[id].fabric != fabric; });
    if (!arguments.fabric && fabric != plan.design().mainFabric()) {
        return named;
    }
    for (const Count plane : arguments.failedPlanes) {
        if (plane < 1 || plane > plan.sizing.fabrics[fabric].planes) {
            return Message::tr("--fail-plane: the fabric %1 has no plane %2, only %3.")
                .with(inQuotes(plan.design().fabrics[fabric].name), plane, plan.sizing.fabrics[fabric].planes);
        }
        named.planes.push_back(plane - 1);
    }
    return withRandomFailures(plan, fabric, std::move(named),
                              {arguments.failedLinks, arguments.failedSpines, arguments.failedLeaves},
                              static_cast<Seed>(arguments.seed));
}

Result<std::vector<Analysis>> analyzeAll(const AnalyzeArguments& arguments, const Plan& plan) {
    auto request = requestOf(arguments, plan);
    const auto named = request ? namedFailures(arguments, plan) : request.error();
    if (!named) {
        return named.error();
    }
    std::vector<Analysis> all;
    std::vector<std::string> names;
    for (const FabricId fabric : plan.sizing.fabrics.ids()) {
        if (const std::string& name = names.emplace_back(plan.design().fabrics[fabric].name);
            !sameKeyword(arguments.fabric.value_or(name), name)) {
            continue;
        }
        const auto failures = failuresIn(arguments, plan, fabric, *named);
        if (!failures) {
            return failures.error();
        }
        request->failures = *failures;
        auto analysis = analyze(plan, fabric, *request, builtInCatalog());
        if (!analysis) {
            return analysis.error();
        }
        all.push_back(std::move(*analysis));
    }
    if (all.empty()) {
        return Message::plain("--fabric: %1").with(notOneOf(*arguments.fabric, names));
    }
    return all;
}

} // namespace

ExitStatus runAnalyze(const AnalyzeArguments& arguments) {
    const Planned planned = planAndReport(arguments, arguments.json);
    if (!planned.plan) {
        return planned.status;
    }
    const auto all = analyzeAll(arguments, *planned.plan);
    if (!all) {
        return complain(all.error());
    }
    std::cout << (arguments.json ? analysisJson(*all) : "");
    for (const Analysis& analysis : arguments.json ? std::span<const Analysis>() : *all) {
        const FabricId fabric = analysis.network.fabric;
        std::cout << (&analysis == all->data() ? "" : "\n") << "Fabric " << planned.plan->design().fabrics[fabric].name
                  << ": " << planned.plan->sizing.fabrics[fabric].facts().title.render() << '\n'
                  << reportText(fullReport(analysis), planned.plan->formatOptions());
    }
    return std::cout.flush() ? ExitStatus::Done : complain(Message::tr("Cannot write to standard output."));
}

} // namespace fp::cli
