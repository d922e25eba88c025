#include "core/analysis/tiers.h"

#include "core/analysis/bisection.h"

#include <algorithm>

namespace fp {
namespace {

constexpr double even = 1 + 1e-9;

/// One switch's links, or one group's.
struct Sides {
    DeviceId device;
    Count down = 0;
    Count up = 0;
    Count parents = 0;
    Count freePorts = 0;
};

Sides sidesOf(const Network& network, SwitchId id) {
    const FabricPlan& fabric = network.plan->sizing.fabrics[network.fabric];
    Sides sides{network.deviceOf(id), network.hosts[id]};
    for (const ArcId arc : network.arcsOf(id)) {
        const bool down = network[network.arcs[arc].to].tier < network[id].tier;
        (down ? sides.down : sides.up) += network.arcs[arc].links;
        sides.parents += down ? 0 : 1;
    }
    sides.freePorts =
        (network[id].tier == 1 ? fabric.request.uplinksBeside(sides.down) : fabric.request.spineRadix - sides.down) -
        sides.up;
    return sides;
}

void addTier(Oversubscription& result, const Network& network, TierBandwidth tier, std::span<const Sides> all,
             bool ofHosts) {
    const Bandwidth fast = network.plan->sizing.ports[network.fabric].speed.bandwidth;
    std::map<std::pair<Count, Count>, SwitchClass> classes;
    for (const Sides& sides : all) {
        if (sides.down > 0 && sides.up > 0) {
            SwitchClass& alike =
                classes
                    .try_emplace({sides.down, sides.up}, SwitchClass{{sides.down, ofHosts ? network.hostRate() : fast},
                                                                     {sides.up, fast},
                                                                     {},
                                                                     sides.freePorts})
                    .first->second;
            alike.members.push_back(sides.device);
            alike.freePorts = std::min(alike.freePorts, sides.freePorts);
        }
    }
    for (auto& [links, alike] : classes) {
        tier.classes.push_back(std::move(alike));
    }
    std::ranges::stable_sort(tier.classes, std::greater(), &SwitchClass::ratio);
    if (!tier.classes.empty()) {
        result.tiers.push_back(std::move(tier));
    }
}

std::vector<Sides> sidesInTier(const Network& network, Count tier) {
    std::vector<Sides> all;
    for (const SwitchId id : network.switches()) {
        if (network[id].tier == tier) {
            all.push_back(sidesOf(network, id));
        }
    }
    return all;
}

/// The ports that managers hold are not free either.
std::vector<Sides> hostFacing(const Network& network) {
    std::vector<Sides> all = sidesInTier(network, 1);
    const Plan& plan = *network.plan;
    for (const LinkId id : plan.wiring.linksOf[network.fabric]) {
        const Link& link = plan.wiring.links[id];
        if (facesHosts(link.linkClass) && !isEndpoint(plan, link) && network.devices.contains(link.b) &&
            link.bPort <= plan.modelOf(link.b).ports) {
            Count& free = all[network.devices.offsetOf(link.b)].freePorts;
            free = std::max<Count>(0, free - 1);
        }
    }
    return all;
}

/// Clos's condition, for bundles: the other calls of two switches can fill this many of those above them.
bool neverBlocks(const Sides& sides, Count rate) {
    return sides.up == 0 || sides.parents > 2 * ((sides.down - 1) / (sides.up / sides.parents * rate));
}

void describeTree(Oversubscription& result, const Network& network, const Tiered& shape) {
    bool strict = true;
    for (Count tier = 1; tier < shape.tiers; ++tier) {
        const std::vector<Sides> all = tier == 1 ? hostFacing(network) : sidesInTier(network, tier);
        addTier(result, network,
                tier == 1   ? TierBandwidth{"leaf", Message::tr("Leaves"), true}
                : tier == 2 ? TierBandwidth{"spine", Message::tr("Spines")}
                            : TierBandwidth{"tier" + std::to_string(tier), Message::tr("Tier %1").with(tier)},
                all, tier == 1);
        strict = strict && std::ranges::all_of(all, [&](const Sides& sides) {
                     return neverBlocks(sides, tier == 1 ? network.linkRate : 1);
                 });
    }
    bool thin = false;
    for (const TierBandwidth& tier : result.tiers) {
        result.endToEnd *= tier.ratio();
        thin = thin || result.endToEnd > even;
    }
    if (thin) {
        result.setBy = std::ranges::max_element(result.tiers, {}, &TierBandwidth::ratio)->label;
    }
    result.clos = thin ? ClosClass::Blocking : strict ? ClosClass::StrictlyNonBlocking : ClosClass::Rearrangeable;
}

void describeGroups(Oversubscription& result, const Network& network, const Grouped& shape) {
    addTier(result, network,
            shape.leaves > 0 ? TierBandwidth{"leaf", Message::tr("Leaves"), true}
                             : TierBandwidth{"router", Message::tr("Routers"), true},
            hostFacing(network), true);
    std::map<std::uint32_t, Sides> groups;
    for (const SwitchId id : network.switches()) {
        Sides& group = groups.try_emplace(network[id].group, Sides{network.deviceOf(id)}).first->second;
        group.down += network.hosts[id];
        for (const ArcId arc : network.arcsOf(id)) {
            group.up += network.classOf(arc) == LinkClass::Global ? network.arcs[arc].links : 0;
        }
    }
    std::vector<Sides> all;
    std::ranges::transform(groups, std::back_inserter(all), [](const auto& entry) { return entry.second; });
    addTier(result, network, {"group", Message::tr("Groups, to global links")}, all, true);
    if (const auto worst = std::ranges::max_element(result.tiers, {}, &TierBandwidth::ratio);
        worst != result.tiers.end()) {
        result.endToEnd = worst->ratio();
        result.setBy = result.endToEnd > even ? worst->label : Message();
    }
}

void describeGrid(Oversubscription& result, const Network& network) {
    addTier(result, network, {"router", Message::tr("Routers"), true}, hostFacing(network), true);
    if (const Count cut = result.tiers.empty() ? 0 : middleCutOf(network); cut > 0) {
        const Count half =
            std::min(network.reachable, ceilDiv(std::ranges::max(network.hosts) * network.hosts.size(), 2));
        const Bandwidth fast = network.hostRate() * network.linkRate;
        result.tiers.push_back({"bisection",
                                Message::tr("One half, to the other"),
                                false,
                                {{{half, network.hostRate()}, {cut, fast}, {network.devices[0]}}}});
        result.endToEnd = result.tiers.back().ratio();
        result.setBy = result.endToEnd > even ? Message::tr("The bisection") : Message();
    }
}

} // namespace

template <>
std::span<const Choice> choices<ClosClass>() {
    static const std::vector<Choice> all = {
        {"strictly-non-blocking", Message::tr("Strictly non-blocking"),
         Message::tr("Any free endpoint can reach any other at full rate, whatever paths are in use.")},
        {"rearrangeable", Message::tr("Rearrangeably non-blocking"),
         Message::tr("Any pairing can run at full rate, but only if routing spreads the flows well.")},
        {"blocking", Message::tr("Blocking"),
         Message::tr("Some pairings cannot run at full rate, whatever the routing.")}};
    return all;
}

Bandwidth TierBandwidth::down() const {
    Bandwidth sum;
    for (const SwitchClass& alike : classes) {
        sum += alike.down.total() * std::ssize(alike.members);
    }
    return sum;
}

Bandwidth TierBandwidth::up() const {
    Bandwidth sum;
    for (const SwitchClass& alike : classes) {
        sum += alike.up.total() * std::ssize(alike.members);
    }
    return sum;
}

Oversubscription oversubscriptionOf(const Network& network) {
    Oversubscription result;
    if (const auto* tiered = std::get_if<Tiered>(&network.geometry())) {
        describeTree(result, network, *tiered);
    } else if (const auto* grouped = std::get_if<Grouped>(&network.geometry())) {
        describeGroups(result, network, *grouped);
    } else {
        describeGrid(result, network);
    }
    result.oversubscribedAboveLeaves = result.tiers.size() > 1 && result.tiers[0].id == "leaf" &&
                                       result.tiers[0].ratio() <= even && result.endToEnd > even;
    return result;
}

std::optional<NodeBandwidth> nodeBandwidthOf(const Plan& plan, FabricId fabric) {
    const NodeGroup& group = plan.design().groups[plan.design().mainGroup(fabric)];
    const NodeSpec* node = findById(plan.catalog().nodes, group.model.value_or(""));
    if (node == nullptr || node->accelerators == 0 || node->acceleratorRate == Bandwidth() ||
        plan.design().fabrics[fabric].auxiliary() || fabric != plan.design().mainFabric()) {
        return std::nullopt;
    }
    return NodeBandwidth{
        {node->accelerators, node->acceleratorRate},
        {group.portsOn(plan.design().fabrics[fabric]), plan.sizing.ports[fabric].host.speed.bandwidth}};
}

} // namespace fp
