#include "core/catalog/cable_options.h"

#include "core/support/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace fp {
namespace {

std::string metersOf(Length length) {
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
        return Message::tr("Multimode fiber, %3, %2");
    case Medium::Smf:
        return Message::tr("Single-mode fiber, %3, %2");
    case Medium::Cat6:
        return Message::tr("%1 Cat 6 cable, %2");
    }
    return {};
}

StockLengths straightLengths(const CatalogDefaults& defaults, const PortType& port, const MediumOffer& offer) {
    const bool fiber = needsTransceivers(offer.medium);
    const std::string pattern =
        filledPattern(fiber ? defaults.fiberPattern : defaults.cablePattern, port,
                      {{"{medium}", idOf(offer.medium)}, {"{fiber_connector}", offer.fiberConnector}});
    StockLengths sold;
    for (const Length length : offer.lengths) {
        sold.lengths.push_back(
            {length,
             {replaced(pattern, "{LENGTH}", metersOf(length)),
              withSupplier(offer, describeCable(offer.medium).with(port.speed.id, length, offer.fiberConnector)),
              offer.priceAt(length), fiber ? offer.fiberConnector : port.connector}});
    }
    return sold;
}

TransceiverOption genericTransceiver(const CatalogDefaults& defaults, const PortType& port, const MediumOffer& offer,
                                     const std::string& connector) {
    const std::string variant =
        connector == offer.fiberConnector ? idOf(offer.medium) : idOf(offer.medium) + "-" + connector;
    Message description = offer.medium == Medium::Mmf ? Message::tr("%1 multimode transceiver, %2, up to %3")
                                                      : Message::tr("%1 single-mode transceiver, %2, up to %3");
    return {.part = {filledPattern(defaults.transceiverPattern, port, {{"{medium}", variant}}),
                     std::move(description).with(port.speed.id, connector, offer.lengths.back()),
                     offer.transceiverPrice, port.connector},
            .medium = offer.medium,
            .plug = genericPlug(port),
            .connector = connector,
            .reach = offer.lengths.back(),
            .power = offer.powerPerEnd};
}

} // namespace

const StockLength* StockLengths::covering(Length needed) const {
    const auto found = std::ranges::lower_bound(lengths, needed, {}, &StockLength::length);
    return found == lengths.end() ? nullptr : &*found;
}

void CableOptions::sortTransceivers() {
    std::ranges::stable_sort(transceivers, {}, [](const TransceiverOption& transceiver) {
        return std::pair(transceiver.part.discontinued, transceiver.part.price);
    });
}

bool fitsCage(const std::string& plug, const CageSpec& cage) {
    return std::ranges::any_of(cage.takes, [&](const std::string& each) { return sameKeyword(each, plug); });
}

std::optional<Count> minLegsPerCable(const CableOptions& cableOptions, const CageSpec& cage, Count links) {
    std::optional<Count> fewest;
    const auto offer = [&](Count legs) { fewest = std::min(legs, fewest.value_or(legs)); };
    for (const TransceiverOption& transceiver : cableOptions.transceivers) {
        if (fitsCage(transceiver.plug, cage) && transceiver.links >= links) {
            offer(transceiver.linksPerFiber);
        }
    }
    for (const CableOption& cable : cableOptions.cables) {
        if (fitsCage(cable.headPlug, cage) && cable.links >= links) {
            offer(cable.isBreakout ? links : 1);
        }
    }
    return fewest;
}

std::string genericPlug(const PortType& port) {
    return port.speed.id + " " + port.connector;
}

CableOptions genericCableOptions(const CatalogDefaults& defaults, const PortType& port) {
    CableOptions cableOptions{port.speed.id};
    for (const MediumOffer& offer : port.speed.media) {
        StockLengths sold = straightLengths(defaults, port, offer);
        if (needsTransceivers(offer.medium)) {
            cableOptions.fibers.push_back({std::move(sold), offer.medium, offer.fiberConnector, offer.fiberConnector});
            cableOptions.transceivers.push_back(genericTransceiver(defaults, port, offer, offer.fiberConnector));
        } else {
            cableOptions.cables.push_back({std::move(sold), offer.medium, genericPlug(port), genericPlug(port), 1,
                                           false, offer.powerPerEnd, offer.powerPerEnd});
        }
    }
    cableOptions.sortTransceivers();
    return cableOptions;
}

CableOptions genericBreakoutOptions(const CatalogDefaults& defaults, const PortType& port, const PortType& host,
                                    Count legs) {
    // The hosts' own fibres serve as patch cords, and their transceivers at the far end of a split fibre.
    CableOptions cableOptions = genericCableOptions(defaults, host);
    cableOptions.cables.clear();
    const std::string ways = std::to_string(legs);
    for (const MediumOffer& head : port.speed.media) {
        const MediumOffer* tail = host.speed.offer(head.medium);
        if (tail == nullptr) {
            continue;
        }
        const bool fiber = needsTransceivers(head.medium);
        const std::string& headEnd = fiber ? defaults.parallelConnector : port.connector;
        const std::string& tailEnd = fiber ? tail->fiberConnector : host.connector;
        StockLengths sold;
        for (const Length length : head.lengths) {
            const std::string id =
                filledPattern(fiber ? defaults.breakoutFiberPattern : defaults.breakoutCablePattern, port,
                              {{"{medium}", idOf(head.medium)},
                               {"{head}", headEnd},
                               {"{legs}", ways},
                               {"{tail}", tailEnd},
                               {"{tail_speed}", host.speed.id},
                               {"{length}", metersOf(length)}});
            // Half of a fast cable, and half of a slow one for each leg.
            sold.lengths.push_back({length,
                                    {id,
                                     withSupplier(head, Message::tr("%1 breakout cable, %2 to %3 × %4, %5")
                                                            .with(labelOf(head.medium), fiber ? headEnd : port.speed.id,
                                                                  legs, fiber ? tailEnd : host.speed.id, length)),
                                     (head.priceAt(length) + tail->priceAt(length) * legs) / 2,
                                     fmt::format("{} – {} × {}", headEnd, legs, tailEnd)}});
        }
        if (fiber) {
            cableOptions.fibers.push_back({std::move(sold), head.medium, headEnd, tailEnd, legs});
            TransceiverOption& transceiver =
                cableOptions.transceivers.emplace_back(genericTransceiver(defaults, port, head, headEnd));
            transceiver.links = transceiver.linksPerFiber = legs;
        } else {
            cableOptions.cables.push_back({std::move(sold), head.medium, genericPlug(port), genericPlug(host), legs,
                                           true, head.powerPerEnd, tail->powerPerEnd});
        }
    }
    cableOptions.sortTransceivers();
    return cableOptions;
}

StockLengths trunksOf(const PanelSpec& panel, Medium medium, const std::string& connector) {
    StockLengths sold;
    for (const Length length : panel.trunkLengths) {
        sold.lengths.push_back(
            {length,
             {.id = upperCase(
                  fmt::format("trunk-{}-{}x{}-{}m", idOf(medium), panel.linksPerTrunk, connector, metersOf(length))),
              .description =
                  Message::tr("%1 trunk for %2 links, %3").with(labelOf(medium), panel.linksPerTrunk, length),
              .price = panel.trunkPrice + panel.trunkPricePerMeter * length.steps() / 1000,
              .connector = connector}});
    }
    return sold;
}

} // namespace fp
