#pragma once

#include "core/analysis/tiers.h"
#include "core/analysis/waiting.h"
#include "core/report/report.h"

namespace fp {

/// The ratios tier by tier, the uplinks that a target takes, and what the ratio suits.
Report tierReport(const Plan& plan, FabricId fabric, const Oversubscription& ratios, const UplinkGoal& goal);

ReportSection uplinkReport(const UplinkQuestion& question, const UplinkAnswer& answer);

ReportSection ratioReport(std::span<const RatioOption> options, Count accelerators, const WaitingTerms& terms,
                          const RatingBasis& basis);

} // namespace fp
