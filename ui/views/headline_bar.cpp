#include "ui/views/headline_bar.h"

#include "core/report/summary.h"
#include "core/support/ratio.h"
#include "ui/support/display.h"

#include <QGridLayout>
#include <QLabel>

namespace fp::ui {
namespace {

enum class Unit : std::uint8_t { Amount, Whole, Kilowatts, Ratio };

struct Figure {
    const char* name;
    double (*value)(const Plan&);
    Unit unit;
    Message (*caption)(const Plan&);
    Message (*detail)(const Plan&);
};

QString asPower(double kilowatts) {
    return kilowatts >= 1000 ? labelText(Message::tr("%1 MW").with(formatNumber(kilowatts / 1000,
                                                                                kilowatts < 1e4   ? 2
                                                                                : kilowatts < 1e5 ? 1
                                                                                                  : 0,
                                                                                localeFormatOptions())))
                             : numberText(Power::fromUnits(kilowatts >= 100 ? std::round(kilowatts) : kilowatts));
}
QString formatted(double value, Unit unit, const Display& display) {
    switch (unit) {
    case Unit::Amount:
        return display.roundedMoney(Money::fromUnits(value));
    case Unit::Kilowatts:
        return asPower(value);
    case Unit::Ratio:
        return labelText(shortOversubscriptionText(value));
    case Unit::Whole:
        break;
    }
    return numberText(std::llround(value));
}

Count racksOf(const Plan& plan) {
    return plan.layout.standing(false) + plan.layout.standing(true);
}

const BuiltRatio& mainRatio(const Plan& plan) {
    return plan.sizing.fabrics[plan.design().mainFabric()].facts().ratio;
}

constexpr std::array<Figure, 7> figures = {{
    {"total", [](const Plan& plan) { return plan.bom.total().units(); }, Unit::Amount,
     [](const Plan& plan) {
         const bool placeholders = plan.bom.placeholders() > 0;
         return plan.growth    ? placeholders ? Message::tr("today, placeholder prices") : Message::tr("today")
                   : placeholders ? Message::tr("total, placeholder prices")
                               : Message::tr("total");
     },
     [](const Plan& plan) { return Message::plain("%1. %2").with(plan.bom.total(), priceCaveat(plan)); }},
    {"perEndpoint", [](const Plan& plan) { return plan.costPerEndpoint().units(); }, Unit::Amount,
     [](const Plan&) { return Message::tr("per endpoint"); },
     [](const Plan& plan) {
         return Message::tr("The total over the %1 host {1:port|ports} of the fabric \"%2\".")
             .with(plan.design().endpoints(), plan.design().fabrics[plan.design().mainFabric()].name);
     }},
    {"switches", [](const Plan& plan) { return static_cast<double>(plan.switches()); }, Unit::Whole,
     [](const Plan& plan) { return Message::tr("{1:switch|switches}").with(plan.switches()); },
     [](const Plan&) { return Message::tr("Installed, without spares."); }},
    {"cables", [](const Plan& plan) { return static_cast<double>(plan.cabling.cables()); }, Unit::Whole,
     [](const Plan& plan) { return Message::tr("{1:cable|cables}").with(plan.cabling.cables()); },
     [](const Plan&) { return Message::tr("Installed cables and fibres, without spares."); }},
    {"power", [](const Plan& plan) { return plan.fabricPower.units(); }, Unit::Kilowatts,
     [](const Plan&) { return Message::tr("fabric power"); },
     [](const Plan& plan) {
         return Message::tr("The typical draw of switches, managers and optics. With the nodes it is %1.")
             .with(plan.totalPower());
     }},
    {"racks", [](const Plan& plan) { return static_cast<double>(racksOf(plan)); }, Unit::Whole,
     [](const Plan& plan) {
         return Message::tr("{1:rack|racks}, %2 t")
             .with(racksOf(plan), formatNumber(plan.totalWeight().units() / 1000,
                                               plan.totalWeight().units() < 1e5 ? 1 : 0, localeFormatOptions()));
     },
     [](const Plan& plan) {
         return Message::tr("%1 compute and %2 network, weighing %3 with all that is in them and the cables.")
             .with(plan.layout.standing(false), plan.layout.standing(true), plan.totalWeight());
     }},
    {"ratio", [](const Plan& plan) { return std::round(std::max(mainRatio(plan).value, 1.0) * 100) / 100; },
     Unit::Ratio, [](const Plan& plan) { return Message::tr("ratio %1").with(mainRatio(plan).basis); },
     [](const Plan& plan) {
         return Message::tr("As built, the oversubscription ratio of the fabric \"%1\" is %2.")
             .with(plan.design().fabrics[plan.design().mainFabric()].name, oversubscriptionText(mainRatio(plan).value));
     }},
}};

QString changeText(const Figure& figure, double from, double to, const Display& display) {
    if (figure.unit == Unit::Ratio) {
        return labelText(Message::tr("was %1").with(shortOversubscriptionText(from)));
    }
    return (to > from ? u'+' : u'−') + formatted(std::abs(to - from), figure.unit, display);
}

} // namespace

HeadlineBar::HeadlineBar(const Document& document, const Planner& planner) : planner_(planner) {
    setObjectName("headline");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 6, 10, 2);
    grid->setVerticalSpacing(0);
    for (const Figure& figure : figures) {
        const int column = static_cast<int>(tiles_.size());
        const Tile& tile = tiles_.emplace_back(Tile{new QLabel, new QLabel, new QLabel});
        tile.value->setObjectName(figure.name);
        tile.value->setFont(drawingFont(23, QFont::DemiBold));
        tile.value->setProperty("figure", true);
        tile.caption->setProperty("muted", true);
        tile.change->setObjectName(QString(figure.name) + "Change");
        tile.change->setFont(drawingFont(12, QFont::Medium));
        int row = 0;
        for (QLabel* label : {tile.value, tile.caption, tile.change}) {
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            grid->addWidget(label, row++, column);
        }
    }
    connect(&document, &Document::changed, this, [this](Document::Change kind) {
        if (kind == Document::Change::Replaced) {
            now_.clear();
        }
        if (kind != Document::Change::SameStep) {
            before_ = now_;
        }
    });
    connect(&planner, &Planner::planChanged, this, &HeadlineBar::refresh);
    refresh();
}

