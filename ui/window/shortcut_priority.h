#pragma once

#include <QObject>

#include <functional>

class QKeyEvent;

namespace fp::ui {

/// Lets a window's shortcuts work whichever of its widgets has the focus. Left to Qt, a text field takes keys for
/// itself: on X11, Ctrl+E only moves to the end of the line. Undo, Redo and Esc stay with an editor that wants them.
class ShortcutPriority : public QObject {
public:
    /// The window owns it. `commit` is called before a shortcut runs, and hands over whatever is still being typed.
    ShortcutPriority(QWidget& window, std::function<void()> commit);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool belongsToTheWindow(const QKeyEvent& key) const;

    QWidget& window_;
    std::function<void()> commit_;
};

} // namespace fp::ui
