#include "ui/support/text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QLoggingCategory>
#include <QStringList>

namespace fp::ui {
namespace {

bool containsMoneyOrLength(const Message& message) {
    return message.render() != message.render({.hidesMoney = true, .inFeet = true});
}

} // namespace

FormatOptions localeFormatOptions() {
    const QLocale locale;
    return {.translate = [](const char* text) { return QCoreApplication::translate("Message", text).toStdString(); },
            .thousands = locale.groupSeparator().toStdString(),
            .decimalPoint = locale.decimalPoint().toStdString(),
            .hidesMoney = true};
}

DecimalMark userDecimalMark() {
    return QLocale().decimalPoint() == u',' ? DecimalMark::Comma : DecimalMark::Point;
}

QString labelText(const Message& message) {
    QString text = qs(message.render(localeFormatOptions()));
    if (containsMoneyOrLength(message)) {
        const QLoggingCategory category(labelLogCategory);
        qCWarning(category) << "This text contains an amount or a length, so it needs a Display:" << text;
    }
    return text;
}

QString tooltip(const QString& title, const QStringList& lines) {
    QStringList parts;
    if (!title.isEmpty()) {
        parts << "<b>" + title.toHtmlEscaped() + "</b>";
    }
    for (const QString& line : lines) {
        parts << line.toHtmlEscaped();
    }
    return (title.isEmpty() ? "<p>" : "<p style='white-space:pre'>") + parts.join("<br>") + "</p>";
}

} // namespace fp::ui
