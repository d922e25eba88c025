#include "core/cabling/cabling_findings.h"

#include <algorithm>

namespace fp {
namespace {

/// The longest run at which these cages can be joined, or zero.
Length reachOf(Fitter& fitter, Harness harness) {
    Length reach;
    const auto tryAll = [&](const Assortment& assortment) {
        for (const SoldLength& sold : assortment.lengths) {
            for (Strand& strand : harness.strands) {
                strand.channel.reset();
                strand.routed = sold.length;
            }
            reach = sold.length > reach && fitter.fit(harness) != nullptr ? sold.length : reach;
        }
    };
    std::ranges::for_each(fitter.kit().cables, tryAll);
    std::ranges::for_each(fitter.kit().fibres, tryAll);
    return reach;
}

/// The links of a class that could not follow its media preference, by the medium that they took.
ByMedium<Count> fallenLinks(const CablingRequest& request, const Cabling& cabling, FabricId id, LinkClass linkClass) {
    const MediaWish wish = request.design.fabrics[id].wishFor(linkClass);
    ByMedium<Count> fallen;
    for (const CableKind& kind : cabling.kinds) {
        if (kind.fabric == id && !meetsWish(wish, kind.medium)) {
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
            fix.edits.push_back({{mediaField(each), id}, idOf(MediaWish::Auto)});
        }
    }
    return fix;
}

} // namespace

Finding unfittable(const CablingRequest& request, Fitter& fitter, Harness harness) {
    const Strand longest = std::ranges::max(harness.strands, {}, &Strand::routed);
    const Link& link = request.wiring.links[longest.link];
    const std::string& speed = fitter.kit().speed;
    const Message cages = Message::tr("a cage \"%1\" with %2 {2:link|links} to a cage \"%3\"")
                              .with(harness.cages[longest.b].socket->cage.name, harness.cages[longest.b].capacity,
                                    harness.cages[longest.a].socket->cage.name);
    const Length reach = reachOf(fitter, std::move(harness));
    if (reach == Length()) {
        const bool split = link.leg > 0;
        const FieldRef field(split ? Field::HostSpeed : Field::SwitchModel, link.fabric);
        return refusal("no-such-part", field,
                       Message::tr("No cable or transceiver in the catalog joins %1 at %2. Choose another speed or "
                                   "switch, or add the part under Parts.")
                           .with(cages, speed),
                       split ? std::vector{setTo(field, Auto())} : std::vector<Fix>());
    }
    const auto nameOf = [&](DeviceId device) {
        return rackName(request.layout.racks[request.layout.seats[device].rack]);
    };
    if (longest.channel && longest.channel->circuit != nullptr) {
        const FieldRef field(Field::Ocs, link.fabric);
        return refusal(
            "no-such-part", field,
            Message::tr("A circuit switch takes single-mode fibre with %5 connectors. No such %3 optics for these "
                        "cages carry a link of %4 from rack %1 to rack %2.")
                .with(nameOf(link.a), nameOf(link.b), speed, longest.routed, longest.channel->circuit->connector),
            {{Message::tr("Join the groups directly"), {{field, false}}}});
    }
    if (longest.channel) {
        const FieldRef field(structuredField(link.linkClass), link.fabric);
        return refusal("out-of-reach", field,
                       Message::tr("No %3 transceivers, patch cords and trunk carry a link from rack %1 to rack %2, "
                                   "which runs %4 through its panels.")
                           .with(nameOf(link.a), nameOf(link.b), speed, longest.routed),
                       {{Message::tr("Cable these links directly"), {{field, false}}}});
    }
    const bool rowsPinned = request.design.floor.racksPerRow.has_value();
    return refusal("out-of-reach", rowsPinned ? FieldRef(Field::RacksPerRow) : FieldRef(Field::Speed, link.fabric),
                   Message::tr("A link from rack %1 to rack %2 runs %3, and no %4 cable for its ports reaches past %5. "
                               "Make the floor smaller, place the switches nearer, or choose parts with longer reach.")
                       .with(nameOf(link.a), nameOf(link.b), longest.routed, speed, reach),
                   rowsPinned ? std::vector{setTo(Field::RacksPerRow, Auto())} : std::vector<Fix>());
}

std::optional<Finding> fallbackOf(const CablingRequest& request, const Cabling& cabling, FabricId id,
                                  LinkClass linkClass) {
    const Fabric& fabric = request.design.fabrics[id];
    const MediaWish wish = fabric.wishFor(linkClass);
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
        if (meetsWish(wish, offer.medium)) {
            reach = std::max(reach, offer.lengths.back());
        }
    }
    Message message =
        ports.vendor || ports.structured.classes[linkClass] || (ports.circuitSwitch && linkClass == LinkClass::Global)
            ? Message::tr(
                  "%1 cannot follow the wish \"%3\": no such %6 part fits their cages and reaches. Used instead: %5.")
        : reach == Length()
            ? Message::tr("%1 cannot follow the wish \"%3\", since no such cable is sold for %6. Used instead: %5.")
        : wish == MediaWish::PreferCopper ? Message::tr("%1 {2:is|are} past copper's reach of %4. Used instead: %5.")
                                          : Message::tr("%1 {2:is|are} past the %4 reach of \"%3\". Used instead: %5.");
    const bool overridden = fabric.mediaByClass[linkClass].has_value();
    // Preferring copper expects that some links are too long for it.
    const bool expected = wish == MediaWish::PreferCopper;
    const Fix cheapest = useCheapestMedia(request, cabling, id, linkClass);
    return Finding{
        expected ? Severity::Note : Severity::Warning,
        "media-fallback",
        FieldRef(overridden ? mediaField(linkClass) : Field::Media, id),
        std::move(message).with(counted(fallen.sum(), linkClass), fallen.sum(), labelOf(wish), reach, used, speed.id),
        expected ? std::vector<Fix>() : std::vector{cheapest},
        SelectedClass{id, linkClass, true}};
}

} // namespace fp
