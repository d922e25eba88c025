#pragma once

#include "core/catalog/medium.h"

#include <string>
#include <vector>

/// The kinds of entry in a catalog. They refer to one another, and to speeds, by id.
namespace fp {

/// What every entry has.
struct CatalogEntry {
    std::string id;
    std::string name;
    std::string part;                 ///< The maker's order code. Empty where none is known.
    std::vector<std::string> aliases; ///< Other codes under which a price list may have it.
    Money price;
    bool ownPrice = false; ///< The user's, and no placeholder.
    std::string source;
    bool verified = false; ///< Its figures were read in the maker's own documents.
    bool own = false;      ///< The user made or changed it, so updating the catalog leaves it alone.
    /// Its maker no longer sells it, so it is chosen only where no current part serves.
    bool discontinued = false;

    bool operator==(const CatalogEntry&) const = default;
};

/// What holds for the whole catalog. The patterns name generic parts; `{speed}` and the like are filled in.
struct CatalogDefaults : CatalogEntry {
    std::string currency;
    std::string pricesDated;
    std::string switchPattern;
    std::string directorPattern;
    std::string cablePattern;
    std::string breakoutCablePattern;
    std::string fiberPattern;
    std::string breakoutFiberPattern;
    std::string transceiverPattern;
    std::string nicPattern;
    std::string parallelConnector; ///< A fibre must have it to be split.
    Count switchPortsPerUnit = 0;
    Height nodeHeight;
    Power nodePower;
    Weight nodeWeightPerUnit;
    Weight switchWeightPerUnit;
    Weight copperWeightPerMeter;
    Weight fiberWeightPerMeter;
    Count maxMatedConnections = 0;

    bool operator==(const CatalogDefaults&) const = default;
};

enum class Protocol : std::uint8_t { InfiniBand, Ethernet };
template <>
std::span<const Choice> choices<Protocol>();

/// A generic medium as it is sold at one speed.
struct MediumOffer {
    Medium medium = Medium::Dac;
    std::vector<Length> lengths; ///< Ascending; the last is the reach.
    Money cablePrice;
    Money pricePerMeter;
    Money transceiverPrice;
    Power powerPerEnd;
    std::string fiberConnector;
    bool thirdParty = false; ///< The makers of the switches sell no such cable.

    Money priceAt(Length length) const { return cablePrice + pricePerMeter * length.steps() / 1000; }
    bool operator==(const MediumOffer&) const = default;
};

/// What a generic switch of any radix costs and draws.
struct SwitchRates {
    std::vector<Count> radices; ///< Those on offer. The first fixed one is the usual one, and a director's chip.
    Money pricePerPort;
    Money managementPrice;
    Power powerPerPort;
    Power managementPower;

    bool operator==(const SwitchRates&) const = default;
};

/// A speed, with the generic parts that are sold for it.
struct SpeedSpec : CatalogEntry {
    Protocol protocol = Protocol::InfiniBand;
    Bandwidth bandwidth;
    std::vector<std::string> connectors; ///< The first is the default.
    SwitchRates fixed;
    SwitchRates director;
    Count portsPerUnit = 0; ///< What a rack unit of a listed fixed switch holds. Zero takes the catalog's default.
    /// Set where the open-source OpenSM cannot route this speed: the engine of the vendor's own subnet manager.
    std::string vendorRouting;
    Delay switchDelay;     ///< Of one chip, cut through.
    Delay correctionDelay; ///< Of forward error correction, on each link.
    Money nicPrice;
    std::vector<MediumOffer> media;

    const MediumOffer* offer(Medium medium) const;
    bool operator==(const SpeedSpec&) const = default;
};

struct RackSpec : CatalogEntry {
    Length width;
    Length depth;
    double unitMillimeters = 0; ///< Not whole: a 19-inch unit is 44.45 mm.
    Height height;
    Height cooling; ///< Taken from the bottom.
    Power powerLimit;
    Weight weight;
    Weight loadLimit; ///< Zero where it is not known.
    Count nodesAbreast = 1;

    Height usable() const { return height - cooling; }
    bool carries(Weight load) const { return loadLimit == Weight() || load <= loadLimit; }
    bool operator==(const RackSpec&) const = default;
};

/// The machine and the licence of one kind of subnet manager.
struct ManagerSpec : CatalogEntry {
    std::string serverId;
    Height height;
    Power power;
    Weight weight;
    Count ports = 1;
    std::string licenseId;
    Money licensePrice;
    bool licensePerPort = false;

    bool operator==(const ManagerSpec&) const = default;
};

/// A receptacle, and the plugs that work in it.
struct CageSpec : CatalogEntry {
    std::string connector;
    std::vector<std::string> takes;

