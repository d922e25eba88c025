#include "app/cli/designs.h"
#include "core/editing/saved_design.h"
#include "core/io/files.h"

#include <iostream>

namespace fp::cli {

ExitStatus runSave(const SaveArguments& arguments) {
    // A design may be saved over itself.
    if (const auto problem = problemWithOutput({arguments.prices.file}, arguments.output)) {
        return complain(*problem);
    }
    Planned planned = planFile(arguments);
    printFindings(planned, arguments.design, false);
    if (!planned.plan) {
        return planned.status;
    }
    if (arguments.updateCatalog) {
        const CatalogUpdate update = catalogUpdate(planned.design, builtInCatalog());
        const auto plan = makePlan(update.design, builtInCatalog());
        if (!plan) {
            std::cerr << describe(plan.error(), arguments.design) << '\n';
            return ExitStatus::CannotBuild;
        }
        for (const Message& line : describeUpdate(update, *planned.plan, *plan)) {
            std::cerr << line.render(plan->formatOptions()) << '\n';
        }
        planned.design = update.design;
    }
    const Status written = writeFile(arguments.output, archivedText(planned.design, builtInCatalog()));
    return written ? ExitStatus::Done : complain(written.error());
}

} // namespace fp::cli
