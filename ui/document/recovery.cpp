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
    // A running timer is not restarted, because a long series of edits would then never be copied.
    connect(&document, &Document::changed, &delay_, [this] {
        if (!delay_.isActive()) {
            delay_.start();
        }
    });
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
        // A lock is stale only if its owner has exited, regardless of its age.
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
    // Only the first of a series of failures is reported.
    const bool wasFailing = failing_;
    failing_ = !saved;
    if (failing_ && !wasFailing) {
        emit failed(labelText(
            Message::tr("A recovery copy of your unsaved changes could not be written. %1").with(saved.error())));
    }
}

} // namespace fp::ui
