#include "core/cabling/cabling_findings.h"

#include "core/design/field.h"

#include <algorithm>

namespace fp {
namespace {

/// The longest run at which these cages can be joined, or zero.
Length reachOf(CableSelector& selector, CageGroup cageGroup) {
    Length reach;
    const auto tryAll = [&](const StockLengths& stockLengths) {
        for (const StockLength& sold : stockLengths.lengths) {
            for (LinkRun& linkRun : cageGroup.linkRuns) {
                linkRun.channel.reset();
                linkRun.routed = sold.length;
            }
            reach = sold.length > reach && selector.fit(cageGroup) != nullptr ? sold.length : reach;
        }
    };
    std::ranges::for_each(selector.cableOptions().cables, tryAll);
    std::ranges::for_each(selector.cableOptions().fibers, tryAll);
    return reach;
}

/// The links of a class that could not follow its media preference, by the medium that they took.
ByMedium<Count> fallenLinks(const CablingRequest& request, const Cabling& cabling, FabricId id, LinkClass linkClass) {
    const MediaPreference preference = request.design.fabrics[id].preferenceFor(linkClass);
    ByMedium<Count> fallen;
    for (const CableKind& kind : cabling.kinds) {
        if (kind.fabric == id && !meetsPreference(preference, kind.medium)) {
            fallen[kind.medium] += kind.links[linkClass];
        }
    }
    return fallen;
}

/// Frees this class of the preference, with every other class that takes it from the same setting and cannot follow it.
Fix useCheapestMedia(const CablingRequest& request, const Cabling& cabling, FabricId id, LinkClass linkClass) {
    const auto& byClass = request.design.fabrics[id].mediaByClass;
    Fix fix{Message::tr("Use the cheapest for these")};
    for (const LinkClass each : ByClass<Count>::keys()) {
        const bool sameSetting = each == linkClass || (!byClass[each] && !byClass[linkClass]);
        if (sameSetting && fallenLinks(request, cabling, id, each).sum() > 0) {
            fix.edits.push_back({{mediaField(each), id}, idOf(MediaPreference::Auto)});
        }
    }
    return fix;
}

} // namespace

Finding noCableFits(const CablingRequest& request, CableSelector& selector, CageGroup cageGroup) {
    const LinkRun longest = std::ranges::max(cageGroup.linkRuns, {}, &LinkRun::routed);
    const Link& link = request.wiring.links[longest.link];
    const std::string& speed = selector.cableOptions().speed;
    const Message cages = Message::tr("a cage \"%1\" with %2 {2:link|links} to a cage \"%3\"")
                              .with(cageGroup.cages[longest.b].portBank->cage.name, cageGroup.cages[longest.b].capacity,
                                    cageGroup.cages[longest.a].portBank->cage.name);
    const Length reach = reachOf(selector, std::move(cageGroup));
    if (reach == Length()) {
        const bool split = link.leg > 0;
        const FieldRef field(split ? Field::HostSpeed : Field::SwitchModel, link.fabric);
        return errorAt(FindingCode::NoSuchPart, field,
                       Message::tr("No cable or transceiver in the catalog joins %1 at %2. Choose another speed or "
                                   "switch, or add the part under Parts.")
                           .with(cages, speed),
                       split ? std::vector{setTo(field, Auto())} : std::vector<Fix>());
    }
    const auto nameOf = [&](DeviceId device) {
        return rackName(request.layout.racks[request.layout.positions[device].rack]);
    };
    if (longest.channel && longest.channel->circuit != nullptr) {
        const FieldRef field(Field::Ocs, link.fabric);
        return errorAt(
            FindingCode::NoSuchPart, field,
            Message::tr("A circuit switch takes single-mode fibre with %5 connectors. No such %3 optics for these "
                        "cages carry a link of %4 from rack %1 to rack %2.")
                .with(nameOf(link.a), nameOf(link.b), speed, longest.routed, longest.channel->circuit->connector),
            {{Message::tr("Join the groups directly"), {{field, false}}}});
    }
    if (longest.channel) {
        const FieldRef field(structuredField(link.linkClass), link.fabric);
        return errorAt(FindingCode::OutOfReach, field,
                       Message::tr("No %3 transceivers, patch cords and trunk carry a link from rack %1 to rack %2, "
                                   "which runs %4 through its panels.")
                           .with(nameOf(link.a), nameOf(link.b), speed, longest.routed),
                       {{Message::tr("Cable these links directly"), {{field, false}}}});
    }
    const bool rowsPinned = request.design.floor.racksPerRow.has_value();
    return errorAt(FindingCode::OutOfReach,
                   rowsPinned ? FieldRef(Field::RacksPerRow) : FieldRef(Field::Speed, link.fabric),
                   Message::tr("A link from rack %1 to rack %2 runs %3, and no %4 cable for its ports reaches past %5. "
                               "Make the floor smaller, place the switches nearer, or choose parts with longer reach.")
                       .with(nameOf(link.a), nameOf(link.b), longest.routed, speed, reach),
                   rowsPinned ? std::vector{setTo(Field::RacksPerRow, Auto())} : std::vector<Fix>());
}

std::optional<Finding> fallbackOf(const CablingRequest& request, const Cabling& cabling, FabricId id,
                                  LinkClass linkClass) {
    const Fabric& fabric = request.design.fabrics[id];
    const MediaPreference preference = fabric.preferenceFor(linkClass);
    const ByMedium<Count> fallen = fallenLinks(request, cabling, id, linkClass);
    if (fallen.sum() == 0) {
        return std::nullopt;
    }
    std::vector<Message> used;
    for (const Medium medium : ByMedium<Count>::keys()) {
        if (fallen[medium] > 0) {
            used.push_back(Message::plain("%1 (%2)").with(labelOf(medium), fallen[medium]));
        }
    }
    const FabricPorts& ports = request.ports[id];
    const SpeedSpec& speed = ports.speedOf(linkClass);
    Length reach;
    for (const MediumOffer& offer : speed.media) {
        if (meetsPreference(preference, offer.medium)) {
            reach = std::max(reach, offer.lengths.back());
        }
    }
    Message message =
        ports.vendor || ports.structured.classes[linkClass] || (ports.circuitSwitch && linkClass == LinkClass::Global)
            ? Message::tr(
                  "%1 cannot follow the wish \"%3\": no such %6 part fits their cages and reaches. Used instead: %5.")
        : reach == Length()
            ? Message::tr("%1 cannot follow the wish \"%3\", since no such cable is sold for %6. Used instead: %5.")
        : preference == MediaPreference::PreferCopper
            ? Message::tr("%1 {2:is|are} past copper's reach of %4. Used instead: %5.")
            : Message::tr("%1 {2:is|are} past the %4 reach of \"%3\". Used instead: %5.");
    const bool overridden = fabric.mediaByClass[linkClass].has_value();
    // Preferring copper expects that some links are too long for it.
    const bool expected = preference == MediaPreference::PreferCopper;
    const Fix cheapest = useCheapestMedia(request, cabling, id, linkClass);
    return Finding{expected ? Severity::Note : Severity::Warning,
                   FindingCode::MediaFallback,
                   FieldRef(overridden ? mediaField(linkClass) : Field::Media, id),
                   std::move(message).with(counted(fallen.sum(), linkClass), fallen.sum(), labelOf(preference), reach,
                                           used, speed.id),
                   expected ? std::vector<Fix>() : std::vector{cheapest},
                   SelectedClass{id, linkClass, true}};
}

} // namespace fp
