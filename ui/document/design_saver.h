#pragma once

#include "ui/document/planner.h"

#include <deque>

namespace fp::ui {

/// Saves the document at once, and never plans on the UI thread. A saved design also records its BOM. If the design has
/// not been planned yet, it is written without one, and the BOM is added to the file from the background.
class DesignSaver : public QObject {
    Q_OBJECT

public:
    DesignSaver(Document& document, const Planner& planner);

    /// When this succeeds, the whole design is in the file.
    Status saveAs(const QString& path);
    /// Handles events, but no input, until every saved file has its BOM.
    void await() { job_.await(); }

signals:
    /// The design is saved nevertheless.
    void bomNotRecorded(const QString& explanation);

private:
    struct FileWithoutBom {
        QString path;
        Design design;
        std::string text; ///< What the save wrote.
    };

    void startNext();
    void finishFirst(const Status& recorded);

    Document& document_;
    const Planner& planner_;
    std::deque<FileWithoutBom> waiting_; ///< The job works on the first.
    BackgroundJob job_;
};

} // namespace fp::ui
