#include "app/cli/designs.h"
#include "core/report/change_report.h"
#include "core/search/comparison.h"

namespace fp::cli {

ExitStatus runChanges(const ChangesArguments& arguments) {
    constexpr Count cablesPrinted = 10;
    const bool alone = arguments.files.size() == 1;
    if (alone && !arguments.from && !arguments.to) {
        return complain(Message::tr("A change order has two sides. Give a second file, or name an option with --to."));
    }
    if (const auto problem = problemWithOutput(arguments.files, arguments.output)) {
        return complain(*problem);
    }
    const auto from = designIn(arguments.files.front(), arguments.from, alone);
    const auto to = from ? designIn(arguments.files.back(), arguments.to, alone) : from.error();
    if (!to) {
        return to.error();
    }
    if (const auto problem = problemWithCurrencies(std::array{*from, *to})) {
        return complain(*problem);
    }
    Changes changes{from->name, to->name};
    for (const auto& [side, shared] : {std::pair(&*from, &changes.from), std::pair(&*to, &changes.to)}) {
        auto plan = makePlan(side->design, builtInCatalog());
        if (!plan) {
            complain(Message::tr("%1 cannot be built: %2").with(side->name, plan.error().message));
            return ExitStatus::CannotBuild;
        }
        *shared = std::make_shared<const Plan>(std::move(*plan));
    }
    changes.order = changeOrderOf(*changes.from, *changes.to);
    if (arguments.output.empty()) {
        return print(arguments.json
                         ? changeJson(changes)
                         : reportText(changeReport(changes, cablesPrinted), changes.to->formatOptions()).substr(1));
    }
    if (!alone) {
        changes = withoutFileNames(std::move(changes));
    }
    const Status written = writeChangeWorkbook(changes, {.hidden = arguments.hidden}, arguments.output);
    return written ? ExitStatus::Done : complain(written.error());
}

} // namespace fp::cli
