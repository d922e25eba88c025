#include "core/analysis/waiting.h"

#include "core/analysis/tiers.h"
#include "core/plan/workload.h"
#include "core/sizing/resizing.h"

#include <algorithm>

namespace fp {
namespace {

double deliveredBy(const Network& network, const RatingBasis& basis, const std::optional<Bisection>& bisection,
                   const JobContext& context) {
    return rateThroughput(network, basis, bisection, context).throughput.value *
           quotient(network.reachable, std::max<Count>(1, network.endpoints.size()));
}

RatioOption optionOf(const Plan& plan, FabricId fabric, const RatingBasis& basis, const JobContext& context) {
    const Network whole = networkOf(plan, fabric);
    RatioOption option{.ratio = oversubscriptionOf(whole).endToEnd,
                       .switches = plan.counts[fabric].switches.sum(),
                       .cost = plan.bom.total(),
                       .throughput = deliveredBy(whole, basis, bisectionOf(whole), context.part(0, 0.5))};
    option.unsuited = !suitsItsWorkload(plan, fabric) || tooSlowForWorkload(plan, fabric, basis, option.throughput);
    for (const SwitchId id : whole.switches()) {
        if (whole[id].role == Role::Spine) {
            const Network failed = networkOf(plan, fabric, 0, {.switches = {whole.deviceOf(id)}});
            // A failure adds nothing to the bisection, so the intact fabric's rating stays the limit.
            const double left =
                std::min(option.throughput, deliveredBy(failed, basis, std::nullopt, context.part(0.5, 1)));
            const auto planes = static_cast<double>(plan.sizing.fabrics[fabric].planes);
            option.withoutASpine = (left + ((planes - 1) * option.throughput)) / planes;
            break;
        }
    }
    return option;
}

} // namespace

std::vector<RatioOption> ratioOptionsOf(const Plan& plan, FabricId fabric, const Catalog& catalog,
                                        const RatingBasis& basis, const JobContext& context) {
    constexpr auto ratios = std::to_array<Ratio>({{1, 1}, {5, 4}, {3, 2}, {2, 1}, {3, 1}, {4, 1}});
    const double step = quotient(1, ratios.size() + 1);
    std::vector<RatioOption> options = {optionOf(plan, fabric, basis, context.part(0, step))};
    double done = 0;
    for (const Ratio ratio : ratios) {
        done += step;
        std::vector<Edit> edits = editsForRatio(plan.sizing, fabric, ratio);
        const auto other = makePlan(edited(plan.design(), edits), catalog, {context.stop});
        if (!other || std::ranges::count(options, other->bom.total(), &RatioOption::cost) > 0) {
            continue;
        }
        RatioOption& option = options.emplace_back(optionOf(*other, fabric, basis, context.part(done, done + step)));
        option.edits = std::move(edits);
        option.asked = ratio;
        option.otherFamily = other->fabrics[fabric].family != plan.sizing.fabrics[fabric].family;
    }
    std::ranges::stable_sort(options, {}, [](const RatioOption& option) {
        return std::pair(-std::llround(option.throughput * 1e6), option.ratio);
    });
    return options;
}

Result<WaitingTerms> parseTerms(std::string_view hourPrice, std::string_view communicating, std::string_view years,
                                DecimalMark mark, std::string_view currency) {
    constexpr Money dearest = Money::fromSteps(10'000'000);
    constexpr Count maxYears = 30;
    const auto price = parseMoney(hourPrice, mark, currency);
    if (!price || *price <= Money() || *price > dearest) {
        return Message::tr("The price of an hour: %1")
            .with(price ? Message::tr("%1 is not above 0 and up to %2.").with(price->units(), dearest.units())
                        : price.error());
    }
    const auto part = parseShare(communicating, mark);
    if (!part) {
        return Message::tr("The share spent communicating: %1").with(part.error());
    }
    const auto count = parseCount(years, mark);
    if (!count || *count < 1 || *count > maxYears) {
        return Message::tr("The years: %1 is not a whole number from 1 to %2.").with(inQuotes(years), maxYears);
    }
    return WaitingTerms{*price, *part, *count};
}

Count acceleratorsOn(const Plan& plan, FabricId fabric) {
    Count stated = 0;
    for (const NodeGroup& group : plan.design().groups) {
        const NodeSpec* node = findById(plan.catalog().nodes, group.model.value_or(""));
        stated +=
            node != nullptr && group.portsOn(plan.design().fabrics[fabric]) > 0 ? group.count * node->accelerators : 0;
    }
    return stated > 0 ? stated : plan.design().hostPorts(fabric);
}

Waiting waitingOf(const RatioOption& thinner, const RatioOption& fullest, Count accelerators,
                  const WaitingTerms& terms) {
    constexpr double hoursInYear = 8760;
    const double worth = terms.hourPrice.units() * hoursInYear * static_cast<double>(terms.years * accelerators);
    const double stretch = std::max(0.0, (fullest.throughput / thinner.throughput) - 1);
    const double added = terms.communicating * stretch;
    Waiting waiting{fullest.cost - thinner.cost, added / (1 + added)};
    waiting.wasted = Money::fromUnits(std::round(worth * waiting.wastedShare));
    if (const double paidFor = waiting.saving.units() / worth;
        stretch > 0 && paidFor > 0 && paidFor < 1 && paidFor / (1 - paidFor) <= stretch) {
        waiting.breakEvenShare = paidFor / (1 - paidFor) / stretch;
    }
    return waiting;
}

} // namespace fp
