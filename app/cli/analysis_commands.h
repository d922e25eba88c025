#pragma once

#include "app/cli/planning.h"
#include "app/cli/rating_arguments.h"
#include "core/simulation/setup.h"

/// These commands calculate or simulate the performance of a fabric.
namespace fp::cli {

/// These are the inputs for counting the extra uplinks of a leaf, as they were typed.
struct UplinkGoalArguments {
    std::string target = "1";
    std::string utilization = "0.8";
};

struct OversubArguments {
    std::string down;
    std::string up;
    Count planes = 1;
    Count failed = 0;
    UplinkGoalArguments goal;
    bool json = false;
};
ExitStatus runOversub(const OversubArguments& arguments);

struct AnalyzeArguments : InputArguments {
    std::optional<std::string> fabric;
    std::string traffic = "uniform";
    std::string routing = "minimal";
    Count flows = 1;
    std::uint64_t seed = 1;
    UplinkGoalArguments goal;
    Count messageBytes = 4096;
    std::optional<Count> jobNodes;
    bool scattered = false;

    std::vector<std::string> failed; ///< Each entry is a switch's name or a link's number.
    std::vector<Count> failedPlanes; ///< Planes are counted from 1.
    Count failedLinks = 0;
    Count failedSpines = 0;
    Count failedLeaves = 0;
    bool failureCurve = false;

    std::optional<std::string> hourPrice; ///< If it is set, other oversubscription ratios are compared.
    std::string communicating = "0.2";
    std::string years = "3";
    RatingArguments ratiosRating;
    bool json = false;
};
ExitStatus runAnalyze(const AnalyzeArguments& arguments);

struct SimulateArguments : InputArguments {
    std::optional<std::string> fabric;
    std::optional<std::string> load; ///< If it is unset, the whole load-latency curve is simulated.
    std::string traffic = "uniform";
    std::optional<std::string> routing;
    std::string switching = "wormhole";
    std::optional<Count> virtualChannels;
    std::optional<Count> bufferFlits;
    Count packetFlits = RouterModel().packetFlits;
    Count routerCycles = RouterModel().delay.steps();
    std::optional<Count> linkCycles;
    std::optional<Count> warmUpCycles;
    std::optional<Count> measuredCycles;
    std::uint64_t seed = 1;
    bool allowScaleModel = false;
    bool json = false;
};
ExitStatus runSimulate(const SimulateArguments& arguments);

} // namespace fp::cli
