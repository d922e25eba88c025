#pragma once

#include "core/search/comparison.h"

namespace fp {

/// Returns a comparison as JSON. An option that cannot be built has an `error` in place of its figures.
std::string comparisonJson(std::span<const ComparedOption> options, const RatingBasis& basis);

} // namespace fp
