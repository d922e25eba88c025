#pragma once

#include "ui/document/planner.h"

#include <deque>

namespace fp::ui {

/// Saves the document immediately, without planning on the UI thread. A saved design includes a record of its BOM. If
/// the design has not been planned yet, the file is written without that record, and a background job adds it later.
class DesignSaver : public QObject {
    Q_OBJECT

public:
    DesignSaver(Document& document, const Planner& planner);

    /// If this succeeds, the file holds the whole design, although its BOM may still be pending.
    Status saveAs(const QString& path);
    /// Blocks until every saved file has its BOM. Events are processed in the meantime, except for user input.
    void await() { job_.await(); }

signals:
    /// Reports that the BOM could not be added to a file. The design itself was saved.
    void bomNotRecorded(const QString& explanation);

private:
    struct FileWithoutBom {
        QString path;
        Design design;
        std::string text; ///< This is the text that was written to the file.
    };

    void startNext();
    void finishCurrent(const Status& recorded);

    Document& document_;
    const Planner& planner_;
    std::deque<FileWithoutBom> pending_; ///< The job works on the first of these files.
    BackgroundJob job_;
};

} // namespace fp::ui
