#pragma once

#include <string>

class QWidget;

namespace fp::ui {

/// Applies the light or dark theme to the whole application. Qt has one palette and one style sheet for all windows.
void applyAppearance(bool dark);
/// Shows the results of one window in large or in normal type, and leaves other windows as they are.
void applyLargeType(QWidget& results, bool large);

/// Returns the id of the language that the user selected, or an empty string to use the system language.
std::string preferredLanguage();
void setPreferredLanguage(const std::string& id);
bool prefersFeet();
void setPrefersFeet(bool feet);
/// Returns the user's choice of theme. Until the user makes one, it follows the desktop's palette.
bool prefersDark();
void setPrefersDark(bool dark);

} // namespace fp::ui
