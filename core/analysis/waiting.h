#pragma once

#include "core/analysis/rated_throughput.h"
#include "core/support/numbers.h"

/// These functions weigh the saving of a more oversubscribed fabric against the accelerator time spent waiting for it.
namespace fp {

/// The figures of a complete plan: either the current design, or the same nodes on a fat-tree with another ratio.
struct RatioOption {
    std::vector<Edit> edits; ///< The current design has no edits.
    Ratio asked;             ///< This is the requested ratio, and `ratio` is the one that was built.
    bool otherFamily = false;
    double ratio = 1;
    Count switches = 0;
    Money cost;
    double throughput = 1;                   ///< This is the rated throughput.
    std::optional<double> afterSpineFailure; ///< This share of the total line rate remains after one spine fails.
    bool unsuited = false;                   ///< The option is too oversubscribed for the fabric's workload.
};

/// Returns the options, highest throughput first. It omits ratios that cannot be built or that cost the same as
/// another.
std::vector<RatioOption> ratioOptionsOf(const Plan& plan, FabricId fabric, const Catalog& catalog,
                                        const RatingBasis& basis = {}, const JobContext& context = {});

struct WaitingAssumptions {
    Money hourPrice = Money::fromSteps(200); ///< This is the price of one accelerator for one hour.
    double communicating = 0.2;              ///< Communication takes this share of a step on the fastest fabric.
    Count years = 3;
};

Result<WaitingAssumptions> parseWaitingAssumptions(std::string_view hourPrice, std::string_view communicating,
                                                   std::string_view years, DecimalMark mark, std::string_view currency);

/// What an option saves on the purchase, and what the accelerator time that it wastes is worth.
struct IdleTimeCost {
    Money saving;
    double wastedShare = 0;
    Money wasted;
    /// The option pays off if communication takes less than this share of a step.
    std::optional<double> breakEvenShare;
};

/// Counts the accelerators of the nodes on a fabric. If the catalog gives none of them any, each port counts as one.
Count acceleratorsOn(const Plan& plan, FabricId fabric);

/// Compares an option with the one that has the highest throughput.
IdleTimeCost waitingCostOf(const RatioOption& option, const RatioOption& fastest, Count accelerators,
                           const WaitingAssumptions& terms);

} // namespace fp
