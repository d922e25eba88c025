#include "core/catalog/parts.h"

#include "core/support/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace fp {
namespace {

/// A director is a two-tier tree of chips: half of each leaf chip faces out, and spine chips join the leaf chips.
Count directorChips(Count ports, Count chipRadix) {
    if (ports <= chipRadix) {
        return 1;
    }
    const Count leafChips = ceilDiv(ports, chipRadix / 2);
    return leafChips + ceilDiv(leafChips, 2);
}

Message switchDescription(const SpeedSpec& speed, const GenericSwitch& wanted) {
    Message pattern = wanted.director  ? wanted.managed ? Message::tr("%1-port %2 director, managed")
                                                        : Message::tr("%1-port %2 director, unmanaged")
                       : wanted.managed ? Message::tr("%1-port %2 fixed switch, managed")
                                       : Message::tr("%1-port %2 fixed switch, unmanaged");
    return std::move(pattern).with(wanted.radixAt(speed), speed.id);
}

/// A listed fixed switch is as tall as real ones. Directors and larger switches follow the catalog's general rule.
Count rackUnitsOf(const CatalogDefaults& defaults, const SpeedSpec& speed, const GenericSwitch& wanted) {
    const Count radix = wanted.radixAt(speed);
    const Count general = ceilDiv(radix, defaults.switchPortsPerUnit);
    if (wanted.director || speed.portsPerUnit == 0) {
        return general;
    }
    const Count largestListed = std::ranges::max(speed.fixed.radices);
    if (radix <= largestListed) {
        return ceilDiv(radix, speed.portsPerUnit);
    }
    return std::max(general, ceilDiv(largestListed, speed.portsPerUnit));
}

Message describedWithStatus(const CatalogEntry& catalogEntry, Message description) {
    return catalogEntry.discontinued ? Message::tr("%1 (no longer sold)").with(description) : description;
}

/// The id of one length of a cable that has no part number.
std::string idAtLength(const std::string& id, Length length) {
    return fmt::format("{} ({} m)", upperCase(id), length.units());
}

Power fullestOptics(const SpeedSpec& speed, Count ports) {
    return std::ranges::max_element(speed.media, {}, &MediumOffer::powerPerEnd)->powerPerEnd * ports;
}

PartNumberStatus identityOf(const CatalogEntry& catalogEntry, bool hasCode) {
    return !hasCode                ? PartNumberStatus::Described
           : catalogEntry.verified ? PartNumberStatus::VerifiedPartNumber
                                   : PartNumberStatus::PartNumber;
}

} // namespace

template <>
std::span<const Choice> choices<PartNumberStatus>() {
    static const std::vector<Choice> all = {
        {"described", Message::tr("Described; no order code"),
         Message::tr("This id is Fabricplan's own. Order the part by its description.")},
        {"unverified", Message::tr("Order code, unverified"),
         Message::tr("The maker's order code, from second-hand sources. Have the seller confirm it.")},
        {"verified", Message::tr("Order code, verified"),
         Message::tr("The maker's order code, from its own documents.")}};
    return all;
}

Part partOf(const CatalogEntry& catalogEntry, std::string connector) {
    Part part{catalogEntry.part.empty() ? upperCase(catalogEntry.id) : catalogEntry.part,
              describedWithStatus(catalogEntry, Message::of(catalogEntry.name)),
              catalogEntry.price,
              std::move(connector),
              identityOf(catalogEntry, !catalogEntry.part.empty()),
              catalogEntry.aliases,
              catalogEntry.source,
              catalogEntry.ownPrice,
              catalogEntry.discontinued};
    part.aliases.push_back(catalogEntry.id);
    return part;
}

Part partOf(const SoldByLength& soldByLength, std::size_t index, std::string connector) {
    const Length length = soldByLength.lengths[index];
    Part part{.id = soldByLength.parts.empty() ? idAtLength(soldByLength.id, length) : soldByLength.parts[index],
              .description =
                  describedWithStatus(soldByLength, Message::plain("%1, %2").with(soldByLength.name, length)),
              .price = soldByLength.priceAt(length),
              .connector = std::move(connector),
              .identity = identityOf(soldByLength, !soldByLength.parts.empty()),
              .source = soldByLength.source,
              .ownPrice = soldByLength.ownPrice,
              .discontinued = soldByLength.discontinued};
    for (const std::string& alias : soldByLength.aliases) {
        part.aliases.push_back(idAtLength(alias, length));
    }
    return part;
}

