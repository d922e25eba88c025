#pragma once

#include "ui/document/planner.h"

#include <QWidget>

#include <set>

namespace fp::ui {

/// What every editor in the form shares: the document, and which node group and fabric the form is showing.
struct FormContext {
    Document& document;
    Planner& planner;
    GroupId group{0};
    FabricId fabric{0};
    /// The radix fields for which "Custom" was picked.
    std::set<Field> custom;
    std::function<void()> refresh;
    std::function<void(const QString& title, const QString& text)> showHelp;
    /// Asks the window to open the dialog that edits a field.
    std::function<void(Field)> requestDialog;

    const Design& design() const { return document.design(); }
    const Display& display() const { return planner.display(); }
    FieldRef at(Field field) const;
    FieldValue value(Field field) const { return valueOf(design(), at(field)); }
    FieldValue derived(Field field) const;
    void edit(Field field, const FieldValue& value, Document::Gesture gesture = Document::Gesture::None);
};

/// One control of the form. It writes to the document, and shows whatever the document then holds.
class Editor {
public:
    Editor(FormContext& context, Field field) : context_(context), field_(field) {}
    virtual ~Editor() = default;

    virtual QWidget* widget() = 0;
    virtual void refresh() = 0;
    /// Hands over anything typed that is still waiting.
    virtual void commit() {}

    /// Empty for a control that takes the form's whole width.
    virtual QString label() const;
    virtual QString help() const;
    virtual bool applies() const;
    virtual bool edits(FieldRef where) const { return where == context_.at(field_); }
    /// Why what was typed could not be read, if it could not.
    virtual QString complaint() const { return {}; }

    Field field() const { return field_; }

    /// A further condition for being in sight.
    std::function<bool()> onlyIf;

protected:
    FormContext& context() const { return context_; }

private:
    FormContext& context_;
    Field field_;
};

using EditorPtr = std::unique_ptr<Editor>;

EditorPtr textEditor(FormContext& context, Field field);
EditorPtr notesEditor(FormContext& context);
EditorPtr ratioEditor(FormContext& context, Field field);
/// The current group's ports on one fabric.
EditorPtr portsEditor(FormContext& context, FabricId fabric);
EditorPtr nodeSlider(FormContext& context);
EditorPtr choiceEditor(FormContext& context, Field field);
EditorPtr flagEditor(FormContext& context, Field field);
/// The generic switches and the vendors', for `SwitchRadix` or `SpineRadix`.
EditorPtr switchEditor(FormContext& context, Field radix);
/// Picks and removes the items of `Nodes` or `Fabrics`.
EditorPtr listEditor(FormContext& context, Field list);
/// Opens the dialog of the currency, or of a list of records.
EditorPtr dialogButton(FormContext& context, Field field);
EditorPtr managerAdvice(FormContext& context);

/// Whether the form shows the radix and director fields that the switch list normally sets.
bool showsCustomSwitch(const FormContext& context, Field radix);

/// "auto (32)"
QString autoText(const QString& derived);

} // namespace fp::ui
