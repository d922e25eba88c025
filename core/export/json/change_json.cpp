#include "core/export/json/change_json.h"

#include "core/export/json/json_values.h"

namespace fp {
namespace {

using namespace writing;

Json partJson(const PartChange& change) {
    return object({{"fabric", change.fabric},
                   {"category", change.category},
                   {"part", change.part.id},
                   {"before", change.before},
                   {"after", change.after},
                   {"unit_price_before", change.priceBefore},
                   {"unit_price", change.priceAfter},
                   {"amount", change.amount()}});
}

/// Returns null for the plan that does not have the cable.
Json endsJson(const CableEnds& ends) {
    return ends.part.empty() ? Json() : object({{"a", ends.a}, {"b", ends.b}});
}

Json cableJson(const Changes& changes, const CableChange& change) {
    const CableEnds before = endsOf(*changes.from, change.before);
    const CableEnds after = endsOf(*changes.to, change.after);
    return object({{"action", change.action},
                   {"part", after.part.empty() ? before.part : after.part},
                   {"before", endsJson(before)},
                   {"after", endsJson(after)}});
}

} // namespace

std::string changeJson(const Changes& changes) {
    const Json cables =
        list(changes.order.cables, [&](const CableChange& change) { return cableJson(changes, change); });
    return jsonText(object({{"from", changes.fromName},
                            {"to", changes.toName},
                            {"currency", changes.to->currency()},
                            {"total_before", changes.from->bom.total()},
                            {"total_after", changes.to->bom.total()},
                            {"amount", changes.order.amount()},
                            {"parts", list(changes.order.parts, partJson)},
                            {"cables_kept", changes.order.cablesKept},
                            {"cables", cables}}));
}

} // namespace fp
