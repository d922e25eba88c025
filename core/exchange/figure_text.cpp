#include "core/exchange/figure_text.h"

#include "core/exchange/report.h"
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

Message scenarioText(const Scenario& scenario) {
    return Message::tr("Traffic: %1. Routing: %2.").with(labelOf(scenario.pattern), labelOf(scenario.routing.rule));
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
