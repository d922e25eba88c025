#include "core/search/figures.h"

namespace fp {
namespace {

template <auto Member>
double countIn(const Rating& rating) {
    return static_cast<double>(rating.*Member);
}

template <auto Member>
double quantityIn(const Rating& rating) {
    return (rating.*Member).units();
}

} // namespace

template <>
std::span<const Choice> choices<Figure>() {
    static const std::vector<Choice> all = {
        {"total_cost", Message::tr("Total cost")},
        {"cost_per_endpoint", Message::tr("Cost per endpoint")},
        {"final_cost", Message::tr("Cost at final size"),
         Message::tr("This is the cost of the initial phase plus everything that is purchased later.")},
        {"yearly_cost", Message::tr("Annual operating cost"), Message::tr("This covers energy and support.")},
        {"nodes", Message::tr("Nodes")},
        {"endpoints", Message::tr("Endpoints")},
        {"switches", Message::tr("Switches")},
        {"cables", Message::tr("Cables")},
        {"power_kw", Message::tr("Fabric power"), Message::tr("This covers switches, subnet managers and optics.")},
        {"racks", Message::tr("Racks")},
        {"ratio", Message::tr("Oversubscription"), Message::tr("This is the end-to-end oversubscription ratio.")},
        {"throughput", Message::tr("Throughput"),
         Message::tr("This is the share of line rate at which all endpoints can send at the same time.")},
        {"delivered_gbps", Message::tr("Bandwidth per endpoint"),
         Message::tr("This is the throughput multiplied by the line rate.")},
        {"bisection_gbps", Message::tr("Bisection bandwidth")},
        {"most_hops", Message::tr("Maximum hops")},
        {"mean_hops", Message::tr("Mean hops")},
        {"latency_ns", Message::tr("Mean latency"),
         Message::tr("This is the latency of one packet with cut-through switching and no other traffic.")},
        {"single_points", Message::tr("Fabric-wide single points of failure"),
         Message::tr("These are the switches and links whose failure disconnects nodes on other switches.")}};
    return all;
}

const FigureInfo& infoOf(Figure figure) {
    using Unit = FigureUnit;
    // The rows are in the order of the enum.
    static constexpr std::array<FigureInfo, ByFigure<bool>::size> table = {{
        {Unit::Amount, PreferredDirection::Less, quantityIn<&Rating::cost>},
        {Unit::Amount, PreferredDirection::Less, quantityIn<&Rating::costPerEndpoint>},
        {Unit::Amount, PreferredDirection::Less,
         [](const Rating& rating) { return (rating.cost + rating.laterCost).units(); }},
        {Unit::Amount, PreferredDirection::Less, quantityIn<&Rating::annualCost>},
        {Unit::Whole, PreferredDirection::More, countIn<&Rating::nodes>},
        {Unit::Whole, PreferredDirection::More, countIn<&Rating::endpoints>},
        {Unit::Whole, PreferredDirection::Less, countIn<&Rating::switches>},
        {Unit::Whole, PreferredDirection::Less, countIn<&Rating::cables>},
        {Unit::Kilowatts, PreferredDirection::Less, quantityIn<&Rating::power>},
        {Unit::Whole, PreferredDirection::Less, countIn<&Rating::racks>},
        {Unit::Ratio, PreferredDirection::Less, [](const Rating& rating) { return rating.ratio; }},
        {Unit::Share, PreferredDirection::More, [](const Rating& rating) { return rating.graph.throughput.value; }},
        {Unit::Gigabits, PreferredDirection::More,
         [](const Rating& rating) { return rating.graph.throughput.value * rating.lineRate.units(); }},
        {Unit::Gigabits, PreferredDirection::More,
         [](const Rating& rating) { return rating.graph.bisection.bandwidth.units(); }},
        {Unit::Whole, PreferredDirection::Less,
         [](const Rating& rating) { return static_cast<double>(rating.graph.maxHops); }},
        {Unit::Decimal, PreferredDirection::Less, [](const Rating& rating) { return rating.graph.meanHops; }},
        {Unit::Nanoseconds, PreferredDirection::Less, quantityIn<&Rating::latency>},
        {Unit::Whole, PreferredDirection::Less, countIn<&Rating::singlePoints>},
    }};
    return table[static_cast<std::size_t>(figure)];
}

double valueOf(const Rating& rating, Figure figure) {
    return infoOf(figure).read(rating);
}

double valueToMinimize(const Rating& rating, Figure figure) {
    return infoOf(figure).better == PreferredDirection::Less ? valueOf(rating, figure) : -valueOf(rating, figure);
}

Certainty certaintyOf(const Rating& rating, Figure figure) {
    if (figure == Figure::Bisection) {
        return rating.graph.bisection.certainty;
    }
    return dependsOnBasis(figure) ? rating.graph.throughput.certainty : Certainty::Exact;
}

} // namespace fp
