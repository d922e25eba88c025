#pragma once

#include "core/plan/plan.h"

/// What a ratio means for a kind of traffic. These are planners' rules of thumb.
namespace fp {

enum class Suitability : std::uint8_t { Suits, Marginal, Unsuited };
template <>
std::span<const Choice> choices<Suitability>();

Suitability suitabilityOf(Workload workload, double ratio);
/// The thinnest ratio that suits it.
Ratio ratioFor(Workload workload);
Message readingOf(double ratio);

/// False only where a fabric's ratio is worse than marginal for the workload that it states.
bool suitsItsWorkload(const Plan& plan, FabricId fabric);

/// Where a fabric's ratio does not suit the workload that it states.
std::optional<Finding> workloadFinding(const Plan& plan, FabricId fabric);

} // namespace fp
