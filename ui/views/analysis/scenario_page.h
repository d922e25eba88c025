#pragma once

#include "core/analysis/failures.h"
#include "ui/views/analysis/analysis_page.h"

namespace fp::ui {

/// A page that routes traffic. The pages of one view share their choices.
class ScenarioPage : public AnalysisPage {
public:
    struct Shared {
        int pattern = 0;
        int routing = 0;
        QString flows = QStringLiteral("1");
    };
    using SharedPtr = std::shared_ptr<Shared>;

protected:
    ScenarioPage(Message name, Split room, SharedPtr shared, bool withPattern = true);

    Result<Scenario> scenarioFor(const Subject& subject);

private:
    SharedPtr shared_;
    QComboBox* pattern_;
    QComboBox* routing_;
    QLineEdit* flows_;
};

AnalysisPage* newFailuresPage(ScenarioPage::SharedPtr shared);
AnalysisPage* newSimulationPage(ScenarioPage::SharedPtr shared);

} // namespace fp::ui
