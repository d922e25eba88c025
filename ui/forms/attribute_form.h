#pragma once

#include "core/support/attributes.h"
#include "ui/support/display.h"

#include <QWidget>

#include <map>

class QCheckBox;

namespace fp::ui {

/// Edits a record, or a list of records, in place. Each control's object name is its attribute's key.
class AttributeForm : public QWidget {
    Q_OBJECT

public:
    /// Returns the values to suggest for the attribute with this key. The user can still type other values.
    using Suggest = std::function<QStringList(std::string_view key)>;

    AttributeForm(const Attributes& attributes, Display display, Suggest suggest);
    AttributeForm(const Rows& rows, Display display, Suggest suggest = {});

    /// Returns the error for the first control with invalid input, or an empty string if all input is valid.
    QString problem() const;
    /// Shows a flag that was changed in the record from outside the form. It does nothing if there is no such flag.
    void showFlag(std::string_view key, bool checked);

signals:
    void edited(const QString& key);

private:
    QWidget* controlFor(const Attribute& attribute);
    QWidget* tableFor(const Rows& rows, const QString& key);
    void fillTable(QWidget* holder, const Rows& rows, const QString& key);
    void store(const Attribute& attribute, QWidget* control, const QString& text);

    Display display_;
    Suggest suggest_;
    std::map<std::string_view, QCheckBox*> flags_; ///< These are the record's own flags, not those in its tables.
};

} // namespace fp::ui
