#pragma once

#include "core/analysis/rated_throughput.h"

namespace fp::cli {

/// These are the traffic pattern and the routing under which designs are rated, as they were typed.
struct RatingArguments {
    std::string traffic = worstPatternChoice().id;
    std::string routing = hardwareRoutingChoice().id;
};

/// These functions return the accepted values, starting with the default.
std::vector<std::string> ratedTrafficIds();
std::vector<std::string> ratedRoutingIds();

/// Returns an error if the pattern or the routing is unknown. An error about the pattern names `trafficFlag`.
Result<RatingBasis> ratingBasisOf(const RatingArguments& arguments, std::string_view trafficFlag = "--traffic");

} // namespace fp::cli
