#include "ui/forms/editor.h"

#include "core/design/field.h"
#include "core/editing/dependent_edits.h"
#include "core/editing/form_choices.h"
#include "ui/support/display.h"

namespace fp::ui {

FieldRef FormContext::at(Field field) const {
    switch (infoOf(field).scope) {
    case Scope::Group:
        return {field, group};
    case Scope::Fabric:
        return {field, fabric};
    case Scope::Design:
        break;
    }
    return field;
}

FieldValue FormContext::derived(Field field) const {
    return planner.plan() ? derivedValue(*planner.plan(), at(field)) : FieldValue();
}

void FormContext::edit(Field field, const FieldValue& value, Document::Gesture gesture) {
    document.change(applyWithDependents(design(), planner.parts(), {at(field), value}), labelText(infoOf(field).label),
                    gesture);
}

QString Editor::label() const {
    return labelText(infoOf(field_).label);
}

QString Editor::help() const {
    return context_.display().text(infoOf(field_).help);
}

bool Editor::applies() const {
    if (field_ == Field::SwitchRadix || field_ == Field::SwitchDirector) {
        return showsCustomSwitch(context_, Field::SwitchRadix);
    }
    if (field_ == Field::SpineRadix || field_ == Field::SpineDirector) {
        return showsCustomSwitch(context_, Field::SpineRadix);
    }
    return fp::applies(context_.design(), context_.planner.parts(), context_.planner.plan().get(), context_.at(field_));
}

QString autoText(const QString& derived) {
    if (derived.isEmpty()) {
        return labelText(Message::tr("auto"));
    }
    return labelText(Message::tr("auto (%1)").with(derived.toStdString()));
}

} // namespace fp::ui
