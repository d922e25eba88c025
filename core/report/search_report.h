#pragma once

#include "core/report/report.h"
#include "core/search/front.h"
#include "core/search/savings.h"

namespace fp {

/// Holds a search result together with the limits and the two axes that it is viewed with. `plan` is the plan that
/// the search started from.
struct SearchOutcome {
    const Plan& plan;
    FabricId fabric;
    const SearchResult& result;
    Limits limits;
    Figure x = Figure::Cost;
    Figure y = Figure::Delivered;
    RatingBasis basis;

    std::vector<Count> front() const { return frontOf(result.candidates, limits, x, y); }
    /// Returns a candidate as a complete design, without the original design's options.
    Design designOf(const Candidate& candidate) const;
};

/// Says how to relax the limits, such as "Raise the budget by $12,000, to $1,512,000".
Message relaxationText(const Limits& limits, const Relaxation& relaxation);

/// Lists the designs on the Pareto front. If no design meets the limits, it lists the ways to relax them.
ReportSection frontSection(const SearchOutcome& outcome);

/// Says how many designs were rejected, and gives the most common reason for each family that has no candidate.
std::vector<Message> rejectedDesignNotes(const SearchResult& result);

/// Compares a candidate with `current`, which may rate a design that was edited after the search.
ReportSection candidateSection(const SearchOutcome& outcome, const Candidate& candidate, const Rating& current);

/// Says what a saving gives up, including every figure that gets noticeably worse.
Message tradeOffText(const Saving& saving);

/// Lists the ways to save, each with a button that applies it.
ReportSection savingsSection(const Plan& plan, std::span<const Saving> savings, const RatingBasis& basis);

} // namespace fp
