#pragma once

#include "core/discovery/planned_subnet.h"
#include "core/io/output_rules.h"
#include "core/report/report.h"

#include <filesystem>

/// The routing check runs the real OpenSM on a plan in the ibsim simulator. It uses only local sockets, and never
/// opens a real NIC.
namespace fp {

/// The result of routing one subnet.
struct RouteVerdict {
    std::string subnet;
    std::string engine;
    Count nodes = 0; ///< This counts switch chips and NICs.
    Count reached = 0;
    /// It is empty if the engine routed the subnet without a fallback and reached every node.
    Message problem;
    /// If the real switches need a vendor's engine, this names it, and `engine` was only a substitute.
    std::string vendorEngine;
};

struct RouteRequest {
    FabricId fabric;            ///< If it is invalid, all InfiniBand fabrics are checked.
    std::filesystem::path keep; ///< If it is set, the logs and the routing tables are saved in this folder.
    OutputRules output;
};

/// Routes each subnet in turn, and blocks until its child processes have ended. A subnet that cannot be routed gets a
/// verdict with a problem. An error means that the check itself could not be completed.
Result<std::vector<RouteVerdict>> checkRouting(const Plan& plan, const RouteRequest& request,
                                               const JobContext& context = {});

/// Presents the verdicts as a table with one row per subnet.
ReportSection routingSection(std::span<const RouteVerdict> verdicts);

} // namespace fp
