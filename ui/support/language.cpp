#include "ui/support/language.h"

#include "ui/support/text.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace fp::ui {
namespace {

std::string systemLanguage() {
    for (const QString& tag : QLocale::system().uiLanguages()) {
        const QLocale wanted(tag);
        for (const Language& language : languages()) {
            if (const QLocale own(qs(language.id));
                own.language() == wanted.language() && own.script() == wanted.script()) {
                return language.id;
            }
        }
    }
    return languages().front().id;
}

} // namespace

std::span<const Language> languages() {
    static const std::vector<Language> all = {
        {"en", QStringLiteral("English")}, {"de", QStringLiteral("Deutsch")}, {"zh_CN", QStringLiteral("简体中文")}};
    return all;
}

void setLanguage(const std::string& id) {
    const QString language = qs(id.empty() ? systemLanguage() : id);
    if (!id.empty() && QLocale(language).language() != QLocale().language()) {
        QLocale::setDefault(QLocale(language));
    }
    qDeleteAll(qApp->findChildren<QTranslator*>());
    for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language,
                                ":/translations/fabricplan_" + language}) {
        if (auto* translator = new QTranslator(qApp); translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace fp::ui
