#pragma once

#include "core/report/search_report.h"

namespace fp {

/// Returns a search as JSON: the designs on the Pareto front, the limits to relax if there are none, the designs
/// that were rejected, and the ways to save.
std::string searchJson(const SearchOutcome& outcome, std::span<const Saving> savings);

} // namespace fp
