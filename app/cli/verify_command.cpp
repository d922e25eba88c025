#include "app/cli/check_commands.h"
#include "core/discovery/name_map_file.h"
#include "core/report/discovery_report.h"

namespace fp::cli {

ExitStatus runVerify(const VerifyArguments& arguments) {
    const Planned planned = planFile(arguments);
    printFindings(planned, arguments.design, false);
    if (!planned.plan) {
        return planned.status;
    }
    const Plan& plan = *planned.plan;
    const auto fabric = fabricNamed(plan.design(), arguments.fabric);
    const auto names = !fabric                   ? fabric.error()
                       : arguments.names.empty() ? NameMap()
                                                 : loadNameMap(arguments.names, plan);
    const auto dump = names ? loadDump(arguments.dump) : names.error();
    const auto checked = dump ? verify(plan, *fabric, *dump, *names) : dump.error();
    if (!checked) {
        return complain(checked.error());
    }
    const ExitStatus printed = print(
        arguments.json ? verificationJson(plan, *checked)
                       : reportText(verificationReport(plan, *checked, std::numeric_limits<Count>::max())).substr(1));
    return checked->clean() ? printed : ExitStatus::CannotBuild;
}

} // namespace fp::cli