Count GenericSwitch::radixAt(const SpeedSpec& speed) const {
    const bool listedDirector = director && !speed.director.radices.empty();
    return radix.value_or(listedDirector ? speed.director.radices.front() : speed.fixed.radices.front());
}

std::string filledPattern(std::string pattern, const PortType& port, Blanks blanks) {
    pattern = replaced(replaced(std::move(pattern), "{speed}", port.speed.id), "{connector}", port.connector);
    for (const auto& [blank, value] : blanks) {
        pattern = replaced(std::move(pattern), blank, value);
    }
    return upperCase(std::move(pattern));
}

DeviceModel switchModel(const CatalogDefaults& defaults, const PortType& port, const GenericSwitch& wanted) {
    const SpeedSpec& speed = port.speed;
    const SwitchRates& rates = wanted.director ? speed.director : speed.fixed;
    const Count managers = wanted.managed ? 1 : 0;
    const Count radix = wanted.radixAt(speed);
    const Count units = rackUnitsOf(defaults, speed, wanted);
    const std::string ports = std::to_string(radix);
    return {.part = {.id = filledPattern(wanted.director ? defaults.directorPattern : defaults.switchPattern, port,
                                         {{"{ports}", ports}, {"{management}", wanted.managed ? "m" : "u"}}),
                     .description = switchDescription(speed, wanted),
                     .price = rates.pricePerPort * radix + rates.managementPrice * managers,
                     .connector = port.connector},
            .height = rackUnits(units),
            .power = rates.powerPerPort * radix + rates.managementPower * managers,
            .opticsLimit = fullestOptics(speed, radix),
            .weight = defaults.switchWeightPerUnit * units,
            .ports = radix,
            .portBandwidth = speed.bandwidth,
            .chips = wanted.director ? directorChips(radix, speed.fixed.radices.front()) : 1,
            .managed = wanted.managed,
            .runsManager = wanted.managed,
            .director = wanted.director};
}

DeviceModel switchModel(const SwitchSpec& spec, const PortType& port, Count ports, Count managerPorts) {
    return {.part = partOf(spec, port.connector),
            .height = spec.height,
            .power = spec.power,
            .opticsLimit = spec.maxPower > spec.power ? spec.maxPower - spec.power : fullestOptics(port.speed, ports),
            .weight = spec.weight,
            .ports = ports,
            .managerPorts = managerPorts,
            .portBandwidth = port.speed.bandwidth,
            .chips = 1,
            .managed = spec.managed,
            .runsManager = spec.managed && spec.managerNodes > 0,
            .managerNodes = spec.managerNodes,
            .catalogId = spec.id};
}

DeviceModel nodeModel(Height height, Power power, Weight weight) {
    return {.part = {.id = "generic", .description = Message::tr("Node, %1, %2").with(height, power)},
            .height = height,
            .power = power,
            .weight = weight};
}

DeviceModel managerModel(const ManagerSpec& spec, const PortType& port) {
    Part part = partOf(spec, port.connector);
    part.id = spec.part.empty() ? spec.serverId : spec.part;
    part.aliases = spec.aliases;
    return {.part = std::move(part),
            .height = spec.height,
            .power = spec.power,
            .weight = spec.weight,
            .ports = spec.ports,
            .portBandwidth = port.speed.bandwidth,
            .managed = true};
}

DeviceModel panelModel(const PanelSpec& spec) {
    return {.part = partOf(spec), .height = spec.height, .weight = spec.weight, .ports = spec.ports};
}

Part genericNic(const CatalogDefaults& defaults, const PortType& port) {
    return {filledPattern(defaults.nicPattern, port, {}), Message::tr("%1 adapter, one port").with(port.speed.id),
            port.speed.nicPrice, port.connector};
}

} // namespace fp
