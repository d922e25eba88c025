#include "core/advice/trial_plans.h"

#include <algorithm>

namespace fp {
namespace {

bool sameFinding(const Finding& a, const Finding& b) {
    return a.code == b.code && a.field == b.field;
}

Count warningsWithCode(std::span<const Finding> findings, FindingCode code) {
    return std::ranges::count_if(
        findings, [&](const Finding& each) { return each.severity == Severity::Warning && each.code == code; });
}

bool removes(const Finding& finding, std::span<const Finding> before, std::span<const Finding> after) {
    const Count left = std::ranges::count(after, finding.code, &Finding::code);
    return left < std::ranges::count(before, finding.code, &Finding::code) &&
           std::ranges::none_of(after, [&](const Finding& each) { return sameFinding(each, finding); });
}

bool addsWarning(std::span<const Finding> before, std::span<const Finding> after) {
    return std::ranges::any_of(after, [&](const Finding& each) {
        return warningsWithCode(after, each.code) > warningsWithCode(before, each.code);
    });
}

/// A mistyped value in a setting that the fix leaves alone was there before, behind the error that came first.
bool wasThereBefore(const Finding& error, const Fix& fix) {
    const bool mistyped = error.code == FindingCode::OutOfRange || error.code == FindingCode::BadName ||
                          error.code == FindingCode::UnknownChoice;
    return mistyped && std::ranges::none_of(fix.edits, [&](const Edit& edit) { return edit.where == error.field; });
}

} // namespace

Money wholeCost(const Plan& plan) {
    return plan.bom.total() + (plan.growth ? plan.growth->later.total() : Money());
}

const Outcome<TrialPlans::Trial>& TrialPlans::with(std::span<const Edit> edits) {
    const auto same =
        std::ranges::find_if(known_, [&](const Known& each) { return std::ranges::equal(each.edits, edits); });
    if (same != known_.end()) {
        return same->outcome;
    }
    auto plan = makePlan(edited(design_, edits), catalog_, context_);
    Outcome<Trial> outcome = plan ? Outcome<Trial>(Trial{wholeCost(*plan), std::move(plan->findings)}) : plan.error();
    known_.push_back({{edits.begin(), edits.end()}, std::move(outcome)});
    return known_.back().outcome;
}

void TrialPlans::keepWorkingFixes(std::vector<Finding>& findings) {
    for (Finding& finding : findings) {
        std::erase_if(finding.fixes, [&](const Fix& fix) {
            const Outcome<Trial>& trial = with(fix.edits);
            return !trial || !removes(finding, findings, trial->findings) || addsWarning(findings, trial->findings);
        });
    }
}

void TrialPlans::keepWorkingFixes(Finding& refused) {
    std::erase_if(refused.fixes, [&](const Fix& fix) {
        const Outcome<Trial>& trial = with(fix.edits);
        return !trial && (sameFinding(trial.error(), refused) || !wasThereBefore(trial.error(), fix));
    });
}

} // namespace fp
