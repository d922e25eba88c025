#include "app/cli/analysis_commands.h"
#include "core/export/json/analysis_json.h"
#include "core/report/bandwidth_report.h"

#include <iostream>

namespace fp::cli {

Result<UplinkGoal> goalOf(const GoalArguments& arguments) {
    return parseGoal(arguments.target, arguments.utilization, DecimalMark::Unknown);
}

ExitStatus runOversub(const OversubArguments& arguments) {
    const auto down = parsePorts(arguments.down);
    const auto up = parsePorts(arguments.up);
    if (!down || !up) {
        return complain(down ? Message::plain("--up: %1").with(up.error())
                             : Message::plain("--down: %1").with(down.error()));
    }
    const auto goal = goalOf(arguments.goal);
    if (!goal) {
        return complain(goal.error());
    }
    const UplinkQuestion question{*down, *up, arguments.planes, arguments.failed, *goal};
    const auto answer = answerTo(question);
    if (!answer) {
        return complain(answer.error());
    }
    std::cout << (arguments.json ? uplinkJson(*answer) : reportText({uplinkReport(question, *answer)}).substr(1));
    return std::cout.flush() ? ExitStatus::Done : complain(Message::tr("Cannot write to standard output."));
}

} // namespace fp::cli
