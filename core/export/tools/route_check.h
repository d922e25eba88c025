#pragma once

#include "core/discovery/planned_subnet.h"
#include "core/io/output_rules.h"
#include "core/report/report.h"

#include <filesystem>

/// Routes a plan with the real OpenSM in the simulator ibsim, on local sockets. It never opens an adapter.
namespace fp::ui {

struct RouteVerdict {
    std::string subnet;
    std::string engine;
    Count nodes = 0; ///< Chips and adapters.
    Count reached = 0;
    Message problem;          ///< Empty if the engine took it, with no fallback, and reached every node.
    std::string vendorEngine; ///< Set where the real switches need this engine, for which `engine` only stood in.
};

struct RouteRequest {
    FabricId fabric;            ///< Not valid for all that are InfiniBand.
    std::filesystem::path keep; ///< A folder for the logs and the routing tables, if they are wanted.
    OutputRules output;
};

/// It blocks, and has ended its processes when it returns. An error means that nothing could be checked.
Result<std::vector<RouteVerdict>> checkRouting(const Plan& plan, const RouteRequest& request,
                                               const JobContext& context = {});

ReportSection routingSection(std::span<const RouteVerdict> verdicts);

} // namespace fp::ui
