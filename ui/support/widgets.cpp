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

class RoomyCells final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(8, 7);
    }
};

} // namespace

QAbstractItemDelegate* newRoomyCells(QObject* owner) {
    return new RoomyCells(owner);
}

QLabel* plainLabel(const char* look, const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty(look, true);
    return label;
}

void markInvalid(QWidget* widget, bool invalid) {
    if (widget->property("invalid").toBool() != invalid) {
        widget->setProperty("invalid", invalid);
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

FormDialog::FormDialog(QWidget* parent, const Message& title, const Message& purpose, const Message& accepting)
    : QDialog(parent), body_(new QVBoxLayout), complaint_(plainLabel("complaint")),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(labelText(title));
    QLabel* intro = plainLabel("muted", labelText(purpose));
    intro->setWordWrap(true);
    complaint_->setObjectName("complaint");
    complaint_->setWordWrap(true);
    buttons_->button(QDialogButtonBox::Ok)->setText(labelText(accepting));
    buttons_->button(QDialogButtonBox::Ok)->setObjectName("accept");
    buttons_->button(QDialogButtonBox::Cancel)->setText(labelText(Message::tr("Cancel")));
    connect(buttons_, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* foot = new QHBoxLayout;
    foot->addWidget(complaint_, 1);
    foot->addWidget(buttons_, 0, Qt::AlignBottom);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 12);
    layout->setSpacing(10);
    layout->addWidget(intro);
    layout->addLayout(body_, 1);
    layout->addLayout(foot);
}

void FormDialog::complain(const QString& problem) {
    complaint_->setText(problem);
}

void FormDialog::allowAccepting(bool allowed) {
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(allowed);
}

void FormDialog::accept() {
    complain(check_ ? check_() : QString());
    if (complaint_->text().isEmpty()) {
        QDialog::accept();
    }
}

} // namespace fp::ui
