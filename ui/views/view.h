#pragma once

#include "ui/document/planner.h"
#include "ui/report/file_offer.h"
#include "ui/report/picture.h"

#include <QWidget>

namespace fp::ui {

/// One tab of the window. It redraws only while it is in sight, and catches up when it comes into sight.
class View : public QWidget {
    Q_OBJECT

public:
    explicit View(Planner& planner);

    /// False if it has no such page. They count from 0.
    virtual bool showPage(int index) { return index == 0; }
    virtual bool hasPicture() const { return false; }
    /// The view as a page. There must be a plan.
    virtual Picture picture() { return {}; }
    /// Waits for whatever the view plans in the background.
    virtual void await() {}
    /// Hands over anything that is still being typed.
    virtual void commit() {}

signals:
    /// The user asked to save part of the view.
    void pictureOffered(const fp::ui::Picture& picture);
    void fileOffered(const fp::ui::FileOffer& file);
    /// The user asked to see the selection, which this view cannot show.
    void selectionOffered();

protected:
    Planner& planner() const { return planner_; }
    /// Called only when there is a plan. It includes the highlight.
    virtual void showPlan() = 0;
    virtual void showHighlight() {}
    /// Stops background work, and lets go of a plan that is out of date. True if the view is then incomplete.
    virtual bool rest() { return false; }

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void catchUp();

    Planner& planner_;
    bool planStale_ = true;
    bool highlightStale_ = false;
};

/// One row of the table of views.
struct ViewKind {
    std::string id; ///< As `--view` takes it.
    Message label;
    char key = '\0'; ///< With Ctrl, it shows the view.
    View* (*create)(Document&, Planner&) = nullptr;
};

std::span<const ViewKind> viewKinds();

} // namespace fp::ui
