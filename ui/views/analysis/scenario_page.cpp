#include "ui/views/analysis/scenario_page.h"

#include <QComboBox>
#include <QLineEdit>

namespace fp::ui {

ScenarioPage::ScenarioPage(Message name, Split room, SharedPtr shared, bool withPattern)
    : AnalysisPage(std::move(name), room), shared_(std::move(shared)),
      pattern_(addChoice("traffic", Message::tr("Traffic"), choices<Pattern>())),
      routing_(addChoice("routing", Message::tr("Routing"), choices<RoutingRule>())),
      flows_(addText("flows", Message::tr("Flows"), shared_->flows, 3,
                     Message::tr("A host's flows or queue pairs. More of them collide less."))) {
    showControl(pattern_, withPattern);
    // These signals come before those that have the page run again.
    connect(pattern_, &QComboBox::currentIndexChanged, this, [this](int index) { shared_->pattern = index; });
    connect(routing_, &QComboBox::currentIndexChanged, this, [this](int index) { shared_->routing = index; });
    connect(flows_, &QLineEdit::textEdited, this, [this](const QString& text) {
        shared_->flows = text;
        changed();
    });
}

Result<Scenario> ScenarioPage::scenarioFor(const Subject& subject) {
    pattern_->setCurrentIndex(shared_->pattern);
    routing_->setCurrentIndex(shared_->routing);
    if (!flows_->hasFocus()) {
        flows_->setText(shared_->flows);
    }
    Scenario scenario{static_cast<Pattern>(shared_->pattern), {static_cast<RoutingRule>(shared_->routing)}};
    const bool hashed = scenario.routing.rule == RoutingRule::Ecmp;
    showControl(flows_, hashed);
    const auto flows = hashed ? countIn(flows_, 1, maxFlows) : Count{1};
    if (!flows) {
        return flows.error();
    }
    scenario.routing.flows = *flows;
    if (auto problem = problemWith(*subject.plan, subject.fabric, scenario.routing)) {
        return *problem;
    }
    return scenario;
}

} // namespace fp::ui
