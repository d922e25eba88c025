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

/// Shows the form on the left, and the results and findings on the right. A new window opens the first example.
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
    /// Shows a preview of the price list, from which the user can import it.
    void importPriceList(const QString& path);

private:
    void buildPanes();
    void buildMenus();
    QMenu* buildEditMenu(QToolBar& bar);
    QMenu* buildAddMenu(QMenu& parent);
    /// Returns the Present submenu, which the toolbar also shows.
    QMenu* buildViewMenu();
    QMenu* buildPresentMenu(QMenu& parent);
    QMenu* buildQuoteMenu();
    QMenu* buildOptionsMenu();
    /// Keeps the button's text set to the name of the current option.
    void showOptionNameOn(QToolButton& button);
    /// Starts a full-screen presentation that hides discounts or all prices. `Hidden::Nothing` ends it.
    void present(Hidden hidden);
    /// Shows or hides the form. While it is hidden, the results are in large type.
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
    /// Writes any pending input in the form or the current view to the document.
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
