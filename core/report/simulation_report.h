#pragma once

#include "core/report/report.h"
#include "core/simulation/load_curve.h"

namespace fp {

/// Whether the routing can deadlock, and what else would mislead, to be said before a run.
std::vector<Message> warningsOf(const Testbed& bed);

/// One link of each step of the cycle.
ReportSection deadlockReport(const Testbed& bed);
ReportSection loadReport(const Testbed& bed, const LoadCurve& curve);
ReportSection routerReport(const Testbed& bed);
ReportSection scaleModelReport(const Plan& whole, FabricId fabric, const Plan& model);

Message stallText(const LoadPoint& point);

} // namespace fp
