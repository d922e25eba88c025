#pragma once

#include "ui/document/design_saver.h"
#include "ui/document/recovery.h"

class QMenu;

namespace fp::ui {

/// New, open, save, recent files, examples and recovery, each of which asks before it would lose changes.
class FileCommands : public QObject {
    Q_OBJECT

public:
    /// `commit` hands over whatever is still being typed.
    FileCommands(QWidget* window, Document& document, const Planner& planner, std::function<void()> commit);

    void startNew();
    void open();
    bool open(const QString& path);
    bool save();
    bool saveAs();
    /// Waits until the saved files have their BOMs. Their designs are on disk already.
    void awaitSaves() { saver_.await(); }
    /// False if the user wants to keep working on unsaved changes.
    bool mayDiscard();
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
