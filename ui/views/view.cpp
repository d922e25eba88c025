#include "ui/views/view.h"

namespace fp::ui {

View* newFloorView(Document& document, Planner& planner);
View* newRacksView(Document& document, Planner& planner);
View* newTopologyView(Document& document, Planner& planner);
View* newBomView(Document& document, Planner& planner);
View* newLinksView(Document& document, Planner& planner);
View* newCostView(Document& document, Planner& planner);
View* newMathView(Document& document, Planner& planner);
View* newBandwidthView(Document& document, Planner& planner);
View* newPerformanceView(Document& document, Planner& planner);
View* newSearchView(Document& document, Planner& planner);
View* newCompareView(Document& document, Planner& planner);

std::span<const ViewKind> viewKinds() {
    static const std::vector<ViewKind> table = {
        {.type = ViewType::Floor,
         .id = "floor",
         .label = Message::tr("Floor"),
         .key = '1',
         .create = newFloorView,
         .showsSelection = true},
        {.type = ViewType::Racks,
         .id = "racks",
         .label = Message::tr("Racks"),
         .key = '2',
         .create = newRacksView,
         .showsSelection = true},
        {.type = ViewType::Topology,
         .id = "topology",
         .label = Message::tr("Topology"),
         .key = '3',
         .create = newTopologyView,
         .showsSelection = true},
        {.type = ViewType::Bom,
         .id = "bom",
         .label = Message::tr("Bill of materials"),
         .key = '4',
         .create = newBomView,
         .showsSelection = true},
        {.type = ViewType::Cost,
         .id = "cost",
         .label = Message::tr("Cost"),
         .key = '5',
         .create = newCostView,
         .needsPrices = true},
        {.type = ViewType::Bandwidth,
         .id = "bandwidth",
         .label = Message::tr("Bandwidth"),
         .key = '6',
         .create = newBandwidthView},
        {.type = ViewType::Performance,
         .id = "performance",
         .label = Message::tr("Performance"),
         .key = '7',
         .create = newPerformanceView},
        {.type = ViewType::Search,
         .id = "search",
         .label = Message::tr("Search"),
         .key = '8',
         .create = newSearchView,
         .needsPrices = true},
        {.type = ViewType::Compare,
         .id = "compare",
         .label = Message::tr("Compare"),
         .key = '9',
         .create = newCompareView},
        {.type = ViewType::Math, .id = "math", .label = Message::tr("Math"), .key = 'M', .create = newMathView},
        {.type = ViewType::Links,
         .id = "links",
         .label = Message::tr("Links"),
         .key = 'L',
         .create = newLinksView,
         .showsSelection = true},
    };
    return table;
}

const ViewKind& viewKindOf(ViewType type) {
    return viewKinds()[static_cast<std::size_t>(type)];
}

View::View(Planner& planner) : planner_(planner) {
    connect(&planner, &Planner::planChanged, this, [this] {
        planStale_ = true;
        catchUp();
    });
    connect(&planner, &Planner::highlightChanged, this, [this] {
        highlightStale_ = true;
        catchUp();
    });
}

void View::showEvent(QShowEvent* /*event*/) {
    catchUp();
}

void View::hideEvent(QHideEvent* event) {
    // A spontaneous event comes from minimizing the window, which should not interrupt any work.
    if (!event->spontaneous() && suspend()) {
        planStale_ = true;
    }
}

void View::catchUp() {
    if (!isVisible() || !planner_.plan()) {
        return;
    }
    if (planStale_) {
        showPlan();
    } else if (highlightStale_) {
        showHighlight();
    }
    planStale_ = false;
    highlightStale_ = false;
}

} // namespace fp::ui
