#include "core/design/field.h"
#include "core/editing/form_choices.h"
#include "core/sizing/subnet_manager.h"
#include "core/support/lookup.h"
#include "ui/forms/combo_editor.h"
#include "ui/support/display.h"

#include <QCheckBox>
#include <QLabel>

namespace fp::ui {
namespace {

class ChoiceEditor final : public ComboEditor {
public:
    using ComboEditor::ComboEditor;

private:
    std::vector<Entry> entries() const override {
        const std::vector<Choice> known =
            choicesFor(context().design(), context().planner.parts(), context().at(field()));
        const FieldValue value = context().value(field());
        const bool unset = std::holds_alternative<Auto>(value);
        const auto setter = [this](const FieldValue& to) { return [this, to] { context().edit(field(), to); }; };
        std::vector<Entry> all;
        if (infoOf(field()).access.canBeAuto) {
            const Choice* derived = findById(known, valueText(context().derived(field())));
            all.push_back({derived != nullptr ? autoText(context().display().text(derived->label))
                                              : labelText(Message::tr("as under Media")),
                           {},
                           unset,
                           setter(Auto())});
            if (derived == nullptr && !infoOf(field()).key.starts_with("media_by_class")) {
                all.back().label = field() == Field::NodeModel   ? labelText(Message::tr("Generic"))
                                   : field() == Field::Workload  ? labelText(Message::tr("Not stated"))
                                   : field() == Field::HostSpeed ? labelText(Message::tr("As the switch's ports"))
                                                                 : autoText({});
            }
        }
        const Choice* chosen = unset ? nullptr : findById(known, valueText(value));
        for (const Choice& choice : known) {
            all.push_back({context().display().text(choice.label), context().display().text(choice.help),
                           &choice == chosen, setter(choice.id)});
        }
        // A value from a file that is not on offer here is shown as it is, until the user picks another.
        if (!unset && chosen == nullptr) {
            all.push_back({qs(valueText(value)), {}, true, setter(value)});
        }
        return all;
    }
};

class FlagEditor final : public Editor {
public:
    FlagEditor(FormContext& form, Field which) : Editor(form, which), box_(new QCheckBox(Editor::label())) {
        QObject::connect(box_, &QCheckBox::clicked, box_, [this](bool checked) { context().edit(field(), checked); });
    }

    QWidget* widget() override { return box_; }
    QString label() const override { return {}; }
    void refresh() override {
        const FieldValue value = context().value(field());
        box_->setChecked((std::holds_alternative<Auto>(value) ? context().derived(field()) : value) ==
                         FieldValue(true));
    }

private:
    QCheckBox* box_;
};

class ManagerAdvice final : public Editor {
public:
    explicit ManagerAdvice(FormContext& form) : Editor(form, Field::Manager), label_(new QLabel) {
        label_->setWordWrap(true);
        label_->setProperty("muted", true);
    }

    QWidget* widget() override { return label_; }
    QString label() const override { return {}; }
    bool edits(FieldRef /*where*/) const override { return false; }
    bool applies() const override { return fabric() != nullptr; }

    QString help() const override {
        if (!applies() || !fabric()->management) {
            return context().display().text(applies() ? fabric()->facts().routing.onEthernet : ethernetManagement());
        }
        return context().display().text(Message::plain("%1: %2 %3: %4")
                                            .with(labelOf(fabric()->management->advised), fabric()->management->reason,
                                                  fabric()->management->routing.engine,
                                                  fabric()->management->routing.reason));
    }

    void refresh() override {
        if (!applies()) {
            return;
        }
        const auto& management = fabric()->management;
        label_->setText(context().display().text(
            management ? Message::tr("Advised: %1, routing with %2")
                             .with(labelOf(management->advised), management->routing.engine)
                       : Message::plain("%1 %2").with(ethernetManagement(), fabric()->facts().routing.onEthernet)));
    }

private:
    const FabricPlan* fabric() const {
        const PlanPtr& plan = context().planner.plan();
        return plan && plan->sizing.fabrics.ids().contains(context().fabric) ? &plan->sizing.fabrics[context().fabric]
                                                                             : nullptr;
    }

    QLabel* label_;
};

} // namespace

EditorPtr choiceEditor(FormContext& context, Field field) {
    return std::make_unique<ChoiceEditor>(context, field);
}
EditorPtr flagEditor(FormContext& context, Field field) {
    return std::make_unique<FlagEditor>(context, field);
}
EditorPtr managerAdvice(FormContext& context) {
    return std::make_unique<ManagerAdvice>(context);
}

} // namespace fp::ui
