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
    const Display& display() const { return planner_.display(); }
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

/// The window's views, in the order of their tabs.
enum class ViewType : std::uint8_t {
    Floor,
    Racks,
    Topology,
    Bom,
    Cost,
    Bandwidth,
    Performance,
    Search,
    Compare,
    Math,
    Links
};

/// One row of the table of views.
struct ViewKind {
    ViewType type = ViewType::Floor;
    std::string id; ///< The `--view` option takes this name, and the file names of pictures end in it.
    Message label;
    char key = '\0'; ///< This key shows the view when it is pressed with Ctrl.
    View* (*create)(Document&, Planner&) = nullptr;
    bool showsSelection = false; ///< The view highlights the selected devices and links.
    bool needsPrices = false;    ///< The view is left out of a presentation without prices.
};

/// Returns the table of views, in the order of `ViewType`.
std::span<const ViewKind> viewKinds();
const ViewKind& viewKindOf(ViewType type);

} // namespace fp::ui
