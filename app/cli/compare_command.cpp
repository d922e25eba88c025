#include "app/cli/designs.h"
#include "core/report/comparison_table.h"

namespace fp::cli {

ExitStatus runCompare(const DesignsArguments& arguments) {
    const auto basis = basisOf(arguments.rating);
    const auto designs = basis ? designsOf(arguments) : complain(basis.error());
    if (!designs) {
        return designs.error();
    }
    const std::vector<ComparedOption> options = compare(*designs, builtInCatalog(), *basis);
    const FormatOptions formatOptions{.currency = designs->front().design.quote.currency};
    ExitStatus status =
        print(arguments.json ? comparisonJson(options, *basis) : comparisonText(options, *basis, formatOptions));
    for (const ComparedOption& option : options) {
        if (!option.plan) {
            complain(Message::tr("%1 cannot be built: %2").with(option.name, option.problem));
            status = ExitStatus::CannotBuild;
        }
    }
    return status;
}

} // namespace fp::cli
