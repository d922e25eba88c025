#include "core/design/field.h"
#include "core/editing/dependent_edits.h"
#include "core/support/lookup.h"
#include "ui/forms/combo_editor.h"
#include "ui/support/display.h"

namespace fp::ui {
namespace {

Field modelField(Field radix) {
    return radix == Field::SwitchRadix ? Field::SwitchModel : Field::SpineModel;
}

const SpeedSpec* speedOf(const FormContext& context) {
    return findById(context.planner.parts().speeds, context.design().fabrics[context.fabric].speed);
}

/// With its ports stated. Nothing where a vendor's switch is chosen, or for the spines no switch of their own.
std::optional<GenericSwitch> chosenSwitch(const FormContext& context, Field radix) {
    if (!std::holds_alternative<Auto>(context.value(modelField(radix)))) {
        return std::nullopt;
    }
    const Fabric& fabric = context.design().fabrics[context.fabric];
    std::optional<GenericSwitch> chosen = radix == Field::SwitchRadix ? fabric.leaf : fabric.spine;
    if (const SpeedSpec* speed = speedOf(context); chosen && speed != nullptr) {
        chosen->radix = chosen->radixAt(*speed);
    }
    return chosen;
}

std::vector<GenericSwitch> switchesOnOffer(const FormContext& context) {
    std::vector<GenericSwitch> offers;
    if (const SpeedSpec* speed = speedOf(context)) {
        for (const Count radix : speed->fixed.radices) {
            offers.push_back({.radix = radix});
        }
        for (const Count radix : speed->director.radices) {
            offers.push_back({.radix = radix, .director = true});
        }
    }
    return offers;
}

QString shortName(const SwitchSpec& spec) {
    const QString name = qs(spec.name).section(u',', 0, 0);
    return spec.discontinued ? labelText(Message::tr("%1 (no longer sold)").with(name.toStdString())) : name;
}

bool sameChassis(const GenericSwitch& a, const GenericSwitch& b) {
    return a.radix == b.radix && a.director == b.director;
}

class SwitchEditor final : public ComboEditor {
public:
    using ComboEditor::ComboEditor;

    QString label() const override { return labelText(isLeaf() ? Message::tr("Switch") : Message::tr("Spine switch")); }
    bool edits(FieldRef where) const override {
        return where == context().at(modelField(field())) ||
               (!showsCustomSwitch(context(), field()) && Editor::edits(where));
    }
    bool applies() const override {
        const Family* family = findById(families(), context().design().fabrics[context().fabric].topology.family);
        return family == nullptr || family->reads(field()) || chosenSwitch(context(), field());
    }

private:
    bool isLeaf() const { return field() == Field::SwitchRadix; }

    void choose(const std::optional<GenericSwitch>& chosen, bool custom) const {
        Design design = applyWithDependents(context().design(), context().planner.parts(),
                                            {context().at(modelField(field())), Auto()});
        Fabric& fabric = design.fabrics[context().fabric];
        if (isLeaf()) {
            fabric.leaf = chosen.value_or(fabric.leaf);
        } else {
            fabric.spine = chosen;
        }
        if (custom) {
            context().custom.insert(field());
        } else {
            context().custom.erase(field());
        }
        context().document.change(std::move(design), label());
        context().refresh();
    }

    /// Some leaves cannot be their own spines, and the label then names the switch that is billed in their place.
    QString unchosenSpineLabel() const {
        const Catalog& catalog = context().planner.parts();
        const Fabric& fabric = context().design().fabrics[context().fabric];
        const SwitchSpec* leaf = findById(catalog.switches, fabric.leafModel.value_or(""));
        if (leaf != nullptr && portsAt(leaf->ports, PortUse::Main, fabric.speed) == nullptr) {
            const SwitchSpec* usual = findById(catalog.switches, leaf->usualSpine);
            return autoText(usual != nullptr ? shortName(*usual) : QString());
        }
        if (leaf == nullptr && fabric.leaf.director && speedOf(context()) != nullptr) {
            return autoText(labelText(Message::tr("%1-port director").with(fabric.leaf.radixAt(*speedOf(context())))));
        }
        return labelText(Message::tr("Same as the leaves"));
    }

    /// A leaf may be any, and brings its speed. A spine must run at the fabric's.
    void addVendors(std::vector<Entry>& all, const std::string& chosen) const {
        const Catalog& catalog = context().planner.parts();
        const std::string& speed = context().design().fabrics[context().fabric].speed;
        const SwitchSpec* current = findById(catalog.switches, chosen);
        for (const SwitchSpec& spec : catalog.switches) {
            if (isLeaf() || &spec == current || portsAt(spec.ports, PortUse::Main, speed) != nullptr) {
                const Message facts =
                    Message::tr("%4. %1, %2 without optics. It brings its vendor's cages, cables and optics. %3")
                        .with(spec.height, spec.power,
                              spec.own        ? Message::tr("Your own entry.")
                              : spec.verified ? Message::tr("Its figures are verified.")
                                              : Message::tr("Not all its figures are verified."),
                              spec.name);
                all.push_back(
                    {shortName(spec), context().display().text(facts), &spec == current, [this, id = spec.id] {
                         context().custom.erase(field());
                         context().edit(modelField(field()), id);
                     }});
            }
        }
        if (!chosen.empty() && current == nullptr) {
            all.push_back({qs(chosen), {}, true, [] {}});
        }
    }

    std::vector<Entry> entries() const override {
        const std::string model = valueText(context().value(modelField(field())));
        const auto chosen = chosenSwitch(context(), field());
        const GenericSwitch base = chosen.value_or(context().design().fabrics[context().fabric].leaf);
        const bool custom = showsCustomSwitch(context(), field());
        std::vector<Entry> all;
        if (!isLeaf()) {
            all.push_back(
                {unchosenSpineLabel(),
                 labelText(Message::tr(
                     "Spines and cores can be another switch than the leaves. Directors as spines often save a tier.")),
                 !chosen && model.empty(), [this] { choose(std::nullopt, false); }});
        }
        for (GenericSwitch offer : switchesOnOffer(context())) {
            offer.managed = base.managed;
            all.push_back(
                {labelText((offer.director ? Message::tr("%1-port director") : Message::tr("%1-port fixed"))
                               .with(*offer.radix)),
                 labelText(offer.director
                               ? infoOf(Field::SwitchDirector).help
                               : Message::tr("A fixed switch is one chip in a small box, and the cheapest a port. "
                                             "More ports hold more hosts in fewer tiers.")),
                 chosen && !custom && sameChassis(offer, base), [this, offer] { choose(offer, false); }});
        }
        all.push_back({labelText(Message::tr("Custom")),
                       labelText(Message::tr("A generic switch with any number of ports, priced by the port.")), custom,
                       [this, base] { choose(base, true); }});
        addVendors(all, model);
        return all;
    }
};

} // namespace

bool showsCustomSwitch(const FormContext& context, Field radix) {
    const auto chosen = chosenSwitch(context, radix);
    return chosen && (context.custom.contains(radix) ||
                      std::ranges::none_of(switchesOnOffer(context),
                                           [&](const GenericSwitch& offer) { return sameChassis(offer, *chosen); }));
}

EditorPtr switchEditor(FormContext& context, Field radix) {
    return std::make_unique<SwitchEditor>(context, radix);
}

} // namespace fp::ui
