#pragma once

#include "core/support/message.h"

#include <QDialog>

class QAbstractItemDelegate;
class QBoxLayout;
class QDialogButtonBox;
class QLabel;
class QScrollArea;

namespace fp::ui {

/// Shows its text as text. `look` is a property that the style sheet knows.
QLabel* plainLabel(const char* look, const QString& text = {});
void markInvalid(QWidget* widget, bool invalid);
QScrollArea* scrolling(QWidget* content);
QAbstractItemDelegate* newRoomyCells(QObject* owner);

/// A line that says what it is for, a body, a line for what is wrong, and OK and Cancel.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const Message& title, const Message& purpose, const Message& accepting);

    QBoxLayout& body() const { return *body_; }
    void complain(const QString& problem);
    /// While this gives a problem, the dialog shows it and stays open.
    void checkWith(std::function<QString()> check) { check_ = std::move(check); }
    void allowAccepting(bool allowed);

private:
    void accept() override;

    QBoxLayout* body_;
    QLabel* complaint_;
    QDialogButtonBox* buttons_;
    std::function<QString()> check_;
};

} // namespace fp::ui
