#include "app/cli/arguments.h"
#include "app/cli/search_commands.h"
#include "core/editing/saved_design.h"
#include "core/export/json/search_json.h"
#include "core/io/files.h"
#include "core/report/search_report.h"

#include <algorithm>

namespace fp::cli {
namespace {

// Each of the next three functions replaces a list of the search space with the typed values, if there are any.

std::optional<Message> readIds(std::string_view flag, const std::vector<std::string>& typed,
                               const std::vector<std::string>& known, std::vector<std::string>& ids) {
    if (!typed.empty()) {
        ids.clear();
    }
    for (const std::string& text : typed) {
        const auto found = std::ranges::find_if(known, [&](const std::string& id) { return sameKeyword(id, text); });
        if (found == known.end()) {
            return flagError(flag, notOneOf(text, known));
        }
        ids.push_back(*found);
    }
    return std::nullopt;
}

template <class Enum>
std::optional<Message> readChoices(std::string_view flag, const std::vector<std::string>& typed,
                                   std::vector<Enum>& values) {
    if (!typed.empty()) {
        values.clear();
    }
    for (const std::string& text : typed) {
        Enum value{};
        if (auto error = readChoice(flag, text, value)) {
            return error;
        }
        values.push_back(value);
    }
    return std::nullopt;
}

std::optional<Message> readRatios(const std::vector<std::string>& typed, std::vector<Ratio>& ratios) {
    if (!typed.empty()) {
        ratios.clear();
    }
    for (const std::string& text : typed) {
        const auto ratio = parseRatio(text, DecimalMark::Point);
        if (!ratio) {
            return flagError("--ratios", ratio.error());
        }
        ratios.push_back(*ratio);
    }
    return std::nullopt;
}

/// Keeps only the speeds of the protocol that --protocol names. Without --speeds, it chooses from the InfiniBand speed
/// and the Ethernet speed that are nearest to the design's.
std::optional<Message> applyProtocol(const SearchArguments& arguments, const Plan& plan, SearchSpace& space) {
    if (!arguments.protocol) {
        return std::nullopt;
    }
    const std::optional<Protocol> protocol = enumFromId<Protocol>(*arguments.protocol);
    if (!protocol && !sameKeyword(*arguments.protocol, "either")) {
        const std::vector<std::string> known = {"infiniband", "ethernet", "either"};
        return flagError("--protocol", notOneOf(*arguments.protocol, known));
    }
    if (arguments.speeds.empty()) {
        space.speeds = {nearestSpeedOfProtocol(plan.sizing, space.fabric, Protocol::InfiniBand),
                        nearestSpeedOfProtocol(plan.sizing, space.fabric, Protocol::Ethernet)};
    }
    if (protocol) {
        std::erase_if(space.speeds,
                      [&](const std::string& id) { return plan.catalog().findSpeed(id)->protocol != *protocol; });
    }
    if (space.speeds.empty()) {
        return Message::tr("None of the speeds in --speeds belongs to the protocol %1. Change --speeds or --protocol.")
            .with(inQuotes(*arguments.protocol));
    }
    return std::nullopt;
}

Result<SearchSpace> searchSpaceOf(const SearchArguments& arguments, const Plan& plan) {
    const auto fabric = namedOrMainFabric(plan.design(), arguments.fabric);
    if (!fabric) {
        return fabric.error();
    }
    SearchSpace space = defaultSearchSpace(plan.sizing, *fabric);
    space.finalNodes = arguments.finalNodes;
    if (const auto error =
            firstError({readIds("--families", arguments.families, idsOf(families()), space.families),
                        readIds("--switches", arguments.switches, idsOf(switchChoices(plan.catalog())), space.switches),
                        readIds("--speeds", arguments.speeds, idsOf(plan.catalog().speeds), space.speeds),
                        readRatios(arguments.ratios, space.ratios),
                        readChoices("--placements", arguments.placements, space.placements),
                        readChoices("--media", arguments.media, space.media)})) {
        return *error;
    }
    if (const auto error = applyProtocol(arguments, plan, space)) {
        return *error;
    }
    return space;
}

Result<Limits> limitsOf(const SearchArguments& arguments, const Plan& plan) {
    struct LimitFlag {
        const char* flag;
        Figure figure;
        std::optional<std::string> typed;
    };
    const std::vector<LimitFlag> flags = {{"--budget", Figure::Cost, arguments.budget},
                                          {"--worst-ratio", Figure::Ratio, arguments.maxRatio},
                                          {"--least-bisection", Figure::Bisection, arguments.minBisection},
                                          {"--least-throughput", Figure::Throughput, arguments.minThroughput},
                                          {"--most-hops", Figure::MaxHops, arguments.maxHops},
                                          {"--power", Figure::FabricPower, arguments.maxPower},
                                          {"--racks", Figure::Racks, arguments.maxRacks}};
    Limits limits;
    for (const auto& [flag, figure, typed] : flags) {
        if (!typed) {
            continue;
        }
        const auto limit = parseLimit(figure, *typed, DecimalMark::Unknown, plan.currency());
        if (!limit) {
            return flagError(flag, limit.error());
        }
        limits[figure] = *limit;
    }
    if (arguments.noSinglePoint) {
        limits[Figure::SinglePoints] = 0.0;
    }
    return limits;
}

/// Saves the design at `position` on the Pareto front, counted from 1.
Status adopt(const SearchOutcome& outcome, Count position, const std::string& output) {
    const std::vector<Count> front = outcome.front();
    if (position < 1 || position > std::ssize(front)) {
        return flagError("--adopt", Message::tr("The search found %2 {2:design|designs}, so there is no design %1.")
                                        .with(position, front.size()));
    }
    const Candidate& candidate = outcome.result.candidates[front[position - 1]];
    const Design design = edited(outcome.plan.design(), candidate.edits);
    return writeFile(output, archivedText(design, builtInCatalog()));
}

ExitStatus printOutcome(const SearchOutcome& outcome, bool json) {
    const Plan& plan = outcome.plan;
    const std::vector<Saving> ways = waysToSave(plan, outcome.basis);
    if (json) {
        return print(searchJson(outcome, ways));
    }
    return print(consoleText({frontSection(outcome), savingsSection(plan, ways, outcome.basis)}, plan.formatOptions()));
}

} // namespace

ExitStatus runSearch(const SearchArguments& arguments) {
    if (const auto error = overwriteError(arguments.files(), arguments.output)) {
        return fail(*error);
    }
    const PlannedFile planned = planAndReport(arguments);
    if (!planned.plan) {
        return finishWithoutPlan(planned, arguments.json);
    }
    const Plan& plan = *planned.plan;
    Figure against = Figure::Delivered;
    if (const auto error = readChoice("--against", arguments.against, against)) {
        return fail(*error);
    }
    const auto basis = ratingBasisOf(arguments.rating);
    if (!basis) {
        return fail(basis.error());
    }
    const auto limits = limitsOf(arguments, plan);
    if (!limits) {
        return fail(limits.error());
    }
    const auto space = searchSpaceOf(arguments, plan);
    if (!space) {
        return fail(space.error());
    }
    const auto result = search(plan, {.space = *space, .basis = *basis, .threads = arguments.threads});
    if (!result) {
        return fail(result.error());
    }

    const bool grows = plan.growth || space->finalNodes;
    const SearchOutcome outcome{.plan = plan,
                                .fabric = space->fabric,
                                .result = *result,
                                .limits = *limits,
                                .x = grows ? Figure::FinalSizeCost : Figure::Cost,
                                .y = against,
                                .basis = *basis};
    const ExitStatus printed = printOutcome(outcome, arguments.json);
    if (outcome.front().empty()) {
        return ExitStatus::Failed;
    }
    if (arguments.adopt) {
        if (const Status adopted = adopt(outcome, *arguments.adopt, arguments.output); !adopted) {
            return fail(adopted.error());
        }
    }
    return printed;
}

} // namespace fp::cli
