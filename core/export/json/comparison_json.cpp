#include "core/export/json/comparison_json.h"

#include "core/export/json/json_values.h"
#include "core/export/json/rating_json.h"

namespace fp {
namespace {

using namespace writing;

Json optionJson(const ComparedOption& option) {
    Json result = object({{"name", option.name}});
    if (!option.plan) {
        result["error"] = json(option.problem.render());
        return result;
    }
    result["currency"] = json(option.plan->currency());
    result["fabric"] = json(option.rating.fabric);
    addFigures(result, option.rating);
    result["cost_by_category"] =
        byChoice(ByCategory<Money>::keys(), [&](Category category) { return option.costs[category]; });
    return result;
}

} // namespace

std::string comparisonJson(std::span<const ComparedOption> options, const RatingBasis& basis) {
    return jsonText(object(
        {{"traffic", trafficIdOf(basis)}, {"routing", routingIdOf(basis)}, {"options", list(options, optionJson)}}));
}

} // namespace fp
