#include "core/design/field.h"
#include "core/sizing/resolve.h"

#include <fmt/format.h>

#include <algorithm>

namespace fp {
namespace {

using CagesInUse = EnumArray<PortUse::Bmc, Count>;

/// A fabric takes the kind of ports that it asks for if enough are free, and else the other kind.
const PortSet* freeSet(const NodeSpec& node, const CagesInUse& used, const std::string& speed, Count ports,
                       bool mainFirst) {
    const PortSet* best = nullptr;
    for (const PortSet& set : node.ports) {
        const bool fits = hasSpeed(set.speeds, speed) && used[set.use] + ceilDiv(ports, set.perCage) <= set.cages;
        if (fits && (best == nullptr || (set.use != best->use && (set.use == PortUse::Main) == mainFirst))) {
            best = &set;
        }
    }
    return best;
}

Finding lacksPorts(const SizedDesign& sized, GroupId group, FabricId fabric, const NodeSpec& node, Count ports) {
    std::vector<Message> has;
    for (const PortSet& set : node.ports) {
        has.push_back(Message::plain("%1 × %2").with(set.ports(), fmt::format("{}", fmt::join(set.speeds, "/"))));
    }
    return {sized.ports[fabric].vendor ? Severity::Error : Severity::Warning, FindingCode::NodePorts,
            FieldRef(Field::NodePorts, group),
            Message::tr("The %1 has no %2 free %3 {2:port|ports} for the fabric %4. It has %5.")
                .with(node.name, ports, sized.ports[fabric].host.speed.id, inQuotes(sized.design.fabrics[fabric].name),
                      has)};
}

/// Generic optics are one a port, which overcounts a node whose cages hold two.
Finding genericOptics(const SizedDesign& sized, FabricId fabric, const NodeSpec& node, const PortSet& set) {
    Finding finding{
        Severity::Note, FindingCode::GenericParts, FieldRef(Field::SwitchModel, fabric),
        Message::tr("A generic switch is cabled with one transceiver a port, but the %1 has %2 ports a cage. "
                    "A vendor's switch gives a bill that can be ordered.")
            .with(node.name, set.perCage)};
    for (const SwitchSpec& spec : sized.catalog->switches) {
        if (finding.fixes.empty() && !spec.discontinued &&
            portsAt(spec.ports, PortUse::Main, sized.ports[fabric].speed.id) != nullptr) {
            finding.fixes.push_back(
                {Message::tr("Use the %1").with(upperCase(spec.id)),
                 {{*finding.field, spec.id}, {{Field::SwitchRadix, fabric}, defaultOf(Field::SwitchRadix)}}});
        }
    }
    return finding;
}

} // namespace

std::optional<Finding> resolveNics(SizedDesign& sized, GroupId id) {
    const NodeGroup& group = sized.design.groups[id];
    const NodeSpec* node = group.model ? findById(sized.catalog->nodes, *group.model) : nullptr;
    if (node == nullptr || node->ports.empty()) {
        return std::nullopt;
    }
    sized.groups[id].hasNics = true;
    const auto portsOn = [&](FabricId fabric) { return group.portsOn(sized.design.fabrics[fabric]); };
    std::vector<FabricId> fabrics;
    for (const FabricId fabric : sized.fabrics.ids()) {
        if (portsOn(fabric) > 0) {
            fabrics.push_back(fabric);
        }
    }
    const auto wantsMain = [&](FabricId fabric) {
        const Fabric& asked = sized.design.fabrics[fabric];
        return !asked.auxiliary() && (asked.nodePorts || fabric == sized.design.mainFabric());
    };
    std::ranges::stable_sort(fabrics, std::greater(),
                             [&](FabricId fabric) { return std::pair(portsOn(fabric), wantsMain(fabric)); });
    CagesInUse used;
    for (const FabricId fabric : fabrics) {
        FabricPorts& ports = sized.ports[fabric];
        const PortSet* set = freeSet(*node, used, ports.host.speed.id, portsOn(fabric), wantsMain(fabric));
        if (set == nullptr) {
            Finding finding = lacksPorts(sized, id, fabric, *node, portsOn(fabric));
            if (finding.severity == Severity::Error) {
                return finding;
            }
            sized.findings.push_back(std::move(finding));
            continue;
        }
        // Where a cage is a whole adapter, each adapter gets a link before any gets two.
        const Count perCage = set->acrossPlanes && used[set->use] + portsOn(fabric) <= set->cages ? 1 : set->perCage;
        used[set->use] += ceilDiv(portsOn(fabric), perCage);
        const Count planes = sized.fabrics[fabric].planes;
        if (ports.vendor) {
            const bool across = set->acrossPlanes && perCage > 1 && planes % perCage == 0;
            ports.nodes[id] = {.cage = *findById(sized.catalog->cages, set->cage),
                               .perCage = perCage,
                               .stride = across ? portsOn(fabric) / planes : 1};
        } else if (perCage > 1 && id == sized.design.mainGroup(fabric)) {
            sized.findings.push_back(genericOptics(sized, fabric, *node, *set));
        }
    }
    return std::nullopt;
}

} // namespace fp
