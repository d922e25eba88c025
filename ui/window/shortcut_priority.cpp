#include "ui/window/shortcut_priority.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

#include <algorithm>

namespace fp::ui {

ShortcutPriority::ShortcutPriority(QWidget& window, std::function<void()> commit)
    : QObject(&window), window_(window), commit_(std::move(commit)) {
    // Some editors, such as those of table cells, are created on demand, so a widget is watched once it has the focus.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*before*/, QWidget* focused) {
        if (focused != nullptr && focused->window() == &window_) {
            focused->installEventFilter(this);
        }
    });
}

bool ShortcutPriority::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !isWindowShortcut(*static_cast<QKeyEvent*>(event))) {
        return false;
    }
    // Pending input is committed first because it may enable the command. A corrected value enables the exports.
    commit_();
    event->ignore();
    return true;
}

bool ShortcutPriority::isWindowShortcut(const QKeyEvent& key) const {
    if (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo) || key.matches(QKeySequence::Cancel)) {
        return false;
    }
    const QKeySequence pressed(key.keyCombination());
    return std::ranges::any_of(window_.findChildren<QAction*>(), [&](const QAction* action) {
        return action->shortcutContext() == Qt::WindowShortcut && action->shortcuts().contains(pressed);
    });
}

} // namespace fp::ui
