#include "app/cli/check_commands.h"
#include "app/cli/surroundings.h"
#include "core/export/json/json_values.h"
#include "core/export/tools/route_check.h"

#include <algorithm>

namespace fp::cli {

ExitStatus runRoute(const RouteArguments& arguments) {
    using namespace writing;
    const Planned planned = planFile(arguments);
    printFindings(planned, arguments.design, false);
    if (!planned.plan) {
        return planned.status;
    }
    const auto fabric = fabricNamed(planned.design, arguments.fabric);
    if (!fabric) {
        return complain(fabric.error());
    }
    const ui::RouteRequest request{
        .fabric = *fabric, .keep = arguments.keep, .output = outputRulesFor(arguments, arguments.overwrite)};
    const auto verdicts = ui::checkRouting(*planned.plan, request, interruptible());
    if (!verdicts) {
        return complain(verdicts.error());
    }
    const bool routable =
        std::ranges::all_of(*verdicts, [](const ui::RouteVerdict& verdict) { return verdict.problem.empty(); });
    const auto verdictJson = [](const ui::RouteVerdict& verdict) {
        return object({{"name", verdict.subnet},
                       {"engine", verdict.engine},
                       {"nodes", verdict.nodes},
                       {"reached", verdict.reached},
                       {"problem", verdict.problem.empty() ? std::nullopt : std::optional(verdict.problem.render())}});
    };
    const ExitStatus printed =
        print(arguments.json ? jsonText(object({{"routable", routable}, {"subnets", list(*verdicts, verdictJson)}}))
                             : reportText({ui::routingSection(*verdicts)}).substr(1));
    return routable ? printed : ExitStatus::CannotBuild;
}

} // namespace fp::cli
