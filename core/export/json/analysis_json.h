#pragma once

#include "core/analysis/analysis.h"

namespace fp {

std::string analysisJson(std::span<const Analysis> fabrics);
std::string uplinkJson(const UplinkAnswer& answer);

} // namespace fp
