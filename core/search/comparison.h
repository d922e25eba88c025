#pragma once

#include "core/design/options.h"
#include "core/search/rating.h"

namespace fp {

/// One column of a comparison. Its performance is that of its main fabric, but its single points of failure are
/// those of all fabrics, since any of them takes nodes out of service.
struct ComparedOption {
    std::string name;
    std::shared_ptr<const Plan> plan; ///< Null for one that cannot be built.
    Message problem;
    Rating rating;
    ByCategory<Money> costs;
};

/// A name that is empty is replaced by the design's title.
std::vector<ComparedOption> compare(std::span<const NamedDesign> designs, const Catalog& catalog,
                                    const RatingBasis& basis = {}, const JobContext& context = {});

/// Amounts in two currencies cannot be compared.
std::optional<Message> problemWithCurrencies(std::span<const NamedDesign> designs);

} // namespace fp
