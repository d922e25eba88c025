#pragma once

#include "core/analysis/analysis.h"
#include "core/report/failure_report.h"
#include "core/report/hardware_names.h"
#include "core/report/report.h"

namespace fp {

/// Reports hop counts, path diversity and the bisection, and for a dragonfly the paths between groups.
Report structureReport(const Network& network, const Structure& structure);

/// Reports the latency of one message in an otherwise idle fabric, for each switching mode.
ReportSection latencyReport(const Network& network, const Latency& latency, Count messageBytes);

/// Reports the throughput of one traffic pattern and routing, with the links that limit it.
ReportSection throughputReport(const Network& network, const Scenario& scenario, const Throughput& throughput);

/// Reports the estimated time and bus bandwidth of each collective operation.
ReportSection collectiveReport(const CollectiveModel& model);

/// Returns all the reports above, together with those on oversubscription and failures.
Report fullReport(const Analysis& analysis);

} // namespace fp
