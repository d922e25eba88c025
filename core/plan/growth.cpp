// A growing design is planned whole, at its final size. Today's plan is a part of that one, so nothing moves
// but the interim links of a dragonfly+.

#include "core/plan/growth.h"

#include "core/design/field.h"
#include "core/plan/interim_links.h"
#include "core/plan/link_details.h"
#include "core/plan/names.h"
#include "core/plan/naming.h"
#include "core/plan/place_design.h"
#include "core/plan/totals.h"
#include "core/sizing/hosts.h"
#include "core/sizing/subnet_manager.h"

#include <set>

namespace fp {
namespace {

/// The final wiring, but with any interim links in place of those whose ports they take, and what of it stands today.
struct Installed {
    IdVector<DeviceId, bool> devices;
    Wiring wiring;
    IdVector<LinkId, bool> links;
    IdVector<LinkId, LinkId> inWhole; ///< The same link at the final size. Not valid for an interim one.
    std::map<LinkId, Growth::Move> moves;
};

void installLinks(Installed& installed, const Plan& whole) {
    const InterimLinks interim = interimLinksOf(whole, installed.devices);
    Wiring& wiring = installed.wiring = {
        .devices = whole.wiring.devices, .speeds = whole.wiring.speeds, .linksOf = whole.wiring.linksOf};
    for (const FabricId fabric : inBuildOrder(whole.design())) {
        const LinkId first = wiring.links.nextId();
        for (const LinkId id : whole.wiring.linksOf[fabric]) {
            if (interim.dropped[id]) {
                continue;
            }
            const auto joined = interim.joined.find(id);
            const LinkId added =
                wiring.links.add(joined != interim.joined.end() ? joined->second.link : whole.wiring.links[id]);
            installed.links.add(installed.devices[wiring.links[added].a] && installed.devices[wiring.links[added].b]);
            installed.inWhole.add(joined != interim.joined.end() ? LinkId() : id);
            if (joined != interim.joined.end()) {
                installed.moves[added] = joined->second.move;
            }
            if (const DeviceId circuit = whole.wiring.circuitOf(id); circuit.valid()) {
                wiring.passThrough(added, circuit);
                installed.devices[circuit] = installed.devices[circuit] || installed.links[added];
            }
        }
        wiring.linksOf[fabric] = wiring.links.idsFrom(first);
    }
}

/// A tree needs the switches above today's hosts, a dragonfly their whole groups, and a grid every point.
void installSwitches(const Plan& whole, FabricId fabric, IdVector<DeviceId, bool>& installed) {
    const Wiring& wiring = whole.wiring;
    const Geometry& geometry = whole.sizing.fabrics[fabric].facts().geometry;
    std::set<std::pair<Count, Count>> groups;
    for (const LinkId id : wiring.linksOf[fabric]) {
        if (const Link& link = wiring.links[id]; facesHosts(link.linkClass) && installed[link.a]) {
            installed[link.b] = true;
            groups.emplace(wiring.devices[link.b].subnet, wiring.devices[link.b].group);
        }
    }
    for (const LinkId id : wiring.linksOf[fabric]) {
        const Link& link = wiring.links[id];
        if (std::holds_alternative<Tiered>(geometry)) {
            installed[link.b] = installed[link.b] || installed[link.a];
        } else if (!facesHosts(link.linkClass)) {
            for (const DeviceId end : {link.a, link.b}) {
                const Device& device = wiring.devices[end];
                installed[end] =
                    installed[end] || (device.role != Role::Leaf && groups.contains({device.subnet, device.group}));
            }
        }
    }
}

Installed installedOf(const Plan& whole, const Design& today) {
    const Wiring& wiring = whole.wiring;
    Installed installed{IdVector<DeviceId, bool>(wiring.devices.size())};
    // Pins or the textbook can make switches that no host needs. They come with the last nodes.
    const bool grown = today.nodes() == whole.design().nodes();
    for (const DeviceId id : wiring.devices.ids()) {
        const Device& device = wiring.devices[id];
        installed.devices[id] = device.role == Role::Host
                                    ? device.index < today.groups[device.nodeGroup].count
                                    : device.role == Role::Manager || (grown && isSwitch(device.role));
    }
    for (const FabricId fabric : inBuildOrder(today)) {
        installSwitches(whole, fabric, installed.devices);
    }
    installLinks(installed, whole);
    return installed;
}

void keepDevice(Plan& plan, const Plan& whole, DeviceId id) {
    plan.wiring.devices.add(whole.wiring.devices[id]);
    Rack& rack = plan.layout.racks[plan.layout.positions[plan.layout.positions.add(whole.layout.positions[id])].rack];
    rack.used += whole.modelOf(id).height;
    rack.later = false;
}

void keepLinks(Plan& plan, Installed& installed, const IdVector<DeviceId, DeviceId>& renumbered,
               const RoutedLengths& lengths) {
    const auto kinds = std::exchange(plan.cabling.linkKinds, {});
    const auto sharedCables = std::exchange(plan.cabling.sharedCables, {});
    const auto trunks = std::exchange(plan.cabling.trunks, {});
    plan.wiring.linksOf = installed.wiring.linksOf;
    for (const FabricId fabric : inBuildOrder(plan.design())) {
        const LinkId first = plan.wiring.links.nextId();
        for (const LinkId id : installed.wiring.linksOf[fabric]) {
            if (Link link = installed.wiring.links[id]; installed.links[id]) {
                link.a = renumbered[link.a];
                link.b = renumbered[link.b];
                const LinkId kept = plan.wiring.links.add(link);
                if (const DeviceId circuit = installed.wiring.circuitOf(id); circuit.valid()) {
                    plan.wiring.passThrough(kept, renumbered[circuit]);
                }
                if (const auto move = installed.moves.find(id); move != installed.moves.end()) {
                    move->second.link = kept;
                }
                plan.routedLengths.add(lengths[id]);
                plan.cabling.linkKinds.add(kinds[id]);
                if (!sharedCables.empty()) {
                    plan.cabling.sharedCables.add(sharedCables[id]);
                }
                if (!trunks.empty()) {
                    plan.cabling.trunks.add(trunks[id]);
                }
            }
        }
        plan.wiring.linksOf[fabric] = plan.wiring.links.idsFrom(first);
    }
}

IdVector<LinkId, std::int32_t> finalTrunksOf(const Plan& whole, const Installed& installed) {
    IdVector<LinkId, std::int32_t> trunks;
    for (const LinkId link : installed.inWhole) {
        trunks.add(link.valid() && !whole.cabling.trunks.empty() ? whole.cabling.trunks[link] : 0);
    }
    return trunks;
}

/// A pattern names a cable after its first link, which may not be there yet. So the names are those of the final size.
IdVector<LinkId, std::string> finalCableNamesOf(const Plan& whole, const Installed& installed) {
    IdVector<LinkId, std::string> names;
    if (whole.design().naming.cable.empty()) {
        return names;
    }
    for (const LinkId id : installed.links.ids()) {
        if (installed.links[id]) {
            names.add(installed.inWhole[id].valid() ? cableName(whole, installed.inWhole[id]) : "");
        }
    }
    return names;
}

/// Panels come last among the devices, so keeping some renumbers nothing.
void keepPanels(Plan& plan, const Plan& whole, Installed& installed) {
    for (const FabricId fabric : plan.sizing.fabrics.ids()) {
        if (!plan.sizing.ports[fabric].structured.any()) {
            continue;
        }
        const IdVector<RackId, Count> needed =
            panelsNeeded(placementRequestOf(plan.sizing, plan.wiring), plan.layout, fabric);
        for (const DeviceId id : whole.wiring.devices.ids()) {
            const Device& device = whole.wiring.devices[id];
            if (device.role == Role::Panel && device.fabric == fabric &&
                device.index < needed[whole.layout.positions[id].rack]) {
                installed.devices[id] = true;
                keepDevice(plan, whole, id);
            }
        }
    }
}

void addManagerLeaves(Plan& plan) {
    IdVector<DeviceId, bool> hasNodes(plan.wiring.devices.size());
    for (const Link& link : plan.wiring.links) {
        hasNodes[link.b] = hasNodes[link.b] || link.linkClass == LinkClass::Host;
    }
    IdVector<FabricId, bool> told(plan.sizing.fabrics.size());
    for (const Link& link : plan.wiring.links) {
        if (link.linkClass == LinkClass::Management && plan.sizing.fabrics[link.fabric].management &&
            !hasNodes[link.b] && !told[link.fabric]) {
            told[link.fabric] = true;
            plan.findings.push_back(
                {Severity::Note,
                 FindingCode::ManagerLeaf,
                 FieldRef(Field::Manager, link.fabric),
                 Message::tr("%1 is bought today only for the subnet manager, since today's nodes leave no port free.")
                     .with(deviceName(plan, link.b)),
                 {{Message::tr("Run OpenSM on a node"),
                   {{{Field::Manager, link.fabric}, idOf(ManagerKind::OpenSm)},
                    {{Field::OnNode, link.fabric}, true}}}}});
        }
    }
}

} // namespace

Outcome<Plan> initialPhase(const Plan& whole, const Design& today) {
    Installed installed = installedOf(whole, today);
    Plan plan{.sizing = whole.sizing, .wiring = {.speeds = whole.wiring.speeds}};
    DeviceId first(0);
    for (const GroupId id : plan.sizing.groups.ids()) {
        plan.sizing.design.groups[id].count = today.groups[id].count;
        plan.sizing.groups[id].nodes = {first, today.groups[id].count};
        first = first + today.groups[id].count;
    }
    plan.layout = whole.layout;
    plan.layout.positions = {};
    plan.layout.displaced.clear();
    for (Rack& rack : plan.layout.racks) {
        rack.used = Height();
        rack.later = true;
    }
    IdVector<DeviceId, DeviceId> renumbered(whole.wiring.devices.size());
    for (const DeviceId id : renumbered.ids()) {
        if (installed.devices[id]) {
            renumbered[id] = plan.wiring.devices.nextId();
            keepDevice(plan, whole, id);
        }
    }
    const auto finalTrunks = finalTrunksOf(whole, installed);
    const RoutedLengths lengths = routeLinks({.floor = whole.design().floor,
                                              .ports = whole.sizing.ports,
                                              .wiring = installed.wiring,
                                              .layout = whole.layout});
    auto cabling = chooseCables({.design = whole.design(),
                                 .catalog = whole.catalog(),
                                 .ports = whole.sizing.ports,
                                 .wiring = installed.wiring,
                                 .layout = whole.layout,
                                 .routedLengths = lengths,
                                 .installed = &installed.links,
                                 .finalTrunks = &finalTrunks});
    if (!cabling) {
        return cabling.error();
    }
    plan.cabling = std::move(*cabling);
    keepLinks(plan, installed, renumbered, lengths);
    plan.cables = CableIndex(plan.cabling);
    keepPanels(plan, whole, installed);
    computeTotals(plan);

    Growth& growth = plan.growth.emplace(
        Growth{remainder(whole.bom, plan.bom), whole.design().nodes(), whole.counts, whole.totalPower()});
    growth.cableNames = finalCableNamesOf(whole, installed);
    for (const DeviceId id : renumbered.ids()) {
        if (!installed.devices[id]) {
            growth.devices.push_back({whole.wiring.devices[id], whole.layout.positions[id]});
        }
    }
    // What will be wrong at the final size must be known today.
    for (Finding& finding : plan.findings = whole.findings) {
        finding.subject = std::holds_alternative<SelectedDevices>(finding.subject) ? Selection() : finding.subject;
        if (!std::holds_alternative<std::monostate>(finding.subject) || finding.code == FindingCode::ManagerUncabled ||
            finding.code == FindingCode::LidLimit || finding.code == FindingCode::SingleSpine) {
            finding.message = Message::tr("At the final size: %1").with(finding.message);
        }
    }
    addManagerLeaves(plan);
    for (const auto& [link, move] : installed.moves) {
        growth.moves.push_back(move);
    }
    if (!growth.moves.empty()) {
        plan.findings.push_back(
            {Severity::Note,
             FindingCode::LinksMove,
             FieldRef(Field::LinksPerGroupPair, plan.wiring.links[growth.moves[0].link].fabric),
             Message::tr(
                 "%1 {2:joins|join} today's groups on ports that later groups will take, and will move as those come. "
                 "No switch is replaced. Pinning the links a pair leaves those ports empty instead.")
                 .with(counted(std::ssize(growth.moves), LinkClass::Global), growth.moves.size()),
             {},
             SelectedMoves()});
    }
    // The names of the interim links are new.
    if (auto problem = checkNames(plan)) {
        return *problem;
    }
    return plan;
}

} // namespace fp
