#pragma once

#include "ui/views/view.h"

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace fp::ui {

/// Shows the headline figures above the tabbed views. The pane is dimmed while the current design has no plan.
class ResultsPane : public QWidget {
    Q_OBJECT

public:
    ResultsPane(Document& document, Planner& planner);

    /// Switches to a view, unless the presentation hides it.
    void showView(ViewType type);
    View* view() const;
    const ViewKind& viewKind() const;
    /// Switches to a view that can show the selection, if the current one cannot.
    void showSelection();
    /// Dims or restores the pane. The next plan or planning error overrides this.
    void dim(bool dimmed);

signals:
    void viewChanged();
    void presentationEnded();
    void inputsToggled();
    void pictureOffered(const fp::ui::Picture& picture);
    void fileOffered(const fp::ui::FileOffer& file);

private:
    QWidget* buildSelectionChip();
    void updateForPresentation();
    void describeSelection();
    void resizeEvent(QResizeEvent* event) override;

    Planner& planner_;
    QTabBar* tabs_;
    QStackedWidget* views_;
    QWidget* chip_ = nullptr;
    QLabel* chipText_;
    QLabel* overlay_;
    QPushButton* inputsButton_;
    QPushButton* endButton_;
};

} // namespace fp::ui
