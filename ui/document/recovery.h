#pragma once

#include "ui/document/document.h"

#include <QLockFile>
#include <QTimer>

namespace fp::ui {

/// Keeps a copy of unsaved work in `folder`. The copy is removed when the work is saved or the program exits normally.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(const Document& document, const QString& folder);
    ~Recovery() override;

    /// Returns the paths of the copies left by processes that are no longer running, newest first.
    QStringList abandoned() const;
    void writeNow();

signals:
    void failed(const QString& reason);

private:
    const Document& document_;
    QString folder_;
    QString path_;
    QLockFile lock_;
    QTimer delay_;
    bool failing_ = false;
};

} // namespace fp::ui
