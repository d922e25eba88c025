#pragma once

#include "core/design/options.h"
#include "core/simulation/setup.h"
#include "ui/views/analysis/analysis_page.h"

namespace fp::ui {

/// Describes a set of simulations, which produce one latency curve per design and routing.
struct SimulationStudy {
    AnalysisSubject subject;
    std::vector<NamedDesign> options;                 ///< If this is empty, only the subject is simulated.
    std::vector<std::optional<RoutingRule>> routings; ///< An unset routing means the topology's default.
    SimulationSetup setup;
    bool useScaleModels = false; ///< A plan that is too large to simulate is replaced by a scale model.
};

/// Runs the simulations and returns the page's content. `interim` receives the content before the first run and after
/// each point, and may be called from any thread.
PageContent runStudy(const SimulationStudy& study, const JobContext& context,
                     const std::function<void(PageContent)>& interim);

} // namespace fp::ui
