#include "core/export/json/rating_json.h"

#include "core/export/json/json_values.h"

namespace fp {

using namespace writing;

JsonNode jsonOf(Figure figure, double value) {
    return isMoney(figure) ? json(Money::fromUnits(value)) : json(value);
}

std::string trafficIdOf(const RatingBasis& basis) {
    return basis.pattern ? idOf(*basis.pattern) : worstPatternChoice().id;
}

std::string routingIdOf(const RatingBasis& basis) {
    return basis.routing ? idOf(*basis.routing) : hardwareRoutingChoice().id;
}

void addFigures(JsonNode& object, const Rating& rating) {
    object.set("topology", json(rating.shape.render()));
    for (const Figure figure : ByFigure<bool>::keys()) {
        object.set(idOf(figure), jsonOf(figure, valueOf(rating, figure)));
    }
    object.set("throughput_certainty", json(rating.graph.throughput.certainty));
    object.set("rated_traffic", json(rating.graph.throughput.pattern));
    object.set("rated_routing", json(rating.graph.throughput.routing));
    object.set("limited_by_bisection", json(rating.graph.throughput.limitedByBisection));
    object.set("bisection_certainty", json(rating.graph.bisection.certainty));
}

} // namespace fp
