#pragma once

#include "core/support/message.h"

class QAction;
class QKeySequence;
class QMenu;
class QString;

namespace fp::ui {

/// Adds an action to the menu. `name` becomes its object name, by which tests find it.
QAction* addCommand(QMenu& menu, const QString& name, const Message& text, const QKeySequence& keys,
                    const std::function<void()>& command);

} // namespace fp::ui
