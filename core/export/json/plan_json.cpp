#include "core/export/json/plan_json.h"

#include "core/design/design_json.h"

namespace fp {
namespace {

JsonNode findingsJson(std::span<const Finding> findings, const FormatOptions& formatOptions = {}) {
    JsonNode list = JsonNode::list();
    for (const Finding& finding : findings) {
        JsonNode& entry = list.children.emplace_back(JsonNode::object());
        entry.set("severity", JsonNode::string(idOf(finding.severity)));
        entry.set("code", JsonNode::string(codeText(finding.code)));
        entry.set("message", JsonNode::string(finding.message.render(formatOptions)));
        entry.set("field", finding.field ? JsonNode::string(finding.field->path()) : JsonNode());
        entry.set("line", finding.line > 0 ? JsonNode::number(finding.line) : JsonNode());
        JsonNode fixes = JsonNode::list();
        for (const Fix& fix : finding.fixes) {
            JsonNode& one = fixes.children.emplace_back(JsonNode::object());
            one.set("label", JsonNode::string(fix.label.render(formatOptions)));
            for (const Edit& edit : fix.edits) {
                one.member("set").set(edit.where.path(), jsonOf(edit.value));
            }
        }
        entry.set("fixes", std::move(fixes));
    }
    return list;
}

template <class Tally>
JsonNode tallyJson(const Tally& tally) {
    JsonNode object = JsonNode::object();
    for (const auto key : Tally::keys()) {
        if (tally[key] > 0) {
            object.set(idOf(key), JsonNode::number(tally[key]));
        }
    }
    return object;
}

JsonNode fabricJson(const Plan& plan, FabricId id) {
    const ShapeFacts& facts = plan.sizing.fabrics[id].facts();
    const auto& management = plan.sizing.fabrics[id].management;
    JsonNode fabric = JsonNode::object();
    fabric.set("name", JsonNode::string(plan.design().fabrics[id].name));
    fabric.set("topology", JsonNode::string(plan.sizing.fabrics[id].family->id));
    fabric.set("switches", tallyJson(plan.counts[id].switches));
    fabric.set("links", tallyJson(plan.counts[id].links));
    fabric.set("cost", JsonNode::number(plan.bom.totalOf(id).units()));
    fabric.set("ratio", JsonNode::number(facts.ratio.value));
    fabric.set("routing_engine", management ? JsonNode::string(management->routing.engine) : JsonNode());
    fabric.set("routing_reason", management ? JsonNode::string(management->routing.reason.render()) : JsonNode());
    fabric.set("ethernet_routing", management ? JsonNode() : JsonNode::string(facts.routing.onEthernet.render()));
    fabric.set("subnet_manager", management ? JsonNode::string(idOf(management->kind)) : JsonNode());
    fabric.set("advised_subnet_manager", management ? JsonNode::string(idOf(management->advised)) : JsonNode());
    fabric.set("subnet_manager_reason", management ? JsonNode::string(management->reason.render()) : JsonNode());
    return fabric;
}

JsonNode priceListJson(const PriceList& list) {
    JsonNode matched = JsonNode::list();
    JsonNode unmatched = JsonNode::list();
    JsonNode placeholders = JsonNode::list();
    for (const PriceRow& row : list.rows) {
        if (row.state == PriceRow::State::OnBom) {
            matched.children.push_back(JsonNode::string(row.part));
        } else if (row.part.empty()) {
            unmatched.children.push_back(JsonNode::string(row.code));
        }
    }
    for (const std::string& part : list.remainingPlaceholders) {
        placeholders.children.push_back(JsonNode::string(part));
    }
    JsonNode object = JsonNode::object();
    object.set("matched", std::move(matched));
    object.set("unmatched", std::move(unmatched));
    object.set("placeholders", std::move(placeholders));
    return object;
}

} // namespace

std::string planJson(const Plan& plan, std::span<const Finding> findings, const PriceList* prices) {
    JsonNode root = JsonNode::object();
    root.set("name", JsonNode::string(plan.design().name));
    root.set("total_cost", JsonNode::number(plan.bom.total().units()));
    root.set("cost_per_endpoint", JsonNode::number(plan.costPerEndpoint().units()));
    root.set("currency", JsonNode::string(plan.currency()));
    root.set("placeholder_prices", JsonNode::flag(plan.bom.placeholders() > 0));
    root.set("prices_dated", JsonNode::string(plan.pricesDated()));
    root.set("endpoints", JsonNode::number(plan.design().endpoints()));
    root.set("fabric_kw", JsonNode::number(plan.fabricPower.units()));
    root.member("racks").set("compute", JsonNode::number(plan.layout.installedComputeRacks()));
    root.member("racks").set("network", JsonNode::number(plan.layout.installedNetworkRacks()));
    root.set("halls", JsonNode::number(std::ssize(plan.layout.halls)));
    root.set("total_kw", JsonNode::number(plan.totalPower().units()));
    root.set("total_kg", JsonNode::number(plan.totalWeight().units()));
    if (plan.growth) {
        root.member("growth").set("final_nodes", JsonNode::number(plan.growth->nodes));
        root.member("growth").set("links_that_move", JsonNode::number(std::ssize(plan.growth->moves)));
        root.member("growth").set("later_cost", JsonNode::number(plan.growth->later.total().units()));
    }
    if (const auto running = plan.runningCost()) {
        root.member("running_cost").set("years", JsonNode::number(running->years));
        root.member("running_cost").set("energy", JsonNode::number(running->energy.units()));
        root.member("running_cost").set("support", JsonNode::number(running->support.units()));
    }
    if (prices != nullptr) {
        root.set("price_list", priceListJson(*prices));
    }
    JsonNode fabrics = JsonNode::list();
    for (const FabricId id : plan.sizing.fabrics.ids()) {
        fabrics.children.push_back(fabricJson(plan, id));
    }
    root.set("fabrics", std::move(fabrics));
    root.set("findings", findingsJson(findings, plan.formatOptions()));
    return jsonText(root);
}

std::string errorJson(std::span<const Finding> findings) {
    JsonNode root = JsonNode::object();
    root.set("findings", findingsJson(findings));
    return jsonText(root);
}

} // namespace fp
