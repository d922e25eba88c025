#pragma once

#include "core/analysis/tiers.h"
#include "core/analysis/waiting.h"
#include "core/report/report.h"

namespace fp {

/// Reports a fabric's oversubscription tier by tier, the uplinks that it needs to meet `goal`, and the workloads that
/// it suits.
Report tierReport(const Plan& plan, FabricId fabric, const Oversubscription& ratios, const UplinkGoal& goal);

/// Reports the result of the uplink calculator, which needs no plan.
ReportSection uplinkReport(const UplinkInputs& question, const UplinkResult& answer);

/// Compares the savings of each oversubscription ratio with the accelerator time that it wastes. The first option is
/// the baseline.
ReportSection ratioReport(std::span<const RatioOption> options, Count accelerators, const WaitingAssumptions& terms,
                          const RatingBasis& basis);

} // namespace fp
