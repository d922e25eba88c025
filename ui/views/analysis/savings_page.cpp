#include "core/report/search_report.h"
#include "ui/views/analysis/analysis_page.h"

namespace fp::ui {
namespace {

/// Lists single changes that would make the design cheaper, and what each one costs in performance.
class SavingsPage final : public AnalysisPage {
public:
    SavingsPage() : AnalysisPage(Message::tr("Ways to save"), {}) {
        perFabric = false;
        startTabControls();
        addRatingChoices();
    }

    Result<std::vector<Stage>> stagesFor(const AnalysisSubject& subject) override {
        return std::vector<Stage>{[plan = subject.plan, basis = ratingBasis()](const JobContext& context) {
            return PageContent{.report = {savingsSection(*plan, waysToSave(*plan, basis, context), basis)}};
        }};
    }
};

} // namespace

AnalysisPage* newSavingsPage() {
    return new SavingsPage;
}

} // namespace fp::ui
