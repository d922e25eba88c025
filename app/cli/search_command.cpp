#include "app/cli/designs.h"
#include "app/cli/search_commands.h"
#include "core/editing/saved_design.h"
#include "core/io/files.h"
#include "core/report/search_report.h"
#include "core/support/lookup.h"

#include <algorithm>
#include <iostream>

namespace fp::cli {
namespace {

/// Leaves `ids` as they are if nothing was typed.
std::optional<Message> readIds(const char* flag, const Words& typed, const Words& known, Words& ids) {
    ids.resize(typed.empty() ? ids.size() : 0);
    for (const std::string& word : typed) {
        const auto found = std::ranges::find_if(known, [&](const std::string& id) { return sameKeyword(id, word); });
        if (found == known.end()) {
            return Message::plain("%1: %2").with(flag, notOneOf(word, known));
        }
        ids.push_back(*found);
    }
    return std::nullopt;
}

template <class Enum>
std::optional<Message> readChoices(const char* flag, const Words& typed, std::vector<Enum>& values) {
    values.resize(typed.empty() ? values.size() : 0);
    for (const std::string& word : typed) {
        if (auto problem = readChoice(flag, word, values.emplace_back())) {
            return problem;
        }
    }
    return std::nullopt;
}

std::optional<Message> readRatios(const Words& typed, std::vector<Ratio>& ratios) {
    ratios.resize(typed.empty() ? ratios.size() : 0);
    for (const std::string& word : typed) {
        const auto ratio = parseRatio(word, DecimalMark::Point);
        if (!ratio) {
            return Message::plain("--ratios: %1").with(ratio.error());
        }
        ratios.push_back(*ratio);
    }
    return std::nullopt;
}

std::optional<Message> readProtocol(const SearchArguments& arguments, const Plan& plan, SearchSpace& space) {
    if (!arguments.protocol) {
        return std::nullopt;
    }
    const auto only = enumFromId<Protocol>(*arguments.protocol);
    if (!only && !sameKeyword(*arguments.protocol, "either")) {
        return Message::plain("--protocol: %1")
            .with(notOneOf(*arguments.protocol, Words{"infiniband", "ethernet", "either"}));
    }
    if (arguments.speeds.empty()) {
        space.speeds = {speedLike(plan.sizing, space.fabric, Protocol::InfiniBand),
                        speedLike(plan.sizing, space.fabric, Protocol::Ethernet)};
    }
    std::erase_if(space.speeds, [&](const std::string& id) {
        return only && findById(plan.catalog().speeds, id)->protocol != *only;
    });
    return space.speeds.empty() ? std::optional(Message::tr("None of --speeds is of the --protocol.")) : std::nullopt;
}

Result<SearchSpace> spaceOf(const SearchArguments& arguments, const Plan& plan) {
    const auto fabric = fabricNamed(plan.design(), arguments.fabric);
    if (!fabric) {
        return fabric.error();
    }
    SearchSpace space = usualSpace(plan.sizing, fabric->valid() ? *fabric : plan.design().mainFabric());
    space.finalNodes = arguments.growTo;
    for (const auto& problem :
         {readIds("--families", arguments.families, idsOf(families()), space.families),
          readIds("--switches", arguments.switches, idsOf(switchChoices(plan.catalog())), space.switches),
          readIds("--speeds", arguments.speeds, idsOf(plan.catalog().speeds), space.speeds),
          readRatios(arguments.ratios, space.ratios),
          readChoices("--placements", arguments.placements, space.placements),
          readChoices("--media", arguments.media, space.media), readProtocol(arguments, plan, space)}) {
        if (problem) {
            return *problem;
        }
    }
    return space;
}

Result<Limits> limitsOf(const SearchArguments& arguments, const Plan& plan) {
    Limits limits;
    for (const auto& [flag, figure, typed] :
         {std::tuple("--budget", Figure::Cost, arguments.budget),
          std::tuple("--worst-ratio", Figure::Ratio, arguments.worstRatio),
          std::tuple("--least-bisection", Figure::Bisection, arguments.minBisection),
          std::tuple("--least-throughput", Figure::Throughput, arguments.minThroughput),
          std::tuple("--most-hops", Figure::MaxHops, arguments.maxHops),
          std::tuple("--power", Figure::FabricPower, arguments.power),
          std::tuple("--racks", Figure::Racks, arguments.racks)}) {
        if (typed) {
            const auto limit = parseLimit(figure, *typed, DecimalMark::Unknown, plan.currency());
            if (!limit) {
                return Message::plain("%1: %2").with(flag, limit.error());
            }
            limits[figure] = *limit;
        }
    }
    limits[Figure::SinglePoints] = arguments.noSinglePoint ? std::optional(0.0) : std::nullopt;
    return limits;
}

Status adopt(const SearchArguments& arguments, const SearchOutcome& outcome, Count number) {
    const std::vector<Count> front = outcome.front();
    if (number < 1 || number > std::ssize(front)) {
        return Message::tr("--adopt is %1, but the front has %2 {2:design|designs}.").with(number, front.size());
    }
    const Design design = edited(outcome.plan.design(), outcome.result.candidates[front[number - 1]].edits);
    return writeFile(arguments.output, archivedText(design, builtInCatalog()));
}

} // namespace

ExitStatus runSearch(const SearchArguments& arguments) {
    if (const auto problem = problemWithOutput({arguments.design, arguments.prices.file}, arguments.output)) {
        return complain(*problem);
    }
    const Planned planned = planAndReport(arguments, arguments.json);
    if (!planned.plan) {
        return planned.status;
    }
    const Plan& plan = *planned.plan;
    Figure against = Figure::Delivered;
    if (const auto problem = readChoice("--against", arguments.against, against)) {
        return complain(*problem);
    }
    const auto basis = basisOf(arguments.rating);
    const auto limits = basis ? limitsOf(arguments, plan) : basis.error();
    const auto space = limits ? spaceOf(arguments, plan) : limits.error();
    const auto result = space ? search(plan, {*space, *basis, arguments.threads}) : space.error();
    if (!result) {
        return complain(result.error());
    }
    const Figure cost = plan.growth || space->finalNodes ? Figure::WholeCost : Figure::Cost;
    const SearchOutcome outcome{plan, space->fabric, *result, *limits, cost, against, *basis};
    const std::vector<Saving> ways = waysToSave(plan, *basis);
    const ExitStatus printed = print(
        arguments.json
            ? searchJson(outcome, ways)
            : reportText({frontSection(outcome), savingsSection(plan, ways, *basis)}, plan.formatOptions()).substr(1));
    if (outcome.front().empty()) {
        return ExitStatus::CannotBuild;
    }
    const Status adopted = arguments.adopt ? adopt(arguments, outcome, *arguments.adopt) : Done();
    return adopted ? printed : complain(adopted.error());
}

} // namespace fp::cli
