#include "core/search/figures.h"

namespace fp {
namespace {

template <auto Member>
double whole(const Rating& rating) {
    return static_cast<double>(rating.*Member);
}

template <auto Member>
double measured(const Rating& rating) {
    return (rating.*Member).units();
}

} // namespace

template <>
std::span<const Choice> choices<Figure>() {
    static const std::vector<Choice> all = {
        {"total_cost", Message::tr("Total cost")},
        {"cost_per_endpoint", Message::tr("Cost per endpoint")},
        {"final_cost", Message::tr("Cost at the final size"), Message::tr("Today's, and what is bought later.")},
        {"yearly_cost", Message::tr("Running cost a year"), Message::tr("Energy and support.")},
        {"nodes", Message::tr("Nodes")},
        {"endpoints", Message::tr("Endpoints")},
        {"switches", Message::tr("Switches")},
        {"cables", Message::tr("Cables")},
        {"power_kw", Message::tr("Fabric power"), Message::tr("Switches, managers and optics.")},
        {"racks", Message::tr("Racks")},
        {"ratio", Message::tr("End-to-end ratio")},
        {"throughput", Message::tr("Throughput"), Message::tr("The share of line rate that all can send at once.")},
        {"delivered_gbps", Message::tr("Delivered per endpoint"), Message::tr("Throughput times line rate.")},
        {"bisection_gbps", Message::tr("Bisection")},
        {"most_hops", Message::tr("Most hops")},
        {"mean_hops", Message::tr("Mean hops")},
        {"latency_ns", Message::tr("Mean latency"), Message::tr("Of one packet, cut through, with no other traffic.")},
        {"single_points", Message::tr("Single points of failure"),
         Message::tr("Switches and links whose failure cuts off the nodes of other switches.")}};
    return all;
}

const FigureInfo& infoOf(Figure figure) {
    using Unit = FigureUnit;
    static constexpr std::array<FigureInfo, ByFigure<bool>::size> table = {{
        {Unit::Amount, Better::Less, measured<&Rating::cost>},
        {Unit::Amount, Better::Less, measured<&Rating::costPerEndpoint>},
        {Unit::Amount, Better::Less, [](const Rating& of) { return (of.cost + of.laterCost).units(); }},
        {Unit::Amount, Better::Less, measured<&Rating::yearlyCost>},
        {Unit::Whole, Better::More, whole<&Rating::nodes>},
        {Unit::Whole, Better::More, whole<&Rating::endpoints>},
        {Unit::Whole, Better::Less, whole<&Rating::switches>},
        {Unit::Whole, Better::Less, whole<&Rating::cables>},
        {Unit::Kilowatts, Better::Less, measured<&Rating::power>},
        {Unit::Whole, Better::Less, whole<&Rating::racks>},
        {Unit::Ratio, Better::Less, [](const Rating& of) { return of.ratio; }},
        {Unit::Share, Better::More, [](const Rating& of) { return of.graph.throughput.value; }},
        {Unit::Gigabits, Better::More,
         [](const Rating& of) { return of.graph.throughput.value * of.lineRate.units(); }},
        {Unit::Gigabits, Better::More, [](const Rating& of) { return of.graph.bisection.bandwidth.units(); }},
        {Unit::Whole, Better::Less, [](const Rating& of) { return static_cast<double>(of.graph.maxHops); }},
        {Unit::Decimal, Better::Less, [](const Rating& of) { return of.graph.meanHops; }},
        {Unit::Nanoseconds, Better::Less, measured<&Rating::latency>},
        {Unit::Whole, Better::Less, whole<&Rating::singlePoints>},
    }};
    return table[static_cast<std::size_t>(figure)];
}

double valueOf(const Rating& rating, Figure figure) {
    return infoOf(figure).of(rating);
}

double burdenOf(const Rating& rating, Figure figure) {
    return infoOf(figure).better == Better::Less ? valueOf(rating, figure) : -valueOf(rating, figure);
}

Certainty certaintyOf(const Rating& rating, Figure figure) {
    return figure == Figure::Bisection ? rating.graph.bisection.certainty
           : dependsOnBasis(figure)    ? rating.graph.throughput.certainty
                                       : Certainty::Exact;
}

} // namespace fp
