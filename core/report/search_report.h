#pragma once

#include "core/report/report.h"
#include "core/search/front.h"
#include "core/search/savings.h"

namespace fp {

/// A search's result as it is looked at. `plan` is the one that was searched.
struct SearchOutcome {
    const Plan& plan;
    FabricId fabric;
    const SearchResult& result;
    Limits limits;
    Figure x = Figure::Cost;
    Figure y = Figure::Delivered;
    RatingBasis basis;

    std::vector<Count> front() const { return frontOf(result.candidates, limits, x, y); }
    /// Without the options of the design that was searched.
    Design designOf(const Candidate& candidate) const;
};

/// "Raise the budget by $12,000, to $1,512,000"
Message relaxationText(const Limits& limits, const Relaxation& way);

/// The front, or else what to relax.
ReportSection frontSection(const SearchOutcome& outcome);
/// Families without any candidate, each with its commonest reason, and how many designs were left out in all.
std::vector<Message> rejectedDesignNotes(const SearchResult& result);
/// Beside `current`, which may be of a later design than the one that was searched.
ReportSection candidateSection(const SearchOutcome& outcome, const Candidate& candidate, const Rating& current);

/// In figures where they show it, and then in words.
Message sacrificeText(const Saving& way);
ReportSection savingsSection(const Plan& plan, std::span<const Saving> ways, const RatingBasis& basis);

} // namespace fp
