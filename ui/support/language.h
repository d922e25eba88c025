#pragma once

#include <QString>

#include <span>

namespace fp::ui {

struct Language {
    std::string id;
    QString name; ///< In that language.
};

/// English comes first.
std::span<const Language> languages();

/// Call it before anything is shown. With an empty id it follows the system, and with one that is not the system's,
/// numbers and dates follow the language too.
void setLanguage(const std::string& id);

} // namespace fp::ui
