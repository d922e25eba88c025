#include "core/plan/cables.h"

#include "core/plan/link_details.h"
#include "core/plan/names.h"

#include <fmt/format.h>

#include <algorithm>

namespace fp {
namespace {

RackId rackIdOf(const Plan& plan, DeviceId device) {
    return plan.layout.positions[device].rack;
}

/// The strands of a split fibre to a panel share one cord.
std::pair<DeviceId, Count> cordKeyOf(const Plan& plan, LinkId id) {
    constexpr Count fibersPerCage = 64;
    const Link& link = plan.wiring.links[id];
    return {link.b, (cageNumber(plan, link, LinkEnd::B) * fibersPerCage) + breakoutFiberOf(plan, id)};
}

/// The ports of one device at one end of some links. The links of a twin cable between peers may point opposite ways.
std::string portsOn(const Plan& plan, DeviceId device, std::span<const LinkId> links, bool wholePorts) {
    std::vector<std::string> ports;
    for (const LinkId id : links) {
        const Link& link = plan.wiring.links[id];
        const std::string port = link.a == device ? portName(link, LinkEnd::A)
                                 : wholePorts     ? std::to_string(link.bPort)
                                                  : portName(link, LinkEnd::B);
        if (std::ranges::count(ports, port) == 0) {
            ports.push_back(port);
        }
    }
    const Link& first = plan.wiring.links[links.front()];
    const LinkEnd end = first.a == device ? LinkEnd::A : LinkEnd::B;
    const bool caged = plan.sizing.ports[first.fabric].portBankAt(plan.wiring, first, end).perCage > 1;
    // A node's ports are numbered fabric by fabric.
    const bool namesFabric = end == LinkEnd::A && facesHosts(first.linkClass) && plan.sizing.fabrics.size() > 1;
    return fmt::format("{} {}{}:{}{}", placeName(plan, device), deviceName(plan, device),
                       namesFabric ? " " + plan.design().fabrics[first.fabric].name : "", fmt::join(ports, "+"),
                       caged ? fmt::format(" (c{})", cageNumber(plan, first, end)) : "");
}

} // namespace

void forEachCable(const Plan& plan, const std::function<bool(std::span<const LinkId>)>& visit) {
    for (const CableId cable : plan.cables.ids()) {
        if (!visit(plan.cables.linksOf(cable))) {
            return;
        }
    }
}

void forEachInstalledCable(const Plan& plan, const std::function<bool(const InstalledCable&)>& visit) {
    std::map<std::pair<DeviceId, Count>, std::vector<LinkId>> sharedCords;
    bool going = true;
    const auto offer = [&](Piece piece, std::span<const LinkId> links) {
        const Link& link = plan.wiring.links[links.front()];
        const DeviceId circuit = plan.wiring.circuitOf(links.front());
        const DeviceId from = piece == Piece::ACord   ? link.a
                              : piece != Piece::Cable ? link.b
                              : circuit.valid()       ? circuit
                                                      : link.a;
        const DeviceId to = piece != Piece::ACord ? link.b : circuit.valid() ? circuit : link.a;
        const CablingPart* part = plan.cabling.pieceOf(links.front(), piece);
        going = going && (part == nullptr || visit({piece, links, part, rackIdOf(plan, from), rackIdOf(plan, to)}));
    };
    forEachCable(plan, [&](std::span<const LinkId> links) {
        // A split fibre can have one leg to a host beside it and another to a panel.
        const CableKind& kind = plan.cabling.kindOf(links.front());
        if (kind.form == CableForm::BreakoutFiber && kind.pieces[Piece::Cable].among > std::ssize(links)) {
            std::vector<LinkId>& legs = sharedCords[cordKeyOf(plan, links.front())];
            legs.insert(legs.begin(), links.begin(), links.end());
        } else {
            offer(Piece::Cable, links);
        }
        for (const LinkId& id : links) {
            offer(Piece::ACord, {&id, 1});
            offer(Piece::Jumper, {&id, 1});
            plan.cabling.kindOf(id).pieces[Piece::BCord].among > 1 ? sharedCords[cordKeyOf(plan, id)].push_back(id)
                                                                   : offer(Piece::BCord, {&id, 1});
        }
        return going;
    });
    for (const auto& [key, links] : sharedCords) {
        offer(plan.cabling.kindOf(links.front()).form == CableForm::Trunk ? Piece::BCord : Piece::Cable, links);
    }
}

std::string nameOf(const Plan& plan, const InstalledCable& cable) {
    const Link& link = plan.wiring.links[cable.links.front()];
    if (cable.piece == Piece::Cable) {
        return cableName(plan, cable.links.front());
    }
    // A node's ports are numbered fabric by fabric.
    return cable.piece == Piece::ACord ? fmt::format("{}:{}~{}-cord", deviceName(plan, link.a), link.aPort,
                                                     plan.design().fabrics[link.fabric].name)
                                       : fmt::format("{}:{}~{}", deviceName(plan, link.b), portName(link, LinkEnd::B),
                                                     cable.piece == Piece::Jumper ? "jumper" : "cord");
}

std::string placeName(const Plan& plan, DeviceId device) {
    return fmt::format("{} U{}", rackName(plan.rackOf(device)), plan.layout.positions[device].unit());
}

InstalledEnds endsOf(const Plan& plan, const InstalledCable& cable) {
    const Link& link = plan.wiring.links[cable.links.front()];
    const CableForm form = plan.cabling.kindOf(cable.links.front()).form;
    const DeviceId circuit = plan.wiring.circuitOf(cable.links.front());
    const auto between = [&](RackId rack) {
        return circuit.valid() ? placeName(plan, circuit) + " " + deviceName(plan, circuit)
                               : rackName(plan.layout.racks[rack]) + " panel" +
                                     (cable.piece == Piece::Cable ? "" : ", " + cableName(plan, cable.links.front()));
    };
    if (cable.piece == Piece::ACord) {
        return {{portsOn(plan, link.a, cable.links, false)}, between(cable.to)};
    }
    if (cable.piece == Piece::Jumper || (cable.piece == Piece::Cable && form == CableForm::Trunk)) {
        return {{between(cable.from)}, between(cable.to)};
    }
    const bool split = form == CableForm::Breakout || form == CableForm::BreakoutFiber;
    InstalledEnds ends{.b = portsOn(plan, link.b, cable.links, split || cable.links.size() > 1)};
    if (cable.piece == Piece::BCord || circuit.valid()) {
        ends.a.assign(cable.links.size(), between(cable.from));
    } else if (!split) {
        ends.a = {portsOn(plan, link.a, cable.links, false)};
    }
    for (const LinkId& id : split ? cable.links : std::span<const LinkId>()) {
        const Link& leg = plan.wiring.links[id];
        const FabricPorts& ports = plan.sizing.ports[leg.fabric];
        const Count port = ports.portBankAt(plan.wiring, leg, LinkEnd::B).placeInCage(leg.bPort);
        const Count place = leg.leg == 0 ? port : (port * ports.hostLinks.legs) + leg.leg - 1;
        ends.legs.emplace_back(
            1 + (form == CableForm::BreakoutFiber ? place % plan.cabling.kindOf(id).linksPerFiber : place),
            portsOn(plan, leg.b, {&id, 1}, false));
    }
    for (const LinkId& leg : ends.a.empty() ? cable.links : std::span<const LinkId>()) {
        ends.a.push_back(plan.cabling.kindOf(leg).form == CableForm::Trunk
                             ? between(cable.to)
                             : portsOn(plan, plan.wiring.links[leg].a, {&leg, 1}, false));
    }
    return ends;
}

} // namespace fp
