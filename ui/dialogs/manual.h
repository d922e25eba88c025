#pragma once

class QDialog;
class QWidget;

namespace fp::ui {

/// Creates a window that shows the README and the pages of `docs`, which are compiled in. `parent` owns it.
QDialog* newManualWindow(QWidget* parent);

} // namespace fp::ui
