#pragma once

#include "core/search/rating.h"

namespace fp {

/// Names a number in a rating. The search plots and limits these figures, a comparison lists them, and a sweep
/// follows one of them.
enum class Figure : std::uint8_t {
    Cost,
    CostPerEndpoint,
    FinalSizeCost,
    AnnualOperatingCost,
    Nodes,
    Endpoints,
    Switches,
    Cables,
    FabricPower,
    Racks,
    Ratio,
    Throughput,
    Delivered,
    Bisection,
    MaxHops,
    MeanHops,
    Latency,
    SinglePoints
};
template <>
std::span<const Choice> choices<Figure>();

template <class Item>
using ByFigure = EnumArray<Figure::SinglePoints, Item>;

enum class FigureUnit : std::uint8_t { Amount, Whole, Decimal, Kilowatts, Ratio, Share, Gigabits, Nanoseconds };
enum class PreferredDirection : std::uint8_t { Less, More };

struct FigureInfo {
    FigureUnit unit = FigureUnit::Whole;
    PreferredDirection better = PreferredDirection::Less;
    double (*read)(const Rating&) = nullptr; ///< Returns the figure in its unit.
};

const FigureInfo& infoOf(Figure figure);
double valueOf(const Rating& rating, Figure figure);
/// Returns the value, negated if more is better, so that a smaller result is always the better one.
double valueToMinimize(const Rating& rating, Figure figure);
Certainty certaintyOf(const Rating& rating, Figure figure);

/// Returns whether the figure requires an analysis of the network, as opposed to counting and pricing.
constexpr bool needsAnalysis(Figure figure) {
    return figure >= Figure::Ratio;
}
/// Returns whether the figure depends on the traffic and the routing that a design is rated with.
constexpr bool dependsOnBasis(Figure figure) {
    return figure == Figure::Throughput || figure == Figure::Delivered;
}
/// Returns whether the figure describes one fabric rather than the whole plan.
constexpr bool describesOneFabric(Figure figure) {
    return needsAnalysis(figure) || figure == Figure::Endpoints;
}
constexpr bool isMoney(Figure figure) {
    return figure <= Figure::AnnualOperatingCost;
}

} // namespace fp
