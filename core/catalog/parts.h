#pragma once

#include "core/catalog/catalog.h"

namespace fp {

/// What a part's id is worth to a buyer.
enum class PartNumberStatus : std::uint8_t { Described, PartNumber, VerifiedPartNumber };
template <>
std::span<const Choice> choices<PartNumberStatus>();

/// Something that can be ordered, at the catalog's price.
struct Part {
    std::string id;
    Message description;
    Money price;
    std::string connector;
    PartNumberStatus identity = PartNumberStatus::Described;
    std::vector<std::string> aliases;
    std::string source;
    bool ownPrice = false; ///< The user entered it with the part, so it is no placeholder.
    bool discontinued = false;
};

/// What all devices of one kind share.
struct DeviceModel {
    Part part;
    Height height;
    Power power;       ///< Typical draw. A switch's is without its optics; a server's includes them.
    Power opticsLimit; ///< What a switch's optics could add at most.
    Weight weight;
    Count ports = 0;
    Count managerPorts = 0; ///< Beside `ports`, for a subnet manager alone.
    Bandwidth portBandwidth;
    Count chips = 0; ///< Each takes an InfiniBand address.
    bool managed = false;
    bool runsManager = false;
    Count managerNodes = 0; ///< The rating of its embedded subnet manager, if that is known.
    bool director = false;
    bool fillsRack = false;
    std::string catalogId; ///< Empty for a generic one.

    Power peakPower() const { return power + opticsLimit; }
    const std::string& name() const { return catalogId.empty() ? part.id : catalogId; }
};

struct GenericSwitch {
    std::optional<Count> radix; ///< Without it, the switch is the first that its speed lists.
    bool managed = true;
    bool director = false;

    Count radixAt(const SpeedSpec& speed) const;
    bool operator==(const GenericSwitch&) const = default;
};

/// A speed, with the one of its connectors that a fabric uses.
struct PortType {
    SpeedSpec speed;
    std::string connector;
};

/// Under its order code, or its id where it has none.
Part partOf(const CatalogEntry& catalogEntry, std::string connector = {});
/// The length `index` of a cable or a fibre.
Part partOf(const SoldByLength& soldByLength, std::size_t index, std::string connector);

/// Returns the id of the vendor switch, transceiver, NIC, cable or fiber that has `code` as its part number, catalog id
/// or alias, however it is spelled. It takes constant time in a catalog that has an index.
std::optional<std::string> findPartId(const Catalog& catalog, std::string_view code);

using Blanks = std::initializer_list<std::pair<std::string_view, std::string_view>>;
/// The id of a generic part.
std::string filledPattern(std::string pattern, const PortType& port, Blanks blanks);

DeviceModel switchModel(const CatalogDefaults& defaults, const PortType& port, const GenericSwitch& wanted);
DeviceModel switchModel(const SwitchSpec& spec, const PortType& port, Count ports, Count managerPorts);
DeviceModel nodeModel(Height height, Power power, Weight weight);
DeviceModel managerModel(const ManagerSpec& spec, const PortType& port);
DeviceModel panelModel(const PanelSpec& spec);
Part genericNic(const CatalogDefaults& defaults, const PortType& port);

} // namespace fp
