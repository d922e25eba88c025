#pragma once

#include "core/analysis/rated_throughput.h"
#include "core/support/numbers.h"

/// What a thinner fabric saves, against the accelerator time that is spent waiting for it.
namespace fp {

/// The design, or the same nodes on a fat-tree of another ratio. Each is a whole plan.
struct RatioOption {
    std::vector<Edit> edits; ///< None for the design as it is.
    Ratio asked;
    bool otherFamily = false;
    double ratio = 1;
    Count switches = 0;
    Money cost;
    double throughput = 1;               ///< As rated.
    std::optional<double> withoutASpine; ///< The share of all line rate that is then left.
    bool unsuited = false;               ///< It is too oversubscribed for the workload that the fabric states.
};

/// The fullest first. Ratios that cannot be built, or that come to the same as another, are left out.
std::vector<RatioOption> ratioOptionsOf(const Plan& plan, FabricId fabric, const Catalog& catalog,
                                        const RatingBasis& basis = {}, const JobContext& context = {});

struct WaitingTerms {
    Money hourPrice = Money::fromSteps(200); ///< Of one accelerator.
    double communicating = 0.2;              ///< The share of a step on the fullest fabric.
    Count years = 3;
};

Result<WaitingTerms> parseTerms(std::string_view hourPrice, std::string_view communicating, std::string_view years,
                                DecimalMark mark, std::string_view currency);

struct Waiting {
    Money saving;
    double wastedShare = 0;
    Money wasted;
    std::optional<double> breakEvenShare; ///< Of a step. With less communication than this, the thinner fabric pays.
};

/// Those of the nodes on the fabric. A node that the catalog gives none counts one for each port.
Count acceleratorsOn(const Plan& plan, FabricId fabric);

Waiting waitingOf(const RatioOption& thinner, const RatioOption& fullest, Count accelerators,
                  const WaitingTerms& terms);

} // namespace fp
