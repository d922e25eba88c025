#pragma once

#include "core/design/options.h"
#include "core/search/rating.h"

namespace fp {

/// Holds one column of a comparison. Performance is rated on the main fabric. Single points of failure are counted
/// on all fabrics, because any of them can take nodes out of service.
struct ComparedOption {
    std::string name;
    std::shared_ptr<const Plan> plan; ///< It is null if the option cannot be built.
    Message problem;                  ///< Says why the option cannot be built.
    Rating rating;
    ByCategory<Money> costs;
};

/// Plans and rates the designs in parallel, and returns them in the same order. An empty name is replaced by the
/// design's title.
std::vector<ComparedOption> compare(std::span<const NamedDesign> designs, const Catalog& catalog,
                                    const RatingBasis& basis = {}, const JobContext& context = {});

/// Returns an error message if the designs are quoted in different currencies, and so cannot be compared.
std::optional<Message> problemWithCurrencies(std::span<const NamedDesign> designs);

} // namespace fp
