#pragma once

class QDialog;
class QWidget;

namespace fp::ui {

class DisplaySettings;

/// Creates a window that shows the README and the pages of `docs`, which are compiled in. `parent` owns it.
QDialog* newManualWindow(QWidget* parent, const DisplaySettings& settings);

} // namespace fp::ui
