#pragma once
#include <string>

class QWidget;

namespace fp::ui {

/// Gives the whole application the light or the dark look. Qt has one palette and one style sheet for all windows.
void applyAppearance(bool dark);
/// Shows the results of one window in large or in normal type, and leaves other windows as they are.
void applyLargeType(QWidget& results, bool large);

/// The user's choice, or until there is one, what the desktop suggests.
/// Empty to follow the system.
std::string preferredLanguage();
void setPreferredLanguage(const std::string& id);
bool prefersFeet();
void setPrefersFeet(bool feet);
bool prefersDark();
void setPrefersDark(bool dark);

} // namespace fp::ui
