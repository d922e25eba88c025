#pragma once

#include "core/search/rating.h"

namespace fp {

/// What the search plots and limits, the comparison lists and a sweep follows.
enum class Figure : std::uint8_t {
    Cost,
    CostPerEndpoint,
    WholeCost,
    YearlyCost,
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
enum class Better : std::uint8_t { Less, More };

struct FigureInfo {
    FigureUnit unit = FigureUnit::Whole;
    Better better = Better::Less;
    double (*of)(const Rating&) = nullptr; ///< In its unit.
};

const FigureInfo& infoOf(Figure figure);
double valueOf(const Rating& rating, Figure figure);
/// The value, with its sign turned where more is better.
double burdenOf(const Rating& rating, Figure figure);
Certainty certaintyOf(const Rating& rating, Figure figure);

constexpr bool takesAnalysis(Figure figure) {
    return figure >= Figure::Ratio;
}
/// Whether the traffic and the routing that a design is rated under decide it.
constexpr bool dependsOnBasis(Figure figure) {
    return figure == Figure::Throughput || figure == Figure::Delivered;
}
/// Whether it is of one fabric, and not of the whole plan.
constexpr bool isOfOneFabric(Figure figure) {
    return takesAnalysis(figure) || figure == Figure::Endpoints;
}
constexpr bool isMoney(Figure figure) {
    return figure <= Figure::YearlyCost;
}

} // namespace fp
