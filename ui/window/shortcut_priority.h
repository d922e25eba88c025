#pragma once

#include <QObject>

#include <functional>

class QKeyEvent;

namespace fp::ui {

/// Makes a window's shortcuts work regardless of which widget has the focus. By default, a text field handles some keys
/// itself: on X11, Ctrl+E moves to the end of the line. Undo, Redo and Esc still go to an editor that handles them.
class ShortcutPriority : public QObject {
public:
    /// The window owns this object. `commit` is called before a shortcut runs, to write pending input to the document.
    ShortcutPriority(QWidget& window, std::function<void()> commit);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool isWindowShortcut(const QKeyEvent& key) const;

    QWidget& window_;
    std::function<void()> commit_;
};

} // namespace fp::ui
