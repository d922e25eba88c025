#include "core/report/highlight.h"

#include "core/cabling/cable_selector.h"
#include "core/plan/cost_split.h"
#include "core/plan/names.h"
#include "core/support/overloaded.h"

#include <algorithm>
#include <cmath>

namespace fp {
namespace {

bool uses(const Plan& plan, const CableKind& kind, const SelectedPart& part) {
    return kind.fabric == part.fabric && std::ranges::any_of(kind.pieces, [&](const Share& share) {
               return share.part.valid() && plan.cabling.parts[share.part].part.id == part.part;
           });
}

/// How many of each part the lit links take. One that is shared with an unlit link counts whole.
IdVector<CablingPartId, Count> partsTaken(const Plan& plan, const IdVector<CableKindId, Count>& links) {
    constexpr double roundingNoise = 1e-6;
    IdVector<CablingPartId, double> shares(plan.cabling.parts.size());
    for (const CableKindId id : links.ids()) {
        for (const Share& share : plan.cabling.kinds[id].pieces) {
            if (share.part.valid()) {
                shares[share.part] += quotient(links[id], share.among);
            }
        }
    }
    IdVector<CablingPartId, Count> parts;
    for (const double share : shares) {
        parts.add(std::llround(std::ceil(share - roundingNoise)));
    }
    return parts;
}

/// A link is picked for its cable, for its class, or for a device at either end.
struct Picks {
    IdVector<DeviceId, bool> devices;
    IdVector<CableKindId, bool> kinds;
    std::optional<LinkClass> onlyClass;
    std::vector<LinkId> links; ///< In order.
    Message title;
};

Picks picksOf(const Plan& plan, const Selection& selection) {
    const auto& devices = plan.wiring.devices;
    const auto& kinds = plan.cabling.kinds;
    Picks picks{IdVector<DeviceId, bool>(devices.size()), IdVector<CableKindId, bool>(kinds.size())};
    std::visit(
        Overloaded{[](std::monostate) {},
                   [&](const SelectedPart& part) {
                       for (const CableKindId id : kinds.ids()) {
                           picks.kinds[id] = uses(plan, kinds[id], part);
                       }
                       for (const DeviceId id : devices.idsFrom(DeviceId(plan.design().nodes()))) {
                           picks.devices[id] =
                               devices[id].fabric == part.fabric && plan.modelOf(id).part.id == part.part;
                       }
                       for (const LinkClass linkClass : ByClass<Count>::keys()) {
                           for (const CableKindId id :
                                part.part == flatLinkId(linkClass) ? kinds.ids() : IdRange<CableKindId>()) {
                               picks.kinds[id] = kinds[id].fabric == part.fabric;
                               picks.onlyClass = linkClass;
                           }
                       }
                       picks.title = Message::of(part.part);
                   },
                   [&](const SelectedRacks& racks) {
                       IdVector<RackId, bool> picked(plan.layout.racks.size());
                       for (const RackId rack : racks.racks) {
                           picked[rack] = true;
                       }
                       for (const DeviceId id : devices.ids()) {
                           picks.devices[id] = picked[plan.layout.positions[id].rack];
                       }
                       picks.title = racks.racks.size() == 1
                                         ? Message::tr("Rack %1").with(rackName(plan.layout.racks[racks.racks[0]]))
                                         : Message::tr("%1 racks").with(racks.racks.size());
                   },
                   [&](const SelectedDevices& chosen) {
                       for (const DeviceId id : chosen.devices) {
                           picks.devices[id] = true;
                       }
                       picks.title = chosen.devices.size() == 1 ? Message::of(deviceName(plan, chosen.devices[0]))
                                                                : Message::tr("%1 devices").with(chosen.devices.size());
                   },
                   [&](const SelectedLink& one) {
                       picks.links = {one.link};
                       picks.title = Message::tr("Link %1").with(one.link.index() + 1);
                   },
                   [&](const SelectedLinks& several) {
                       picks.links = several.links;
                       picks.title = Message::tr("%1 {1:link|links}").with(several.links.size());
                   },
                   [&](SelectedMoves) {
                       for (const Growth::Move& move :
                            plan.growth ? std::span(plan.growth->moves) : std::span<const Growth::Move>()) {
                           picks.links.push_back(move.link);
                       }
                       picks.title = Message::tr("Links that move");
                   },
                   [&](const SelectedClass& links) {
                       for (const CableKindId id : kinds.ids()) {
                           picks.kinds[id] =
                               kinds[id].fabric == links.fabric &&
                               (!links.fallbacksOnly ||
                                !meetsPreference(plan.design().fabrics[links.fabric].preferenceFor(links.linkClass),
                                                 kinds[id].medium));
                       }
                       picks.onlyClass = links.linkClass;
                       picks.title = labelOf(links.linkClass);
                   }},
        selection);
    return picks;
}

std::vector<Count> tallyLines(const Plan& plan, const Picks& picks, const IdVector<CablingPartId, Count>& parts) {
    IdVector<ModelId, Count> models(plan.sizing.models.size());
    IdVector<ModelId, FabricId> fabricOf(plan.sizing.models.size());
    for (const DeviceId id : plan.wiring.devices.idsFrom(DeviceId(plan.design().nodes()))) {
        const Device& device = plan.wiring.devices[id];
        models[device.model] += picks.devices[id] ? 1 : 0;
        fabricOf[device.model] = device.fabric;
    }
    std::vector<Count> tallies;
    for (const BomLine& line : plan.bom.lines) {
        Count& tally = tallies.emplace_back();
        for (const ModelId id : models.ids()) {
            tally += fabricOf[id] == line.fabric && plan.sizing.models[id].part.id == line.part.id ? models[id] : 0;
        }
        for (const CablingPartId id : parts.ids()) {
            const CablingPart& part = plan.cabling.parts[id];
            tally += part.fabric == line.fabric && part.part.id == line.part.id ? parts[id] : 0;
        }
    }
    return tallies;
}

} // namespace

Highlight highlightOf(const Plan& plan, const Selection& selection) {
    if (std::holds_alternative<std::monostate>(selection)) {
        return {};
    }
    const Picks picks = picksOf(plan, selection);
    Highlight light{.selection = selection,
                    .links = IdVector<LinkId, bool>(plan.wiring.links.size()),
                    .devices = picks.devices,
                    .racks = IdVector<RackId, bool>(plan.layout.racks.size()),
                    .title = picks.title};
    IdVector<CableKindId, Count> cables(plan.cabling.kinds.size());
    const auto prices = linkPrices(plan);
    double cost = 0;
    for (const LinkId id : plan.wiring.links.ids()) {
        const Link& link = plan.wiring.links[id];
        const CableKindId kind = plan.cabling.linkKinds[id];
        const DeviceId circuit = plan.wiring.circuitOf(id);
        if (std::ranges::binary_search(picks.links, id) || picks.devices[link.a] || picks.devices[link.b] ||
            (circuit.valid() && picks.devices[circuit]) ||
            (picks.kinds[kind] && picks.onlyClass.value_or(link.linkClass) == link.linkClass)) {
            light.links[id] = true;
            light.devices[link.a] = true;
            light.devices[link.b] = true;
            light.devices[circuit.valid() ? circuit : link.a] = true;
            ++cables[kind];
            cost += prices[kind][link.linkClass];
        }
    }
    bool anything = false;
    for (const DeviceId id : plan.wiring.devices.ids()) {
        if (light.devices[id]) {
            light.racks[plan.layout.positions[id].rack] = true;
            anything = true;
        }
    }
    if (!anything) {
        return {};
    }
    light.cableCost = Money::fromUnits(cost);
    const IdVector<CablingPartId, Count> parts = partsTaken(plan, cables);
    for (const CablingPartId id : parts.ids()) {
        light.cables += plan.cabling.parts[id].length ? parts[id] : 0;
    }
    light.perBomLine = tallyLines(plan, picks, parts);
    return light;
}

bool outlivesPlan(const Selection& selection) {
    return std::holds_alternative<SelectedPart>(selection) || std::holds_alternative<SelectedClass>(selection);
}

} // namespace fp
