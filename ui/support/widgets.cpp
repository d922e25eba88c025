#include "ui/support/widgets.h"

#include "ui/support/text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QStyle>
#include <QStyledItemDelegate>

namespace fp::ui {

namespace {

class PaddedCellDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr QSize padding(8, 7);
        return QStyledItemDelegate::sizeHint(option, index) + padding;
    }
};

} // namespace

QAbstractItemDelegate* newPaddedCellDelegate(QObject* owner) {
    return new PaddedCellDelegate(owner);
}

QLabel* plainLabel(const char* styleProperty, const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty(styleProperty, true);
    return label;
}

void markInvalid(QWidget* widget, bool invalid) {
    if (widget->property("invalid").toBool() != invalid) {
        widget->setProperty("invalid", invalid);
        // Qt applies the style sheet again only when the widget is polished.
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

FormDialog::FormDialog(QWidget* parent, const Message& title, const Message& purpose, const Message& acceptLabel)
    : QDialog(parent), body_(new QVBoxLayout), errorLabel_(plainLabel("complaint")),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(labelText(title));
    QLabel* intro = plainLabel("muted", labelText(purpose));
    intro->setWordWrap(true);
    errorLabel_->setObjectName("complaint");
    errorLabel_->setWordWrap(true);
    buttons_->button(QDialogButtonBox::Ok)->setText(labelText(acceptLabel));
    buttons_->button(QDialogButtonBox::Ok)->setObjectName("accept");
    buttons_->button(QDialogButtonBox::Cancel)->setText(labelText(Message::tr("Cancel")));
    connect(buttons_, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* footer = new QHBoxLayout;
    footer->addWidget(errorLabel_, 1);
    footer->addWidget(buttons_, 0, Qt::AlignBottom);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 12);
    layout->setSpacing(10);
    layout->addWidget(intro);
    layout->addLayout(body_, 1);
    layout->addLayout(footer);
}

void FormDialog::complain(const QString& problem) {
    errorLabel_->setText(problem);
}

void FormDialog::setAcceptEnabled(bool allowed) {
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(allowed);
}

void FormDialog::accept() {
    complain(check_ ? check_() : QString());
    if (errorLabel_->text().isEmpty()) {
        QDialog::accept();
    }
}

} // namespace fp::ui
