#include "core/catalog/cable_options.h"

#include "core/support/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace fp {
namespace {

std::string metresOf(Length length) {
    return fmt::format("{}", length.units());
}

Message withSupplier(const MediumOffer& offer, Message description) {
    return offer.thirdParty ? Message::tr("%1, third-party").with(description) : description;
}

Message describeCable(Medium medium) {
    switch (medium) {
    case Medium::Dac:
        return Message::tr("%1 passive copper cable (DAC), %2");
    case Medium::Acc:
        return Message::tr("%1 active copper cable (ACC), %2");
    case Medium::Aoc:
        return Message::tr("%1 active optical cable (AOC), %2");
    case Medium::Mmf:
        return Message::tr("Multimode fibre, %3, %2");
    case Medium::Smf:
        return Message::tr("Single-mode fibre, %3, %2");
    case Medium::Cat6:
        return Message::tr("%1 Cat 6 cable, %2");
    }
    return {};
}

Assortment straightLengths(const Basics& basics, const PortType& port, const MediumOffer& offer) {
    const bool fibre = needsTransceivers(offer.medium);
    const std::string pattern =
        filledPattern(fibre ? basics.fibrePattern : basics.cablePattern, port,
                      {{"{medium}", idOf(offer.medium)}, {"{fiber_connector}", offer.fibreConnector}});
    Assortment sold;
    for (const Length length : offer.lengths) {
        sold.lengths.push_back(
            {length,
             {replaced(pattern, "{LENGTH}", metresOf(length)),
              withSupplier(offer, describeCable(offer.medium).with(port.speed.id, length, offer.fibreConnector)),
              offer.priceAt(length), fibre ? offer.fibreConnector : port.connector}});
    }
    return sold;
}

KitModule genericModule(const Basics& basics, const PortType& port, const MediumOffer& offer,
                        const std::string& connector) {
    const std::string variant =
        connector == offer.fibreConnector ? idOf(offer.medium) : idOf(offer.medium) + "-" + connector;
    Message description = offer.medium == Medium::Mmf ? Message::tr("%1 multimode transceiver, %2, to %3")
                                                      : Message::tr("%1 single-mode transceiver, %2, to %3");
    return {.part = {filledPattern(basics.transceiverPattern, port, {{"{medium}", variant}}),
                     std::move(description).with(port.speed.id, connector, offer.lengths.back()),
                     offer.transceiverPrice, port.connector},
            .medium = offer.medium,
            .plug = genericPlug(port),
            .connector = connector,
            .reach = offer.lengths.back(),
            .power = offer.powerPerEnd};
}

void sortModules(Kit& kit) {
    std::ranges::stable_sort(kit.modules, {}, [](const KitModule& module) {
        return std::pair(module.part.discontinued, module.part.price);
    });
}

std::string connectorOfPlug(const Catalog& catalog, const std::string& plug) {
    // A cage lists its own plug first, and then older ones that it also takes.
    const auto cage = std::ranges::find_if(catalog.cages,
                                           [&](const CageSpec& each) { return sameKeyword(each.takes.front(), plug); });
    return cage == catalog.cages.end() ? upperCase(plug) : cage->connector;
}

void addLengths(Assortment& sold, const Reel& reel, const std::string& connector) {
    for (std::size_t index = 0; index < reel.lengths.size(); ++index) {
        sold.lengths.push_back({reel.lengths[index], partOf(reel, index, connector)});
    }
    std::ranges::stable_sort(sold.lengths, {}, [](const SoldLength& each) {
        return std::tuple(each.length, each.part.discontinued, each.part.price);
    });
    const auto repeats = std::ranges::unique(sold.lengths, {}, &SoldLength::length);
    sold.lengths.erase(repeats.begin(), repeats.end());
}

void addFibre(Kit& kit, const FibreSpec& spec) {
    auto same = std::ranges::find_if(kit.fibres, [&](const KitFibre& fibre) {
        return fibre.medium == spec.medium && fibre.headConnector == spec.connector && fibre.legs == spec.legs;
    });
    if (same == kit.fibres.end()) {
        same = kit.fibres.insert(same, {{}, spec.medium, spec.connector, spec.connector, spec.legs, spec.plugsPerEnd});
    }
    addLengths(*same, spec, spec.connector);
}

} // namespace

const SoldLength* Assortment::covering(Length needed) const {
    const auto found = std::ranges::lower_bound(lengths, needed, {}, &SoldLength::length);
    return found == lengths.end() ? nullptr : &*found;
}

bool Kit::sells(Medium medium) const {
    return std::ranges::count(cables, medium, &KitCable::medium) +
               std::ranges::count(modules, medium, &KitModule::medium) >
           0;
}

bool fitsCage(const std::string& plug, const CageSpec& cage) {
    return std::ranges::any_of(cage.takes, [&](const std::string& each) { return sameKeyword(each, plug); });
}

std::optional<Count> fewestLegsPerCable(const Kit& kit, const CageSpec& cage, Count links) {
    std::optional<Count> fewest;
    const auto offer = [&](Count legs) { fewest = std::min(legs, fewest.value_or(legs)); };
    for (const KitModule& module : kit.modules) {
        if (fitsCage(module.plug, cage) && module.links >= links) {
            offer(module.linksPerFibre);
        }
    }
    for (const KitCable& cable : kit.cables) {
        if (fitsCage(cable.headPlug, cage) && cable.links >= links) {
            offer(cable.splitter ? links : 1);
        }
    }
    return fewest;
}

