#pragma once

#include "core/export/export_options.h"
#include "ui/document/planner.h"

#include <QMainWindow>

class QDialog;
class QMenu;
class QSplitter;
class QToolBar;
class QToolButton;

namespace fp::ui {

class ActivityBar;
class DesignForm;
class ExportCommands;
class FileCommands;
class FindingsPanel;
class ResultsPane;

/// The form on the left, the results and the findings on the right. It opens on the first example.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(const Catalog& catalog);
    ~MainWindow() override;

    Document& document() { return document_; }
    Planner& planner() { return planner_; }
    const Display& display() const { return displaySettings_.current(); }
    FileCommands& files() { return *files_; }
    ResultsPane& results() { return *results_; }

    /// Returns once the plan, the visible view and any export are complete.
    void settle();
    /// Shows the list's preview, from which the user imports it.
    void importPriceList(const QString& path);

private:
    void buildPanes();
    void buildMenus();
    QMenu* buildEditMenu(QToolBar& bar);
    QMenu* buildAddMenu(QMenu& parent);
    /// Gives the menu of presentations.
    QMenu* buildViewMenu();
    QMenu* buildPresentMenu(QMenu& parent);
    QMenu* buildQuoteMenu();
    QMenu* buildOptionsMenu();
    /// Has the button show the current option's name.
    void nameOptionOn(QToolButton& button);
    /// Full screen and large type, until nothing is hidden again.
    void present(Hidden hidden);
    /// Without the form, the results are in large type.
    void showForm(bool shown);
    /// Switches every window, because the palette belongs to the whole application.
    static void setDarkTheme(bool dark);
    void buildLanguageMenu(QMenu& parent);
    void buildCheckMenu();
    void buildHelpMenu();
    void showManual();
    /// Opens the dialog for the currency, or for a field that is a list of records.
    void editInDialog(Field field);
    void updateTitle();
    /// Hands whatever is still being typed, in the form or in a view, over to the document.
    void commitTyping();

    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    Document document_;
    DisplaySettings displaySettings_;
    Planner planner_;
    DesignForm* form_ = nullptr;
    ResultsPane* results_ = nullptr;
    FindingsPanel* findings_ = nullptr;
    QSplitter* split_ = nullptr;
    QToolBar* toolBar_ = nullptr;
    ActivityBar* activity_ = nullptr;
    QDialog* manual_ = nullptr; ///< The manual is created when it is first opened.
    Qt::WindowStates stateBeforePresenting_;
    std::unique_ptr<FileCommands> files_;
    std::unique_ptr<ExportCommands> exports_;
};

} // namespace fp::ui
