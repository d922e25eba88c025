#pragma once

#include "core/analysis/analysis.h"
#include "core/report/report.h"

namespace fp {

Report structureReport(const Network& network, const Structure& structure);
ReportSection latencyReport(const Network& network, const Latency& latency, Count messageBytes);
ReportSection throughputReport(const Network& network, const Scenario& scenario, const Throughput& throughput);
ReportSection collectiveReport(const CollectiveModel& model);
ReportSection conditionReport(const Plan& plan, const Failures& failures, const Condition& before,
                              const Condition& after);
ReportSection worstFailureReport(const Plan& plan, const WorstFailures& worst);
ReportSection singlePointReport(const Plan& plan, const SinglePoints& points);

/// All of them, and the bandwidth.
Report fullReport(const Analysis& analysis);

/// "compute-leaf01:33 – compute-spine01:1"
std::string linkName(const Plan& plan, LinkId link);

} // namespace fp
