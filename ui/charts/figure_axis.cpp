#include "ui/charts/figure_axis.h"

namespace fp::ui {

PlotAxis axisOf(Figure figure) {
    using Unit = PlotAxis::Unit;
    const Message& label = labelOf(figure);
    switch (infoOf(figure).unit) {
    case FigureUnit::Amount:
        return {Unit::Amount, label};
    case FigureUnit::Ratio:
        return {Unit::Ratio, label};
    case FigureUnit::Share:
        return {Unit::Share, label};
    case FigureUnit::Gigabits:
        return {Unit::Gigabits, label};
    case FigureUnit::Kilowatts:
        return {Unit::Number, Message::tr("%1 (kW)").with(label)};
    case FigureUnit::Nanoseconds:
        return {Unit::Number, Message::tr("%1 (ns)").with(label)};
    case FigureUnit::Whole:
    case FigureUnit::Decimal:
        break;
    }
    return {Unit::Number, label};
}

} // namespace fp::ui
