#pragma once

#include "core/analysis/analysis.h"
#include "core/report/report.h"

namespace fp {

/// Compares a fabric before and after the given failures. The rows that change are emphasized.
ReportSection conditionReport(const Plan& plan, const Failures& failures, const FabricCondition& before,
                              const FabricCondition& after);

/// Lists the worst single failure of each kind of switch and link.
ReportSection worstFailureReport(const Plan& plan, const WorstFailures& worst);

/// Lists the switches and links whose failure alone disconnects nodes.
ReportSection singlePointReport(const Plan& plan, const SinglePoints& points);

/// Tabulates the throughput as a growing share of the links fails.
ReportSection failureCurveReport(std::span<const FailurePoint> curve);

} // namespace fp
