#include "app/cli/commands.h"
#include "core/report/plan_report.h"

#include <iostream>

namespace fp::cli {

ExitStatus runPlan(const PlanArguments& arguments) {
    const Planned planned = planFile(arguments);
    if (arguments.json) {
        std::cout << (planned.plan
                          ? planJson(*planned.plan, planned.findings, planned.prices ? &*planned.prices : nullptr)
                          : errorJson(planned.findings));
    } else if (planned.plan) {
        std::cout << planText(*planned.plan);
    }
    if (!std::cout.flush()) {
        return complain(Message::tr("Cannot write to standard output."));
    }
    printFindings(planned, arguments.design, !arguments.json);
    return planned.status;
}

} // namespace fp::cli
