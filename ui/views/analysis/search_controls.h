#pragma once

#include "core/search/front.h"
#include "ui/views/analysis/analysis_page.h"

class QCheckBox;

namespace fp::ui {

class TickMenu;

/// The search page's two rows of controls: what to vary, and the limits.
class SearchControls : public AnalysisPage {
protected:
    SearchControls();

    /// Menus that the user has not touched follow the plan.
    void offerChoices(const Subject& subject);
    Result<SearchSpace> spaceOf(const Subject& subject) const;
    Result<Limits> limitsIn(const std::string& currency) const;
    void widenTo(const Limits& widened);
    void resetControls();

    /// Limits only sift what was found, so they need no new search.
    virtual void limitsChanged() = 0;

private:
    TickMenu* addTicks(const char* name, const Message& label);
    void addLimit(Figure figure, const Message& label, int letters, const Message& help);

    std::vector<TickMenu*> touched_;
    TickMenu* families_;
    TickMenu* switches_;
    TickMenu* speeds_;
    TickMenu* ratios_;
    TickMenu* placements_;
    TickMenu* media_;
    ByFigure<QLineEdit*> limits_;
    QLineEdit* growTo_ = nullptr;
    QCheckBox* noSinglePoint_;
};

} // namespace fp::ui
