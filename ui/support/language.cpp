#include "ui/support/language.h"

#include "ui/support/text.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace fp::ui {
namespace {

/// Returns the id of the first of the user's preferred languages that is available, or else English.
std::string systemLanguage() {
    for (const QString& tag : QLocale::system().uiLanguages()) {
        const QLocale preferred(tag);
        for (const Language& language : languages()) {
            if (const QLocale available(qs(language.id));
                available.language() == preferred.language() && available.script() == preferred.script()) {
                return language.id;
            }
        }
    }
    return languages().front().id;
}

} // namespace

std::span<const Language> languages() {
    static const std::vector<Language> all = {
        {.id = "en", .name = QStringLiteral("English")},
        {.id = "de", .name = QStringLiteral("Deutsch")},
        {.id = "zh_CN", .name = QStringLiteral("简体中文")},
    };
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
