#pragma once

#include "core/analysis/rated_throughput.h"

namespace fp::cli {

struct RatingArguments {
    std::string traffic = worstPatternChoice().id;
    std::string routing = hardwareRoutingChoice().id;
};

std::vector<std::string> ratedTrafficIds();
std::vector<std::string> ratedRoutingIds();

/// `trafficFlag` is named if the pattern is unknown.
Result<RatingBasis> basisOf(const RatingArguments& arguments, const char* trafficFlag = "--traffic");

} // namespace fp::cli
