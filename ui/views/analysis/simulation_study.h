#pragma once

#include "core/design/options.h"
#include "core/simulation/setup.h"
#include "ui/views/analysis/analysis_page.h"

namespace fp::ui {

/// One curve for each design and routing.
struct SimulationStudy {
    Subject subject;
    std::vector<NamedDesign> options; ///< Empty for the subject alone.
    std::vector<std::optional<RoutingRule>> routings;
    SimulationSetup setup;
    bool smaller = false; ///< Scale models stand in for plans that are too large.
};

/// `interim` gets the page before the first run and after each point, from any thread.
PageContent carryOut(const SimulationStudy& study, const JobContext& context,
                     const std::function<void(PageContent)>& interim);

} // namespace fp::ui