    bool operator==(const CageSpec&) const = default;
};

enum class PortUse : std::uint8_t { Main, Uplink, Manager, Auxiliary, Bmc };
template <>
std::span<const Choice> choices<PortUse>();

/// Cages of one kind on a device. Sets with the same use are the same cages, run at other speeds.
struct PortSet {
    PortUse use = PortUse::Main;
    std::vector<std::string> speeds;
    std::string cage;
    Count cages = 0;
    Count perCage = 1;
    bool acrossPlanes = false; ///< A cage is one adapter, whose ports go to different planes.

    Count ports() const { return cages * perCage; }
    bool operator==(const PortSet&) const = default;
};

/// A rule for a port that carries slower hosts: fewer than its bandwidth would, or at the cost of the ports after it.
struct BreakoutRule {
    std::string speed;
    std::string hostSpeed;
    Count hosts = 1;
    Count disabledPorts = 0; ///< How many of the following ports are switched off by the breakout.

    bool operator==(const BreakoutRule&) const = default;
};

struct SwitchSpec : CatalogEntry {
    Count radix = 0; ///< As its maker states it, at the first speed of its main ports.
    Height height;
    Power power;
    Power maxPower; ///< With optics. Zero where it is not known.
    Weight weight;
    bool managed = true;
    Count managerNodes = 0; ///< What its embedded subnet manager is rated for; 0 if it has none.
    std::string usualSpine; ///< For a switch that cannot be its own spine.
    std::string successor;  ///< What replaces it, once it is discontinued.
    /// Set where the open-source OpenSM cannot route this switch: the engine of the vendor's own subnet manager.
    std::string vendorRouting;
    std::vector<PortSet> ports;
    std::vector<BreakoutRule> breakouts;

    bool operator==(const SwitchSpec&) const = default;
};

/// A server that comes with its adapters.
struct NodeSpec : CatalogEntry {
    Height height;
    Power power;
    Weight weight;
    std::string rack; ///< For a rack-scale system: the rack that it comes in, and fills.
    Count rails = 1;
    Count accelerators = 0;
    Bandwidth acceleratorRate; ///< One way, from one accelerator to the node's others.
    std::vector<PortSet> ports;

    bool operator==(const NodeSpec&) const = default;
};

/// A network card for a node that has none. Each of its ports is a cage.
struct NicSpec : CatalogEntry {
    std::vector<std::string> speeds;
    std::string cage;
    Count ports = 1;

    bool operator==(const NicSpec&) const = default;
};

/// Something sold by length. Its listed price is for no length at all.
struct SoldByLength : CatalogEntry {
    Medium medium = Medium::Dac;
    std::vector<Length> lengths;
    std::vector<std::string> parts; ///< The order code of each length, or none at all.
    Money pricePerMeter;

    Money priceAt(Length length) const { return price + pricePerMeter * length.steps() / 1000; }
    bool operator==(const SoldByLength&) const = default;
};

/// Copper or an AOC, with its plugs fixed to it. The head goes into the switch.
struct CableSpec : SoldByLength {
    std::vector<std::string> speeds;
    std::string headPlug;
    std::string tailPlug;
    Count links = 1;
    bool isBreakout = false; ///< Each link has a tail of its own.
    Power headPower;
    Power tailPower;

    bool operator==(const CableSpec&) const = default;
};

struct FiberSpec : SoldByLength {
    std::string connector;
    Count legs = 1;
    Count plugsPerEnd = 1; ///< A patch panel's port takes only one.

    bool operator==(const FiberSpec&) const = default;
};

struct TransceiverMode {
    std::vector<std::string> speeds;
    Count links = 1;
    Count linksPerFiber = 1;
    std::string connector; ///< In place of the transceiver's own, where one link takes both of its receptacles.

    bool operator==(const TransceiverMode&) const = default;
};

struct TransceiverSpec : CatalogEntry {
    Medium medium = Medium::Mmf;
    std::string plug;
    std::string connector;
    Length reach;
    Power power;
    std::vector<TransceiverMode> modes;

    const std::string& connectorIn(const TransceiverMode& mode) const {
        return mode.connector.empty() ? connector : mode.connector;
    }
    /// Whether `fiber` plugs into it in any of its modes.
    bool takes(const FiberSpec& fiber) const;
    bool operator==(const TransceiverSpec&) const = default;
};

/// An optical circuit switch. A link through it takes two ports.
struct CircuitSwitchSpec : CatalogEntry {
    Height height;
    Power power;
    Weight weight;
    Count ports = 0;
    std::string connector;

    bool operator==(const CircuitSwitchSpec&) const = default;
};

/// A patch panel, with the trunks that join two of them.
struct PanelSpec : CatalogEntry {
    Height height;
    Weight weight;
    Count ports = 0;
    Count matedConnections = 1;
    Count linksPerTrunk = 0;
    std::vector<Length> trunkLengths;
    Money trunkPrice;
    Money trunkPricePerMeter;

    bool operator==(const PanelSpec&) const = default;
};

} // namespace fp
