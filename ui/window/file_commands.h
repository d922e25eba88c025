#pragma once

#include "ui/document/design_saver.h"
#include "ui/document/recovery.h"

class QMenu;

namespace fp::ui {

/// Implements the File menu and crash recovery. The commands ask for confirmation before they discard unsaved changes.
class FileCommands : public QObject {
    Q_OBJECT

public:
    /// `commit` writes any pending input to the document.
    FileCommands(QWidget* window, Document& document, const Planner& planner, std::function<void()> commit);

    void startNew();
    void open();
    bool open(const QString& path);
    bool save();
    bool saveAs();
    /// Waits until the saved files have their BOMs. Their designs are on disk already.
    void awaitSaves() { saver_.await(); }
    /// Offers to save any unsaved changes. Returns false if the user cancels or the save fails.
    bool mayDiscard();
    /// Offers to restore the unsaved work that an earlier run left behind.
    void offerRecovery();

    void fillRecent(QMenu& menu);
    void fillExamples(QMenu& menu);

signals:
    void announced(const QString& text);

private:
    bool saveTo(const QString& path);

    QWidget* window_;
    Document& document_;
    const Planner& planner_;
    std::function<void()> commit_;
    DesignSaver saver_;
    Recovery recovery_;
};

} // namespace fp::ui
