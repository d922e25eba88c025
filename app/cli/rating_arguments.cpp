#include "app/cli/rating_arguments.h"

#include "core/support/lookup.h"

namespace fp::cli {
namespace {

template <class Enum>
std::vector<std::string> idsAfter(const Choice& usual) {
    std::vector<std::string> ids = idsOf(choices<Enum>());
    ids.insert(ids.begin(), usual.id);
    return ids;
}

} // namespace

std::vector<std::string> ratedTrafficIds() {
    return idsAfter<Pattern>(worstPatternChoice());
}

std::vector<std::string> ratedRoutingIds() {
    return idsAfter<RoutingRule>(hardwareRoutingChoice());
}

Result<RatingBasis> basisOf(const RatingArguments& arguments, const char* trafficFlag) {
    const RatingBasis basis{.pattern = enumFromId<Pattern>(arguments.traffic),
                            .routing = enumFromId<RoutingRule>(arguments.routing)};
    if (!basis.pattern && !sameKeyword(arguments.traffic, worstPatternChoice().id)) {
        return Message::plain("%1: %2").with(trafficFlag, notOneOf(arguments.traffic, ratedTrafficIds()));
    }
    if (!basis.routing && !sameKeyword(arguments.routing, hardwareRoutingChoice().id)) {
        return Message::plain("%1: %2").with("--routing", notOneOf(arguments.routing, ratedRoutingIds()));
    }
    return basis;
}

} // namespace fp::cli
