#include "core/plan/link_details.h"

#include "core/plan/names.h"
#include "core/plan/naming.h"
#include "core/routing/route.h"

#include <fmt/format.h>

namespace fp {
namespace {

Length verticalOf(const Route& route) {
    return Length::fromSteps(std::llround(route.verticalMillimeters));
}

void addRoute(std::vector<Segment>& segments, const Route& route, Length betweenHalls) {
    switch (route.kind) {
    case Route::Kind::Measured:
        segments.push_back({Message::tr("Measured"), route.fixed});
        break;
    case Route::Kind::OverTray:
        segments.insert(segments.end(), {{Message::tr("Up to the tray"), route.fixed / 2},
                                         {Message::tr("Along the row"), route.alongRow - betweenHalls},
                                         {Message::tr("Between halls"), betweenHalls},
                                         {Message::tr("Across rows"), route.acrossRows},
                                         {Message::tr("Down from the tray"), route.fixed / 2}});
        break;
    case Route::Kind::SideBySide:
    case Route::Kind::WithinRack:
        segments.insert(segments.end(), {{Message::tr("Between the units"), verticalOf(route)},
                                         {Message::tr("Through the side"), route.alongRow},
                                         {Message::tr("Dressing"), route.fixed}});
        break;
    }
}

} // namespace

std::string portName(const Link& link, LinkEnd end) {
    return end == LinkEnd::A ? std::to_string(link.aPort)
           : link.leg == 0   ? std::to_string(link.bPort)
                             : fmt::format("{}/{}", link.bPort, link.leg);
}

Count cageNumber(const Plan& plan, const Link& link, LinkEnd end) {
    return plan.sizing.ports[link.fabric]
        .portBankAt(plan.wiring, link, end)
        .cageOf(end == LinkEnd::A ? link.aPort : link.bPort);
}

Count breakoutFiberOf(const Plan& plan, LinkId id) {
    const Link& link = plan.wiring.links[id];
    const FabricPorts& ports = plan.sizing.ports[link.fabric];
    const Count port = ports.portBankAt(plan.wiring, link, LinkEnd::B).placeInCage(link.bPort);
    return (link.leg == 0 ? port : (port * ports.hostLinks.legs) + link.leg - 1) /
           plan.cabling.kindOf(id).linksPerFiber;
}

std::string cableName(const Plan& plan, LinkId id) {
    if (plan.design().naming.cable.empty()) {
        return usualCableName(plan, id);
    }
    if (plan.growth && !plan.growth->cableNames[id].empty()) {
        return plan.growth->cableNames[id];
    }
    return patternedName(plan, id);
}

std::string usualCableName(const Plan& plan, LinkId id) {
    const Link& link = plan.wiring.links[id];
    const CableKind& kind = plan.cabling.kindOf(id);
    const auto cageAt = [&](LinkEnd end) {
        return fmt::format("{}:c{}", deviceName(plan, end == LinkEnd::A ? link.a : link.b),
                           cageNumber(plan, link, end));
    };
    switch (kind.form) {
    case CableForm::Single:
    case CableForm::Circuit:
        break;
    case CableForm::Twin:
        // The two links of a twin cable between peers may point opposite ways.
        return link.a < link.b ? cageAt(LinkEnd::A) + "~" + cageAt(LinkEnd::B)
                               : cageAt(LinkEnd::B) + "~" + cageAt(LinkEnd::A);
    case CableForm::Breakout:
        return cageAt(LinkEnd::B) + "~split";
    case CableForm::BreakoutFiber:
        return fmt::format("{}~split{}", cageAt(LinkEnd::B), breakoutFiberOf(plan, id) + 1);
    case CableForm::Trunk: {
        const auto [one, other] = std::minmax(plan.layout.positions[link.a].rack, plan.layout.positions[link.b].rack);
        return fmt::format("{}:{}~{}:trunk{}", plan.design().fabrics[link.fabric].name,
                           rackName(plan.layout.racks[one]), rackName(plan.layout.racks[other]),
                           plan.cabling.trunks[id]);
    }
    }
    return fmt::format("{}:{}~{}:{}", deviceName(plan, link.a), link.aPort, deviceName(plan, link.b),
                       portName(link, LinkEnd::B));
}

std::vector<Segment> segmentsOf(const Plan& plan, LinkId id) {
    const Link& link = plan.wiring.links[id];
    const CableKind& kind = plan.cabling.kindOf(id);
    std::vector<Segment> segments;
    const auto addCord = [&](DeviceId device) {
        if (const Route cord = cordRoute(plan.layout, device); kind.form == CableForm::Trunk) {
            segments.push_back(
                {Message::tr("Patch cord in %1").with(rackName(plan.rackOf(device))), cord.fixed + verticalOf(cord)});
        }
    };
    addCord(link.a);
    if (const DeviceId circuit = plan.wiring.circuitOf(id); circuit.valid()) {
        const auto to = [&](DeviceId end) {
            return routeBetween(plan.layout, plan.design().floor, end, circuit).length(1);
        };
        segments = {{Message::tr("To %1").with(shortDeviceName(plan, circuit)), to(link.a)},
                    {Message::tr("From %1").with(shortDeviceName(plan, circuit)), to(link.b)}};
    } else {
        const Length between =
            plan.design().floor.hallDistance * std::abs(plan.rackOf(link.a).hall - plan.rackOf(link.b).hall);
        addRoute(segments, routeBetween(plan.layout, plan.design().floor, link.a, link.b), between);
    }
    addCord(link.b);
    const Length routed = plan.routedLengths[id];
    Length slack = routed;
    for (const Segment& segment : segments) {
        slack = slack - segment.length;
    }
    segments.push_back({Message::tr("Slack"), slack, Segment::Kind::Slack});
    segments.push_back({Message::tr("Spare"), kind.length - routed, Segment::Kind::Spare});
    std::erase_if(segments, [](const Segment& segment) { return segment.length <= Length(); });
    return segments;
}

} // namespace fp
