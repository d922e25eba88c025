#pragma once

#include "core/support/message.h"

#include <QDialog>

class QAbstractItemDelegate;
class QBoxLayout;
class QDialogButtonBox;
class QLabel;
class QScrollArea;

namespace fp::ui {

/// Creates a label that never interprets its text as markup. `styleProperty` names a Boolean property that the style
/// sheet selects on, such as "muted".
QLabel* plainLabel(const char* styleProperty, const QString& text = {});
/// Gives an input widget the style sheet's look for invalid input, or removes it.
void markInvalid(QWidget* widget, bool invalid);
/// Wraps `content` in a scroll area that has no frame and takes no focus.
QScrollArea* scrolling(QWidget* content);
/// Creates an item delegate that adds padding to each cell.
QAbstractItemDelegate* newPaddedCellDelegate(QObject* owner);

/// A dialog that consists of a sentence about its purpose, a body that the caller fills, a line for an error message,
/// and the accept and cancel buttons.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const Message& title, const Message& purpose, const Message& acceptLabel);

    QBoxLayout& body() const { return *body_; }
    /// Shows an error message beside the buttons. An empty string clears it.
    void complain(const QString& problem);
    /// Sets the function that validates the input when the user accepts. If it returns an error message, the dialog
    /// shows that message and stays open.
    void setInputCheck(std::function<QString()> check) { check_ = std::move(check); }
    void setAcceptEnabled(bool allowed);

private:
    void accept() override;

    QBoxLayout* body_;
    QLabel* errorLabel_;
    QDialogButtonBox* buttons_;
    std::function<QString()> check_;
};

} // namespace fp::ui
