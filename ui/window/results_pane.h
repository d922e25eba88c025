#pragma once

#include "ui/views/view.h"

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace fp::ui {

/// The headline figures over the views. It is dimmed while the latest design has no plan.
class ResultsPane : public QWidget {
    Q_OBJECT

public:
    ResultsPane(Document& document, Planner& planner);

    /// Turns to a view, unless a presentation leaves it out.
    void showView(ViewType type);
    View* view() const;
    const ViewKind& viewKind() const;
    /// Turns to a drawing, if the current view cannot show a selection on the floor.
    void showSelection();
    /// Until the planner next settles.
    void dim(bool dimmed);

signals:
    void viewChanged();
    void presentationEnded();
    void inputsToggled();
    void pictureOffered(const fp::ui::Picture& picture);
    void fileOffered(const fp::ui::FileOffer& file);

private:
    QWidget* buildSelectionChip();
    void followPresentation();
    void describeSelection();
    void resizeEvent(QResizeEvent* event) override;

    Planner& planner_;
    QTabBar* tabs_;
    QStackedWidget* views_;
    QWidget* chip_ = nullptr;
    QLabel* chipText_;
    QLabel* veil_;
    QPushButton* inputs_;
    QPushButton* end_;
};

} // namespace fp::ui
