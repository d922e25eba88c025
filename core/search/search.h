#pragma once

#include "core/search/rating.h"
#include "core/search/space.h"

namespace fp {

/// The summary of one whole plan.
struct Candidate {
    std::vector<Edit> edits; ///< From the design that was searched.
    const Family* family = nullptr;
    Rating rating;
};

/// The designs of one family that could not be built or ordered, for one reason.
struct RejectedDesigns {
    const Family* family = nullptr;
    Finding example;
    Count designs = 0;
};

struct SearchResult {
    Rating current;
    std::vector<Candidate> candidates; ///< Of designs that come to the same, the first only.
    std::vector<RejectedDesigns> rejectedDesigns;
};

struct SearchRequest {
    SearchSpace space;
    RatingBasis basis;
    Count threads = 0; ///< 0 for one a core.
    /// Hears of each candidate as it is added, in their final order. It is called on the search's threads, one at a
    /// time.
    std::function<void(const Candidate&)> onCandidate;
};

/// Plans and rates every design of the space. The result is the same on any number of threads.
Result<SearchResult> search(const Plan& plan, const SearchRequest& request, const JobContext& context = {});

/// Plans a trial design. Where only the subnet manager is in its way, it gives that ports or a server in `design`.
/// A plan with any other new obstacle is refused with it.
Outcome<Plan> planTrial(Design& design, const Catalog& catalog, FabricId fabric, const Rating& current,
                        const JobContext& context);

/// A plan's design without its options and its own catalog entries, for trials with the plan's whole catalog.
Design trialDesignOf(const Plan& plan);

} // namespace fp
