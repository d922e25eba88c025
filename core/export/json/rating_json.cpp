#include "core/export/json/rating_json.h"

#include "core/export/json/json_values.h"

namespace fp {

using namespace writing;

Json jsonOf(Figure figure, double value) {
    return isMoney(figure) ? json(Money::fromUnits(value)) : json(value);
}

std::string trafficIdOf(const RatingBasis& basis) {
    return basis.pattern ? idOf(*basis.pattern) : worstPatternChoice().id;
}

std::string routingIdOf(const RatingBasis& basis) {
    return basis.routing ? idOf(*basis.routing) : hardwareRoutingChoice().id;
}

void addFigures(Json& object, const Rating& rating) {
    object["topology"] = json(rating.shape.render());
    for (const Figure figure : ByFigure<bool>::keys()) {
        object[idOf(figure)] = jsonOf(figure, valueOf(rating, figure));
    }
    object["throughput_certainty"] = json(rating.graph.throughput.certainty);
    object["rated_traffic"] = json(rating.graph.throughput.pattern);
    object["rated_routing"] = json(rating.graph.throughput.routing);
    object["limited_by_bisection"] = json(rating.graph.throughput.limitedByBisection);
    object["bisection_certainty"] = json(rating.graph.bisection.certainty);
}

} // namespace fp