void HeadlineBar::refresh() {
    const Plan* plan = planner_.plan().get();
    const Display& display = planner_.display();
    const Theme& theme = display.theme();
    // Amounts in two currencies have no difference, and a customer is shown none from before the presentation.
    const std::string currency = plan != nullptr ? plan->currency() : currency_;
    const bool startsAnew = std::exchange(presenting_, display.presenting()) != display.presenting();
    if (std::exchange(currency_, currency) != currency || startsAnew) {
        before_.clear();
    }
    now_.clear();
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const Figure& figure = figures[index];
        const Tile& tile = tiles_[index];
        const bool inSight = figure.unit != Unit::Amount || !display.hidesPrices();
        for (QLabel* label : {tile.value, tile.caption, tile.change}) {
            label->setVisible(inSight);
        }
        static_cast<QGridLayout*>(layout())->setColumnStretch(static_cast<int>(index), !inSight     ? 0
                                                                                       : index == 0 ? 15
                                                                                       : &figure == &figures.back()
                                                                                           ? 12
                                                                                           : 10);
        tile.change->setText(QStringLiteral(" "));
        tile.value->setText(plan == nullptr ? QStringLiteral(" ")
                                            : formatted(figure.value(*plan), figure.unit, display));
        tile.caption->setText(plan == nullptr ? QStringLiteral(" ") : display.text(figure.caption(*plan)));
        if (plan == nullptr) {
            continue;
        }
        const double value = now_.emplace_back(figure.value(*plan));
        tile.value->setAccessibleDescription(tile.caption->text());
        for (QLabel* label : {tile.value, tile.caption}) {
            label->setToolTip(tooltip({}, {display.text(figure.detail(*plan))}));
        }
        if (!before_.empty() && before_[index] != value) {
            tile.change->setText("<span style='color:" +
                                 (figure.unit == Unit::Ratio ? theme.muted
                                  : value < before_[index]   ? theme.good
                                                             : theme.warning)
                                     .name() +
                                 "'>" + changeText(figure, before_[index], value, display) + "</span>");
        }
    }
}

} // namespace fp::ui
