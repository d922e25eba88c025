#pragma once

#include "app/cli/commands.h"
#include "app/cli/rating_arguments.h"

namespace fp::cli {

using Words = std::vector<std::string>;

struct SearchArguments : InputArguments {
    std::optional<std::string> fabric;
    Words families;
    Words switches;
    Words speeds;
    Words ratios;
    Words placements;
    Words media;
    std::optional<std::string> protocol;
    std::optional<Count> growTo;
    RatingArguments rating;

    std::optional<std::string> budget;
    std::optional<std::string> worstRatio;
    std::optional<std::string> minBisection;
    std::optional<std::string> minThroughput;
    std::optional<std::string> maxHops;
    std::optional<std::string> power;
    std::optional<std::string> racks;
    bool noSinglePoint = false;

    std::string against = "delivered_gbps";
    std::optional<Count> adopt;
    std::string output;
    Count threads = 0;
    bool json = false;
};
ExitStatus runSearch(const SearchArguments& arguments);

/// Several files, or the options of one.
struct DesignsArguments {
    Words files;
    Words options;
    RatingArguments rating;
    bool json = false;
};
ExitStatus runCompare(const DesignsArguments& arguments);

struct ChangesArguments {
    Words files;
    std::optional<std::string> from;
    std::optional<std::string> to;
    std::string output;
    Hidden hidden = Hidden::Nothing;
    bool json = false;
};
ExitStatus runChanges(const ChangesArguments& arguments);

struct SweepArguments : DesignsArguments {
    std::string input;
    std::optional<std::string> from;
    std::optional<std::string> to;
    Count points = 21;
    Words values;
    std::string figure = "total_cost";
    std::string output = "/dev/stdout";
    CsvStyle csv;
};
ExitStatus runSweep(const SweepArguments& arguments);

} // namespace fp::cli
