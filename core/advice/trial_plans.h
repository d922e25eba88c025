#pragma once

#include "core/plan/plan.h"

#include <deque>

namespace fp {

/// What a plan costs today and as it grows.
Money wholeCost(const Plan& plan);

/// Plans edited copies of one design, each only once, and keeps what the advice needs to know of them.
class TrialPlans {
public:
    struct Trial {
        Money wholeCost;
        std::vector<Finding> findings;
    };

    /// `design` is as the user has it, since that is what a fix will be applied to.
    TrialPlans(const Design& design, const Catalog& catalog, const JobContext& context)
        : design_(design), catalog_(catalog), context_{context.stop} {}

    const Design& design() const { return design_; }
    const Outcome<Trial>& with(std::span<const Edit> edits);

    /// Drops each fix that leaves its finding in place, or that brings an error or a warning of its own.
    void keepWorkingFixes(std::vector<Finding>& findings);
    /// The same for a design that was refused.
    void keepWorkingFixes(Finding& refused);

private:
    struct Known {
        std::vector<Edit> edits;
        Outcome<Trial> outcome;
    };

    const Design& design_;
    const Catalog& catalog_;
    JobContext context_;
    std::deque<Known> known_;
};

} // namespace fp
