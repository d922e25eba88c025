#include "app/cli/arguments.h"
#include "app/cli/check_commands.h"
#include "app/cli/interrupts.h"
#include "core/export/json/json_values.h"
#include "core/export/tools/route_check.h"

#include <algorithm>

namespace fp::cli {

ExitStatus runRoute(const RouteArguments& arguments) {
    using namespace writing;
    const PlannedFile planned = planAndReport(arguments);
    if (!planned.plan) {
        return planned.status;
    }
    const auto fabric = fabricNamed(planned.design, arguments.fabric);
    if (!fabric) {
        return fail(fabric.error());
    }
    const RouteRequest request{
        .fabric = *fabric, .keep = arguments.keep, .output = outputRulesFor(arguments, arguments.overwrite)};
    const auto verdicts = checkRouting(*planned.plan, request, interruptible());
    if (!verdicts) {
        return fail(verdicts.error());
    }
    const bool routable =
        std::ranges::all_of(*verdicts, [](const RouteVerdict& verdict) { return verdict.problem.empty(); });
    const auto verdictJson = [](const RouteVerdict& verdict) {
        return object({{"name", verdict.subnet},
                       {"engine", verdict.engine},
                       {"nodes", verdict.nodes},
                       {"reached", verdict.reached},
                       {"problem", verdict.problem.empty() ? std::nullopt : std::optional(verdict.problem.render())}});
    };
    const ExitStatus printed =
        print(arguments.json ? jsonText(object({{"routable", routable}, {"subnets", list(*verdicts, verdictJson)}}))
                             : consoleText({routingSection(*verdicts)}));
    return routable ? printed : ExitStatus::Failed;
}

} // namespace fp::cli
