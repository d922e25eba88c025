#pragma once

#include "core/report/cost_curve.h"
#include "core/report/hidden.h"
#include "core/report/report.h"
#include "core/search/comparison.h"

namespace fp {

/// The words and figures of a proposal. It is for the customer, so it never has list prices or discounts.
struct Proposal {
    bool priced = true;
    std::vector<std::pair<Message, Message>> headline; ///< Figures, each with its caption.
    Report summary;
    std::vector<ComparedOption> options; ///< Empty for a design with fewer than two.
    std::vector<CostPoint> curve;
    Report bill;
    Report basis; ///< The ratios, and then the assumptions.
    Report checklists;
};

/// It takes many plans of other designs, and so belongs off the UI thread.
Proposal proposalOf(const Plan& plan, Hidden hidden, const JobContext& context);

} // namespace fp
