#include "ui/views/analysis/scenario_page.h"

#include <QComboBox>
#include <QLineEdit>

namespace fp::ui {

ScenarioPage::ScenarioPage(Message name, Split pageSplit, SharedPtr shared)
    : AnalysisPage(std::move(name), pageSplit), shared_(std::move(shared)),
      pattern_(addChoice("traffic", Message::tr("Traffic"), choices<Pattern>())),
      routing_(addChoice("routing", Message::tr("Routing"), choices<RoutingRule>())),
      flows_(addText("flows", Message::tr("Flows"), shared_->flows, 3,
                     Message::tr("Enter the number of flows or queue pairs per endpoint. More flows spread the load "
                                 "more evenly over the links."))) {
    // Qt emits `currentIndexChanged` before `activated`, so the choice is stored before the page is recalculated.
    connect(pattern_, &QComboBox::currentIndexChanged, this, [this](int index) { shared_->pattern = index; });
    connect(routing_, &QComboBox::currentIndexChanged, this, [this](int index) { shared_->routing = index; });
    connect(flows_, &QLineEdit::textEdited, this, [this](const QString& text) {
        shared_->flows = text;
        changed();
    });
}

void ScenarioPage::hidePattern() {
    showControl(pattern_, false);
}

Result<Scenario> ScenarioPage::scenarioFor(const AnalysisSubject& subject) {
    pattern_->setCurrentIndex(shared_->pattern);
    routing_->setCurrentIndex(shared_->routing);
    if (!flows_->hasFocus()) {
        flows_->setText(shared_->flows);
    }
    Scenario scenario{.pattern = static_cast<Pattern>(shared_->pattern),
                      .routing = {.rule = static_cast<RoutingRule>(shared_->routing)}};
    const bool usesEcmp = scenario.routing.rule == RoutingRule::Ecmp;
    showControl(flows_, usesEcmp);
    const auto flows = usesEcmp ? countIn(flows_, 1, maxFlows) : Count{1};
    if (!flows) {
        return flows.error();
    }
    scenario.routing.flows = *flows;
    if (auto problem = routingErrorOf(*subject.plan, subject.fabric, scenario.routing)) {
        return *problem;
    }
    return scenario;
}

} // namespace fp::ui
