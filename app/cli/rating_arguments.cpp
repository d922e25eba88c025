#include "app/cli/rating_arguments.h"

#include "app/cli/arguments.h"

namespace fp::cli {
namespace {

template <class Enum>
std::vector<std::string> idsStartingWith(const Choice& first) {
    std::vector<std::string> ids = idsOf(choices<Enum>());
    ids.insert(ids.begin(), first.id);
    return ids;
}

} // namespace

std::vector<std::string> ratedTrafficIds() {
    return idsStartingWith<Pattern>(worstPatternChoice());
}

std::vector<std::string> ratedRoutingIds() {
    return idsStartingWith<RoutingRule>(hardwareRoutingChoice());
}

Result<RatingBasis> ratingBasisOf(const RatingArguments& arguments, std::string_view trafficFlag) {
    const RatingBasis basis{.pattern = enumFromId<Pattern>(arguments.traffic),
                            .routing = enumFromId<RoutingRule>(arguments.routing)};
    if (!basis.pattern && !sameKeyword(arguments.traffic, worstPatternChoice().id)) {
        return flagError(trafficFlag, notOneOf(arguments.traffic, ratedTrafficIds()));
    }
    if (!basis.routing && !sameKeyword(arguments.routing, hardwareRoutingChoice().id)) {
        return flagError("--routing", notOneOf(arguments.routing, ratedRoutingIds()));
    }
    return basis;
}

} // namespace fp::cli
