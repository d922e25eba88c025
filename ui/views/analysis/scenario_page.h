#pragma once

#include "core/analysis/failures.h"
#include "ui/views/analysis/analysis_page.h"

namespace fp::ui {

/// A page with controls for a traffic pattern and a routing. All such pages of one view share these choices.
class ScenarioPage : public AnalysisPage {
public:
    /// Holds the shared choices. The pattern and the routing are indexes into their lists.
    struct Shared {
        int pattern = 0;
        int routing = 0;
        QString flows = QStringLiteral("1");
    };
    using SharedPtr = std::shared_ptr<Shared>;

protected:
    ScenarioPage(Message name, Split pageSplit, SharedPtr shared);

    /// Hides the list of traffic patterns, for a page that generates its own traffic.
    void hidePattern();

    /// Updates the controls from the shared choices. Returns the scenario, or an error if the fabric cannot use it.
    Result<Scenario> scenarioFor(const AnalysisSubject& subject);

private:
    SharedPtr shared_;
    QComboBox* pattern_;
    QComboBox* routing_;
    QLineEdit* flows_;
};

AnalysisPage* newFailuresPage(ScenarioPage::SharedPtr shared);
AnalysisPage* newSimulationPage(ScenarioPage::SharedPtr shared);

} // namespace fp::ui
