#include "app/cli/analysis_commands.h"
#include "app/cli/arguments.h"
#include "core/analysis/uplinks.h"
#include "core/export/json/analysis_json.h"
#include "core/report/bandwidth_report.h"

namespace fp::cli {

ExitStatus runOversub(const OversubArguments& arguments) {
    const auto down = parsePorts(arguments.down);
    if (!down) {
        return fail(flagError("--down", down.error()));
    }
    const auto up = parsePorts(arguments.up);
    if (!up) {
        return fail(flagError("--up", up.error()));
    }
    const auto goal = parseUplinkGoal(arguments.goal.target, arguments.goal.utilization, DecimalMark::Unknown);
    if (!goal) {
        return fail(goal.error());
    }
    const UplinkInputs inputs{
        .down = *down, .up = *up, .planes = arguments.planes, .failed = arguments.failed, .goal = *goal};
    const auto result = calculateUplinks(inputs);
    if (!result) {
        return fail(result.error());
    }
    return print(arguments.json ? uplinkJson(*result) : consoleText({uplinkReport(inputs, *result)}));
}

} // namespace fp::cli
