#pragma once

#include "core/export/formats.h"
#include "ui/report/documents.h"
#include "ui/report/picture_formats.h"
#include "ui/views/view.h"

class QAction;
class QMenu;

namespace fp::ui {

/// Every export of the command line, as actions. They are off while the design has no plan.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    ExportCommands(QWidget* window, Document& document, Planner& planner, std::function<void()> commit);

    void fill(QMenu& menu);
    void fillBlankLists(QMenu& menu);
    QAction* workbookAction() const { return fileActions_.front().action; }
    void setView(View* view, ViewType type);
    void savePictureAs(const Picture& picture, std::span<const PictureFormat> formats);
    void saveFile(const FileOffer& file, Hidden hidden);
    BackgroundJob& job() { return job_; }

    /// Notes a price list, a dump or a name map that was read, so that nothing is written over it.
    void addInput(const QString& path);
    /// Those files, and the design's own.
    InputFiles inputs() const;

signals:
    void announced(const QString& text);

private:
    /// An action that exports the plan, as opposed to a picture of the current view.
    struct FileAction {
        QAction* action = nullptr;
        bool needsGrowth = false;
    };

    void addCsvOptions(QMenu& menu);
    void addPaperChoice(QMenu& menu);
    /// Returns the options that the menus have set, with the plan's currency. Only `hidden` decides what is left out.
    ExportOptions chosenOptions(Hidden hidden) const;
    /// None if the user cancels, or the design has no plan.
    std::optional<Hidden> askForCover(const Message& title, const Message& purpose);
    void withProposal(Hidden hidden, const std::function<void(const std::string& pdf)>& then);
    void exportProposal();
    void exportEverything();
    void writePack(const PlanPtr& plan, const ExportOptions& options, const PackContents& pack, const QString& path);
    /// False if the user chose no path, or one of the inputs, which they are then told.
    bool mayWriteTo(const QString& path);
    void updateActions();
    /// Waits for the plan of the latest design. False if it has none.
    bool settle();
    void addTable(QMenu& menu, const ExportFormat& format, const Message& label, Hidden hidden = Hidden::Nothing);
    void exportTable(const ExportFormat& format, Hidden hidden);
    void report(const Status& written, const QString& path);

    QWidget* window_;
    Document& document_;
    Planner& planner_;
    std::function<void()> commit_;
    View* view_ = nullptr;
    ViewType viewType_ = ViewType::Floor;
    std::vector<FileAction> fileActions_;
    std::vector<QAction*> pictures_;
    BackgroundJob job_{[this](const Message& reason) { report(reason, {}); }};
};

} // namespace fp::ui
