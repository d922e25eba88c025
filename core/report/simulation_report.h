#pragma once

#include "core/report/report.h"
#include "core/simulation/load_curve.h"

namespace fp {

/// Returns the warnings to show before a run: a routing that can deadlock, and settings that would distort the result.
std::vector<Message> warningsOf(const Testbed& bed);

/// Says whether the routing can deadlock. If it can, the report's row selects one link for each step of the cycle.
ReportSection deadlockReport(const Testbed& bed);

/// Tabulates the accepted load and the latency for each offered load.
ReportSection loadReport(const Testbed& bed, const LoadCurve& curve);

/// Lists the traffic, the routing and the router model that are simulated.
ReportSection routerReport(const Testbed& bed);

/// Compares a fabric of the plan `whole` with the smaller `model` that is simulated in its place.
ReportSection scaleModelReport(const Plan& whole, FabricId fabric, const Plan& model);

/// Describes a run that ended in a deadlock.
Message deadlockedRunText(const LoadPoint& point);

} // namespace fp
