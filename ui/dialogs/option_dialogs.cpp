#include "ui/dialogs/option_dialogs.h"

#include "core/design/options.h"
#include "ui/support/text.h"
#include "ui/support/widgets.h"

#include <QFormLayout>
#include <QLineEdit>

namespace fp::ui {
namespace {

/// "Option B", or the first after it that is free.
QString freeName(const Design& design, Count from) {
    for (Count place = from;; ++place) {
        const QString name =
            labelText(Message::tr("Option %1").with(std::string(1, static_cast<char>('A' + (place % 26)))));
        if (!optionNamed(design, name.toStdString())) {
            return name;
        }
    }
}

QLineEdit* addName(QFormLayout& form, const char* name, const Message& label, const QString& text) {
    auto* line = new QLineEdit(text);
    line->setObjectName(name);
    line->setMinimumWidth(34 * line->fontMetrics().horizontalAdvance(u'n'));
    line->selectAll();
    form.addRow(labelText(label), line);
    return line;
}

std::string nameIn(const QLineEdit* line) {
    return line->text().trimmed().toStdString();
}

} // namespace

void switchOption(Document& document, OptionId option) {
    const Design& design = document.design();
    document.change(switchedTo(design, option),
                    labelText(Message::tr("Switch to %1").with(design.options[option].name)));
}

void addOption(QWidget* parent, Document& document, std::span<const Edit> edits, const QString& suggestion) {
    const Design& design = document.design();
    FormDialog dialog(parent, Message::tr("New option"),
                      Message::tr("An option has its own nodes, fabrics and floor. Prices and parts are shared."),
                      Message::tr("Add"));
    auto* form = new QFormLayout;
    dialog.body().addLayout(form);
    const QLineEdit* first = design.options.empty()
                                 ? addName(*form, "firstName", Message::tr("The design so far"), freeName(design, 0))
                                 : nullptr;
    QLineEdit* name =
        addName(*form, "optionName", Message::tr("The new option"),
                suggestion.isEmpty() ? freeName(design, std::max<Count>(1, design.options.size())) : suggestion);
    name->setFocus();
    Design next;
    dialog.checkWith([&] {
        next = design;
        auto problem = first != nullptr ? problemWithOptionName(next, nameIn(first)) : std::nullopt;
        if (first != nullptr && !problem) {
            nameCurrentOption(next, nameIn(first));
        }
        problem = problem ? problem : problemWithOptionName(next, nameIn(name));
        return problem ? labelText(*problem) : QString();
    });
    if (dialog.exec() == QDialog::Accepted) {
        duplicateOption(next, nameIn(name));
        document.change(edited(std::move(next), edits), labelText(Message::tr("Add the option %1").with(nameIn(name))));
    }
}

void renameOption(QWidget* parent, Document& document) {
    Design design = document.design();
    FormDialog dialog(parent, Message::tr("Rename the option"), Message::tr("The customer sees this name."),
                      Message::tr("Rename"));
    auto* form = new QFormLayout;
    dialog.body().addLayout(form);
    QLineEdit* name = addName(*form, "optionName", Message::tr("Name"), qs(design.options[design.currentOption].name));
    name->setFocus();
    dialog.checkWith([&] {
        const auto problem = problemWithOptionName(design, nameIn(name), design.currentOption);
        return problem ? labelText(*problem) : QString();
    });
    if (dialog.exec() == QDialog::Accepted) {
        nameCurrentOption(design, nameIn(name));
        document.change(std::move(design), labelText(Message::tr("Rename the option")));
    }
}

void deleteOption(Document& document) {
    Design design = document.design();
    const QString label =
        labelText(Message::tr("Delete the option %1").with(design.options[design.currentOption].name));
    removeCurrentOption(design);
    document.change(std::move(design), label);
}

} // namespace fp::ui
