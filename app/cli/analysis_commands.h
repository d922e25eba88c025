#pragma once

#include "app/cli/commands.h"
#include "app/cli/rating_arguments.h"
#include "core/analysis/uplinks.h"

namespace fp::cli {

struct GoalArguments {
    std::string target = "1";
    std::string utilization = "0.8";
};
Result<UplinkGoal> goalOf(const GoalArguments& arguments);

struct OversubArguments {
    std::string down;
    std::string up;
    Count planes = 1;
    Count failed = 0;
    GoalArguments goal;
    bool json = false;
};
ExitStatus runOversub(const OversubArguments& arguments);

struct AnalyzeArguments : InputArguments {
    std::optional<std::string> fabric;
    ScenarioArguments scenario;
    Count flows = 1;
    std::uint64_t seed = 1;
    GoalArguments goal;
    Count messageBytes = 4096;
    std::optional<Count> jobNodes;
    bool scattered = false;
    std::vector<std::string> failed;
    std::vector<Count> failedPlanes;
    Count failedLinks = 0;
    Count failedSpines = 0;
    Count failedLeaves = 0;
    bool curve = false;
    std::optional<std::string> hourPrice;
    std::string communicating = "0.2";
    std::string years = "3";
    RatingArguments ratios;
    bool json = false;
};
ExitStatus runAnalyze(const AnalyzeArguments& arguments);

} // namespace fp::cli
