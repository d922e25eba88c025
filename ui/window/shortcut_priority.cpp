#include "ui/window/shortcut_priority.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

#include <algorithm>

namespace fp::ui {

ShortcutPriority::ShortcutPriority(QWidget& window, std::function<void()> commit)
    : QObject(&window), window_(window), commit_(std::move(commit)) {
    // Editors come and go, as those of a table's cells do, so each is watched once it has the focus.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*before*/, QWidget* focused) {
        if (focused != nullptr && focused->window() == &window_) {
            focused->installEventFilter(this);
        }
    });
}

bool ShortcutPriority::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !belongsToTheWindow(*static_cast<QKeyEvent*>(event))) {
        return false;
    }
    // This comes first because what was typed may enable the command, as a corrected value enables the exports.
    commit_();
    event->ignore();
    return true;
}

bool ShortcutPriority::belongsToTheWindow(const QKeyEvent& key) const {
    if (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo) || key.matches(QKeySequence::Cancel)) {
        return false;
    }
    const QKeySequence pressed(key.keyCombination());
    return std::ranges::any_of(window_.findChildren<QAction*>(), [&](const QAction* action) {
        return action->shortcutContext() == Qt::WindowShortcut && action->shortcuts().contains(pressed);
    });
}

} // namespace fp::ui
