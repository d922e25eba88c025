#include "ui/document/recovery.h"

#include "core/io/files.h"
#include "ui/support/text.h"

#include <QDir>
#include <QUuid>

namespace fp::ui {
namespace {

constexpr int delayMilliseconds = 500;

QString lockPathOf(const QString& copy) {
    return copy + ".lock";
}

} // namespace

Recovery::Recovery(const Document& document, const QString& folder)
    : document_(document), folder_(folder),
      path_(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".fabricplan")),
      lock_(lockPathOf(path_)) {
    delay_.setSingleShot(true);
    delay_.setInterval(delayMilliseconds);
    connect(&delay_, &QTimer::timeout, this, &Recovery::writeNow);
    // The delay is not started anew, or a long run of edits would never be copied.
    connect(&document, &Document::changed, &delay_, [this] { delay_.isActive() ? void() : delay_.start(); });
    connect(&document, &Document::fileStateChanged, this, &Recovery::writeNow);
}

Recovery::~Recovery() {
    QFile::remove(path_);
}

QStringList Recovery::abandoned() const {
    QStringList copies;
    for (const QFileInfo& entry :
         QDir(folder_).entryInfoList({QStringLiteral("*.fabricplan")}, QDir::Files, QDir::Time)) {
        QLockFile owner(lockPathOf(entry.filePath()));
        // Only a dead owner makes a lock stale, never its age.
        owner.setStaleLockTime(0);
        if (owner.tryLock()) {
            copies << entry.filePath();
        }
    }
    return copies;
}

void Recovery::writeNow() {
    if (!document_.modified()) {
        QFile::remove(path_);
        return;
    }
    if (!lock_.isLocked()) {
        QDir().mkpath(folder_);
        lock_.tryLock();
    }
    const Status saved = writeFile(pathOf(path_), designText(document_.design()));
    if (!std::exchange(failing_, !saved) && !saved) {
        emit failed(labelText(Message::tr("Unsaved work could not be copied for recovery. %1").with(saved.error())));
    }
}

} // namespace fp::ui
