#include "core/export/json/comparison_json.h"

#include "core/export/json/json_values.h"
#include "core/export/json/rating_json.h"

namespace fp {
namespace {

using namespace writing;

JsonNode optionJson(const ComparedOption& option) {
    JsonNode node = object({{"name", option.name}});
    if (!option.plan) {
        node.set("error", json(option.problem.render()));
        return node;
    }
    node.set("currency", json(option.plan->currency()));
    node.set("fabric", json(option.rating.fabric));
    addFigures(node, option.rating);
    node.set("cost_by_category",
             byChoice(ByCategory<Money>::keys(), [&](Category category) { return option.costs[category]; }));
    return node;
}

} // namespace

std::string comparisonJson(std::span<const ComparedOption> options, const RatingBasis& basis) {
    return jsonText(object(
        {{"traffic", trafficIdOf(basis)}, {"routing", routingIdOf(basis)}, {"options", list(options, optionJson)}}));
}

} // namespace fp
