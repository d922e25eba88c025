#include "core/export/json/search_json.h"

#include "core/design/design_json.h"
#include "core/export/json/json_values.h"
#include "core/export/json/rating_json.h"
#include "core/support/limits.h"

namespace fp {
namespace {

using namespace writing;

JsonNode editsJson(std::span<const Edit> edits) {
    return list(edits,
                [](const Edit& edit) { return object({{"field", edit.where.path()}, {"value", jsonOf(edit.value)}}); });
}

JsonNode candidateJson(const SearchOutcome& outcome, const Candidate& candidate) {
    JsonNode node = object({{"family", candidate.family->id}});
    addFigures(node, candidate.rating);
    // Shares of two line rates would not compare.
    node.set("throughput",
             json(valueOf(candidate.rating, Figure::Delivered) / outcome.result.current.lineRate.units()));
    node.set("design", *parseJson(designText(outcome.designOf(candidate)), limits::nesting));
    return node;
}

JsonNode relaxationJson(const SearchOutcome& outcome, const Relaxation& way) {
    JsonNode widened = JsonNode::object();
    for (const Figure figure : Limits::keys()) {
        if (const auto& value = way.widened[figure]) {
            widened.set(idOf(figure), jsonOf(figure, *value));
        }
    }
    return object(
        {{"message", relaxationText(outcome.limits, way).render(outcome.plan.formatOptions())}, {"limits", widened}});
}

} // namespace

std::string searchJson(const SearchOutcome& outcome, std::span<const Saving> ways) {
    const SearchResult& result = outcome.result;
    const FormatOptions formatOptions = outcome.plan.formatOptions();
    JsonNode current = JsonNode::object();
    addFigures(current, result.current);
    return jsonText(
        object({{"candidates", Count{std::ssize(result.candidates)}},
                {"fabric", outcome.plan.design().fabrics[outcome.fabric].name},
                {"currency", outcome.plan.currency()},
                {"traffic", trafficIdOf(outcome.basis)},
                {"routing", routingIdOf(outcome.basis)},
                {"current", current},
                {"front",
                 list(outcome.front(), [&](Count index) { return candidateJson(outcome, result.candidates[index]); })},
                {"relax", list(relaxationsOf(result.candidates, outcome.limits),
                               [&](const Relaxation& way) { return relaxationJson(outcome, way); })},
                {"left_out", list(result.rejectedDesigns,
                                  [&](const RejectedDesigns& some) {
                                      return object({{"family", some.family->id},
                                                     {"designs", some.designs},
                                                     {"code", std::string(codeText(some.example.code))},
                                                     {"example", some.example.message.render(formatOptions)}});
                                  })},
                {"ways_to_save", list(ways, [&](const Saving& way) {
                     return object({{"change", way.fix.label.render(formatOptions)},
                                    {"saving", way.amount()},
                                    {"total_cost", way.after.cost},
                                    {"given_up", sacrificeText(way).render(formatOptions)},
                                    {"edits", editsJson(way.fix.edits)}});
                 })}}));
}

} // namespace fp
