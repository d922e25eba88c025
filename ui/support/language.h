#pragma once

#include <QString>

#include <span>

namespace fp::ui {

struct Language {
    std::string id;
    QString name; ///< The name is written in the language itself.
};

/// Returns the languages that the program is translated into. English comes first.
std::span<const Language> languages();

/// Installs the translations for a language. An empty id selects the system's language. For any other language than
/// the system's, numbers and dates take that language's format too. Call it before any window is shown.
void setLanguage(const std::string& id);

} // namespace fp::ui
