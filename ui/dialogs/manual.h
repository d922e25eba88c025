#pragma once

class QWidget;

namespace fp::ui {

/// The README and the pages of `docs`, which are compiled in, in a window of their own.
void showManual(QWidget* parent);

} // namespace fp::ui