std::string genericPlug(const PortType& port) {
    return port.speed.id + " " + port.connector;
}

Kit genericKit(const Basics& basics, const PortType& port) {
    Kit kit{port.speed.id};
    for (const MediumOffer& offer : port.speed.media) {
        Assortment sold = straightLengths(basics, port, offer);
        if (needsTransceivers(offer.medium)) {
            kit.fibres.push_back({std::move(sold), offer.medium, offer.fibreConnector, offer.fibreConnector});
            kit.modules.push_back(genericModule(basics, port, offer, offer.fibreConnector));
        } else {
            kit.cables.push_back({std::move(sold), offer.medium, genericPlug(port), genericPlug(port), 1, false,
                                  offer.powerPerEnd, offer.powerPerEnd});
        }
    }
    sortModules(kit);
    return kit;
}

Kit genericSplitKit(const Basics& basics, const PortType& port, const PortType& host, Count legs) {
    // The hosts' own fibres serve as patch cords, and their transceivers at the far end of a split fibre.
    Kit kit = genericKit(basics, host);
    kit.cables.clear();
    const std::string ways = std::to_string(legs);
    for (const MediumOffer& head : port.speed.media) {
        const MediumOffer* tail = host.speed.offer(head.medium);
        if (tail == nullptr) {
            continue;
        }
        const bool fibre = needsTransceivers(head.medium);
        const std::string& headEnd = fibre ? basics.parallelConnector : port.connector;
        const std::string& tailEnd = fibre ? tail->fibreConnector : host.connector;
        Assortment sold;
        for (const Length length : head.lengths) {
            const std::string id = filledPattern(fibre ? basics.splitFibrePattern : basics.splitterPattern, port,
                                                 {{"{medium}", idOf(head.medium)},
                                                  {"{head}", headEnd},
                                                  {"{legs}", ways},
                                                  {"{tail}", tailEnd},
                                                  {"{tail_speed}", host.speed.id},
                                                  {"{length}", metresOf(length)}});
            // Half of a fast cable, and half of a slow one for each leg.
            sold.lengths.push_back({length,
                                    {id,
                                     withSupplier(head, Message::tr("%1 splitter, %2 to %3 × %4, %5")
                                                            .with(labelOf(head.medium), fibre ? headEnd : port.speed.id,
                                                                  legs, fibre ? tailEnd : host.speed.id, length)),
                                     (head.priceAt(length) + tail->priceAt(length) * legs) / 2,
                                     fmt::format("{} – {} × {}", headEnd, legs, tailEnd)}});
        }
        if (fibre) {
            kit.fibres.push_back({std::move(sold), head.medium, headEnd, tailEnd, legs});
            KitModule& module = kit.modules.emplace_back(genericModule(basics, port, head, headEnd));
            module.links = module.linksPerFibre = legs;
        } else {
            kit.cables.push_back({std::move(sold), head.medium, genericPlug(port), genericPlug(host), legs, true,
                                  head.powerPerEnd, tail->powerPerEnd});
        }
    }
    sortModules(kit);
    return kit;
}

Kit vendorKit(const Catalog& catalog, const std::string& speed) {
    Kit kit{speed};
    for (const CableSpec& spec : catalog.cables) {
        if (hasSpeed(spec.speeds, speed)) {
            const std::string head = connectorOfPlug(catalog, spec.headPlug);
            const std::string tail = connectorOfPlug(catalog, spec.tailPlug);
            addLengths(kit.cables.emplace_back(KitCable{{},
                                                        spec.medium,
                                                        spec.headPlug,
                                                        spec.tailPlug,
                                                        spec.links,
                                                        spec.splitter,
                                                        spec.headPower,
                                                        spec.tailPower}),
                       spec,
                       spec.splitter  ? fmt::format("{} – {} × {}", head, spec.links, tail)
                       : head == tail ? head
                                      : fmt::format("{} – {}", head, tail));
        }
    }
    for (const ModuleSpec& spec : catalog.modules) {
        for (const ModuleMode& mode : spec.modes) {
            if (hasSpeed(mode.speeds, speed)) {
                kit.modules.push_back({partOf(spec, connectorOfPlug(catalog, spec.plug)), spec.medium, spec.plug,
                                       spec.connectorIn(mode), mode.links, mode.linksPerFibre, spec.reach, spec.power});
            }
        }
    }
    for (const FibreSpec& spec : catalog.fibres) {
        if (std::ranges::any_of(kit.modules, [&](const KitModule& module) {
                return module.medium == spec.medium && module.connector == spec.connector;
            })) {
            addFibre(kit, spec);
        }
    }
    sortModules(kit);
    return kit;
}

Assortment trunksOf(const PanelSpec& panel, Medium medium, const std::string& connector) {
    Assortment sold;
    for (const Length length : panel.trunkLengths) {
        sold.lengths.push_back(
            {length,
             {.id = upperCase(
                  fmt::format("trunk-{}-{}x{}-{}m", idOf(medium), panel.linksPerTrunk, connector, metresOf(length))),
              .description =
                  Message::tr("%1 trunk for %2 links, %3").with(labelOf(medium), panel.linksPerTrunk, length),
              .price = panel.trunkPrice + panel.trunkPricePerMetre * length.steps() / 1000,
              .connector = connector}});
    }
    return sold;
}

} // namespace fp
