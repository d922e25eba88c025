#include "core/report/figure_text.h"

#include "core/report/report.h"
#include "core/support/lookup.h"

namespace fp {

Message textOf(Figure figure, double value) {
    switch (infoOf(figure).unit) {
    case FigureUnit::Amount:
        return Message::of(Money::fromUnits(std::round(value)));
    case FigureUnit::Decimal:
        return figureText(value);
    case FigureUnit::Kilowatts:
        return Message::of(Power::fromUnits(value));
    case FigureUnit::Ratio:
        return Message::of(ToOne{value});
    case FigureUnit::Share:
        return shareText(value);
    case FigureUnit::Gigabits:
        return rateText(value);
    case FigureUnit::Nanoseconds:
        return timeText(value / 1e9);
    case FigureUnit::Whole:
        break;
    }
    return Message::of(std::llround(value));
}

Message textOf(Figure figure, const Rating& rating) {
    constexpr std::array marks = {"%1", "≥ %1", "≤ %1", "≈ %1"};
    return Message::plain(marks[static_cast<std::size_t>(certaintyOf(rating, figure))])
        .with(textOf(figure, valueOf(rating, figure)));
}

Message differenceText(FigureUnit unit, double from, double to) {
    constexpr double fewThings = 20;
    if (from == to) {
        return {};
    }
    const double difference = std::abs(to - from);
    const bool asCount = unit == FigureUnit::Whole && (from < fewThings || difference < 0.005 * from);
    if (from == 0 && !asCount) {
        return Message::tr("new");
    }
    return Message::plain(to > from ? "+%1" : "−%1")
        .with(asCount ? Message::of(std::llround(difference)) : Message::of(Percent{difference / from}));
}

Message signedMoney(Money amount) {
    return Message::plain(amount < Money() ? "−%1" : amount > Money() ? "+%1" : "%1").with(distance(amount, Money()));
}

Message basisText(const RatingBasis& basis) {
    const Message traffic =
        basis.pattern
            ? Message::tr("Throughput is rated under one traffic pattern only: %1.").with(labelOf(*basis.pattern))
            : Message::tr("Throughput is that of the worst traffic pattern among uniform, complement, group "
                          "shift and three random permutations, and never more than the bisection carries.");
    const Message routing = basis.routing ? Message::tr("Every design is given the routing \"%1\", whether or not its "
                                                        "hardware has it.")
                                                .with(labelOf(*basis.routing))
                                          : Message::tr("Each design is routed as its hardware would route it.");
    return Message::plain("%1 %2").with(traffic, routing);
}

Message briefBasisText(const RatingBasis& basis) {
    return Message::tr("Traffic: %1. Routing: %2.")
        .with(basis.pattern ? labelOf(*basis.pattern) : worstPatternChoice().label,
              basis.routing ? labelOf(*basis.routing) : hardwareRoutingChoice().label);
}

Message limitText(const RatedThroughput& throughput) {
    if (throughput.limitedByBisection) {
        return Message::tr("The bisection");
    }
    return throughput.value < 1 ? labelOf(throughput.pattern) : Message::tr("Line rate");
}

Message switchText(const Catalog& catalog, const Fabric& fabric) {
    const auto textFor = [&](const std::optional<std::string>& model, const GenericSwitch& generic) {
        const SwitchSpec* spec = findById(catalog.switches, model.value_or(""));
        return spec != nullptr ? Message::of(spec->name)
                               : (generic.director  ? Message::tr("%1-port director")
                                  : generic.managed ? Message::tr("%1-port")
                                                    : Message::tr("%1-port, unmanaged"))
                                     .with(generic.radixAt(*findById(catalog.speeds, fabric.speed)));
    };
    const Message leaf = textFor(fabric.leafModel, fabric.leaf);
    return fabric.spine || fabric.spineModel
               ? Message::tr("%1 under %2").with(leaf, textFor(fabric.spineModel, fabric.spine.value_or(fabric.leaf)))
               : leaf;
}

Message speedText(const Fabric& fabric) {
    return fabric.hostSpeed ? Message::tr("%1, hosts at %2").with(fabric.speed, *fabric.hostSpeed)
                            : Message::of(fabric.speed);
}

} // namespace fp
