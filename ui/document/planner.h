#pragma once

#include "ui/document/background_job.h"
#include "ui/document/document.h"
#include "ui/drawing/drawing.h"
#include "ui/support/display_settings.h"

namespace fp::ui {

/// Keeps a plan of the document's latest design, and the one selection that all views share.
class Planner : public QObject {
    Q_OBJECT

public:
    /// The planner keeps the currency of `displaySettings` at that of the plan. When the other settings change, it
    /// announces the plan again, so that everything is redrawn.
    Planner(Document& document, const Catalog& catalog, DisplaySettings& displaySettings);

    /// Returns how this window shows its plan.
    const Display& display() const { return displaySettings_.current(); }
    const Catalog& catalog() const { return catalog_; }
    /// The document's own entries over the catalog.
    const Catalog& parts() const;
    /// The last plan that could be built. Null until there is one for this document.
    const PlanPtr& plan() const { return plan_; }
    /// The plan of the design as it is now. Null while that is being planned, or if it has none.
    PlanPtr currentPlan() const { return job_.running() || error_ ? nullptr : plan_; }
    /// Why the latest design has no plan, if it has none.
    const std::optional<Finding>& error() const { return unreadInput_ ? unreadInput_ : error_; }
    /// Text in the form that could not be read. While there is any, the plan is not of what the user sees.
    void setUnreadInput(std::optional<Finding> finding);
    bool hasUnreadInput() const { return unreadInput_.has_value(); }
    BackgroundJob& job() { return job_; }

    void replan();
    void cancel();

    const HighlightPtr& highlight() const { return highlight_; }
    void select(const Selection& selection);

signals:
    /// There is a new plan or a new refusal.
    void settled();
    void planChanged();
    void highlightChanged();

private:
    void announceAgain();
    void receive(Outcome<Plan> outcome);
    void fail(const Message& reason);

    Document& document_;
    DisplaySettings& displaySettings_;
    mutable KeptCatalog partsOf_;
    mutable CatalogPtr parts_;
    const Catalog& catalog_;
    PlanPtr plan_;
    std::optional<Finding> error_;
    std::optional<Finding> unreadInput_;
    HighlightPtr highlight_;
    bool planIsOfOtherDocument_ = false;
    BackgroundJob job_;
};

} // namespace fp::ui
