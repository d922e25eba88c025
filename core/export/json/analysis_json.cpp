#include "core/export/json/analysis_json.h"

#include "core/export/json/json_values.h"
#include "core/plan/names.h"
#include "core/plan/workload.h"

#include <fmt/format.h>

namespace fp {
namespace {

using namespace writing;

JsonNode spanJson(const Span& span) {
    return object({{"least", span.least}, {"mean", span.mean}, {"most", span.most}});
}

JsonNode ratiosJson(const Analysis& analysis) {
    JsonNode node = JsonNode::object();
    for (const TierBandwidth& tier : analysis.oversubscription.tiers) {
        node.set(tier.id, json(tier.ratio()));
    }
    node.set("end_to_end", json(analysis.oversubscription.endToEnd));
    return node;
}

JsonNode classesJson(const Analysis& analysis) {
    JsonNode node = JsonNode::list();
    for (const TierBandwidth& tier : analysis.oversubscription.tiers) {
        for (const SwitchClass& alike : tier.classes) {
            const auto answer = tier.facesHosts
                                    ? answerTo({.down = alike.down, .up = alike.up, .goal = analysis.request.goal})
                                    : Message();
            node.children.push_back(object({{"tier", tier.id},
                                            {"count", std::ssize(alike.members)},
                                            {"down_links", alike.down.count},
                                            {"up_links", alike.up.count},
                                            {"down_gbps", alike.down.total()},
                                            {"up_gbps", alike.up.total()},
                                            {"ratio", alike.ratio()},
                                            {"free_ports", alike.freePorts},
                                            {"extra_uplinks", answer ? json(answer->extraUplinks) : JsonNode()}}));
        }
    }
    return node;
}

JsonNode collectivesJson(const CollectiveModel& model) {
    return byChoice(decltype(model.sustained)::keys(), [&](Collective collective) {
        return object({{"fabric_share", model.sustained[collective]},
                       {"sizes", list(usualMessageSizes(), [&](double bytes) {
                            return object({{"bytes", static_cast<Count>(bytes)},
                                           {"seconds", model.secondsOf(collective, bytes)},
                                           {"bus_gbytes_per_s", model.busBytesPerSecond(collective, bytes) / 1e9}});
                        })}});
    });
}

JsonNode conditionJson(const Condition& condition) {
    return object({{"ratio", condition.ratio > 0 ? json(condition.ratio) : JsonNode()},
                   {"bisection_links", condition.bisection.links},
                   {"bisection_gbps", condition.bisection.bandwidth},
                   {"bisection_certainty", condition.bisection.certainty},
                   {"throughput", condition.throughput},
                   {"throughput_certainty", condition.certainty},
                   {"ports_cut_off", condition.endpointsCutOff},
                   {"nodes_cut_off", condition.nodesCutOff}});
}

void addFailures(JsonNode& node, const Analysis& analysis) {
    const Plan& plan = *analysis.network.plan;
    const auto ofSwitch = [&](const char* what) {
        return [&plan, what](const std::pair<DeviceId, Count>& each) {
            return object({{"switch", deviceName(plan, each.first)}, {what, each.second}});
        };
    };
    const SinglePoints& points = analysis.singlePoints;
    node.set("single_points", object({{"splitting_switches", list(points.cutSwitches, ofSwitch("ports"))},
                                      {"splitting_links", list(points.bridges,
                                                               [](const auto& each) {
                                                                   return object({{"link", each.first.index() + 1},
                                                                                  {"ports", each.second}});
                                                               })},
                                      {"sole_switches", list(points.soleSwitches, ofSwitch("nodes"))},
                                      {"nodes_on_one_link", points.nodesOnOneLink}}));
    node.set("worst_failures", list(analysis.worst.losses, [&](const Loss& loss) {
                 return object({loss.link.valid() ? Member("link", loss.link.index() + 1)
                                                  : Member("switch", deviceName(plan, loss.device)),
                                {"throughput", loss.throughput},
                                {"ports_cut_off", loss.endpointsCutOff},
                                {"certainty", analysis.worst.certainty}});
             }));
    if (const auto& states = analysis.beforeAndAfter) {
        node.set("failure",
                 object({{"before", conditionJson(states->first)}, {"after", conditionJson(states->second)}}));
    }
    if (analysis.request.curve) {
        node.set("failure_curve", list(analysis.curve, [](const FailurePoint& point) {
                     return object({{"failed_share", point.failedShare},
                                    {"throughput", point.throughput},
                                    {"cut_off_share", point.cutOffShare}});
                 }));
    }
}

JsonNode fabricJson(const Analysis& analysis) {
    const Plan& plan = *analysis.network.plan;
    const FabricId fabric = analysis.network.fabric;
    const auto& [degree, hops, diversity, bisection, shapes, routedHops] = analysis.structure;
    const Throughput& throughput = analysis.throughput;
    const double ratio = analysis.oversubscription.endToEnd;
    const auto inside = nodeBandwidthOf(plan, fabric);
    JsonNode node = object(
        {{"name", plan.design().fabrics[fabric].name},
         {"subnets", plan.sizing.fabrics[fabric].subnets()},
         {"diameter_hops", hops.diameter()},
         {"mean_hops", hops.mean()},
         {"hop_shares", list(hops.shares, std::identity())},
         {"hops_certainty", hops.certainty},
         {"routed_most_hops", routedHops.diameter()},
         {"routed_mean_hops", routedHops.mean()},
         {"degree", spanJson(degree)},
         {"shortest_routes", spanJson(diversity.routes)},
         {"shortest_routes_certainty", diversity.certainty},
         {"path_shapes",
          list(shapes,
               [](const PathShape& shape) { return object({{"shape", shape.word}, {"routes", shape.routes}}); })},
         {"bisection_links", bisection.links},
         {"bisection_gbps", bisection.bandwidth},
         {"bisection_exact", bisection.certainty == Certainty::Exact},
         {"bisection_certainty", bisection.certainty},
         {"oversubscription", ratiosJson(analysis)},
         {"node_ratio", inside ? json(inside->ratio()) : JsonNode()},
         {"clos_class", analysis.oversubscription.clos},
         {"switch_classes", classesJson(analysis)},
         {"suitability", byChoice(EnumArray<Workload::Management, bool>::keys(),
                                  [&](Workload workload) { return suitabilityOf(workload, ratio); })},
         {"traffic", analysis.request.scenario.pattern},
         {"routing", analysis.request.scenario.routing.rule},
         {"throughput", throughput.value},
         {"throughput_certainty", throughput.certainty},
         {"throughput_bound", throughput.bound},
         {"bottleneck_links", list(throughput.bottlenecks, [](LinkId link) { return link.index() + 1; })},
         {"latency_ns", byChoice(decltype(analysis.latency.delays)::keys(),
                                 [&](Switching switching) { return spanJson(analysis.latency.delays[switching]); })},
         {"collectives", collectivesJson(analysis.collectives)}});
    addFailures(node, analysis);
    if (const auto& terms = analysis.request.waiting) {
        node.set("ratio_options", list(analysis.options, [&](const RatioOption& option) {
                     const Waiting waiting =
                         waitingOf(option, analysis.options[0], acceleratorsOn(plan, fabric), *terms);
                     return object({{"ratio", option.ratio},
                                    {"this_design", option.edits.empty()},
                                    {"switches", option.switches},
                                    {"total_cost", option.cost},
                                    {"throughput", option.throughput},
                                    {"without_a_spine", option.withoutASpine},
                                    {"unfit", option.unsuited},
                                    {"saving", waiting.saving},
                                    {"wasted_share", waiting.wastedShare},
                                    {"wasted_cost", waiting.wasted},
                                    {"break_even_share", waiting.breakEvenShare}});
                 }));
    }
    return node;
}

} // namespace

std::string analysisJson(std::span<const Analysis> fabrics) {
    return jsonText(object({{"fabrics", list(fabrics, fabricJson)}}));
}

std::string uplinkJson(const UplinkAnswer& answer) {
    return jsonText(object({{"ratio", answer.ratio},
                            {"port_ratio", answer.portRatio},
                            {"down_gbps", answer.down},
                            {"up_gbps", answer.up},
                            {"per_endpoint_gbps", answer.perEndpointGbps},
                            {"extra_uplinks", answer.extraUplinks},
                            {"usable_uplink_gbps", answer.usableGbps}}));
}

} // namespace fp
