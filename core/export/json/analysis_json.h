#pragma once

#include "core/analysis/analysis.h"

namespace fp {

/// Returns the analysis of each fabric as JSON.
std::string analysisJson(std::span<const Analysis> fabrics);

/// Returns the result of the uplink calculator as JSON.
std::string uplinkJson(const UplinkResult& answer);

} // namespace fp
