#pragma once

#include "core/catalog/medium.h"

#include <string>
#include <vector>

/// The kinds of entry in a catalog. They refer to one another, and to speeds, by id.
namespace fp {

/// What every entry has.
struct Listing {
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

    bool operator==(const Listing&) const = default;
};

/// What holds for the whole catalog. The patterns name generic parts; `{speed}` and the like are filled in.
struct Basics : Listing {
    std::string currency;
    std::string pricesDated;
    std::string switchPattern;
    std::string directorPattern;
    std::string cablePattern;
    std::string splitterPattern;
    std::string fibrePattern;
    std::string splitFibrePattern;
    std::string transceiverPattern;
    std::string adapterPattern;
    std::string parallelConnector; ///< A fibre must have it to be split.
    Count switchPortsPerUnit = 0;
    Height nodeHeight;
    Power nodePower;
    Weight nodeWeightPerUnit;
    Weight switchWeightPerUnit;
    Weight copperWeightPerMetre;
    Weight fibreWeightPerMetre;
    Count mostMatedConnections = 0;

    bool operator==(const Basics&) const = default;
};

enum class Protocol : std::uint8_t { InfiniBand, Ethernet };
template <>
std::span<const Choice> choices<Protocol>();

/// A generic medium as it is sold at one speed.
struct MediumOffer {
    Medium medium = Medium::Dac;
    std::vector<Length> lengths; ///< Ascending; the last is the reach.
    Money cablePrice;
    Money pricePerMetre;
    Money transceiverPrice;
    Power powerPerEnd;
    std::string fibreConnector;
    bool thirdParty = false; ///< The makers of the switches sell no such cable.

    Money priceAt(Length length) const { return cablePrice + pricePerMetre * length.steps() / 1000; }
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
struct SpeedSpec : Listing {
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
    Money adapterPrice;
    std::vector<MediumOffer> media;

    const MediumOffer* offer(Medium medium) const;
    bool operator==(const SpeedSpec&) const = default;
};

struct RackSpec : Listing {
    Length width;
    Length depth;
    double unitMillimetres = 0; ///< Not whole: a 19-inch unit is 44.45 mm.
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
struct ManagerSpec : Listing {
    std::string serverId;
    Height height;
    Power power;
    Weight weight;
    Count ports = 1;
    std::string licenceId;
    Money licencePrice;
    bool licencePerPort = false;

    bool operator==(const ManagerSpec&) const = default;
};

/// A receptacle, and the plugs that work in it.
struct CageSpec : Listing {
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
struct Breakout {
    std::string speed;
    std::string hostSpeed;
    Count hosts = 1;
    Count disabledPorts = 0; ///< How many of the following ports are switched off by the breakout.

    bool operator==(const Breakout&) const = default;
};

struct SwitchSpec : Listing {
    Count radix = 0; ///< As its maker states it, at the first speed of its main ports.
    Height height;
    Power power;
    Power mostPower; ///< With optics. Zero where it is not known.
    Weight weight;
    bool managed = true;
    Count managerNodes = 0; ///< What its embedded subnet manager is rated for; 0 if it has none.
    std::string usualSpine; ///< For a switch that cannot be its own spine.
    std::string successor;  ///< What replaces it, once it is discontinued.
    /// Set where the open-source OpenSM cannot route this switch: the engine of the vendor's own subnet manager.
    std::string vendorRouting;
    std::vector<PortSet> ports;
    std::vector<Breakout> breakouts;

    bool operator==(const SwitchSpec&) const = default;
};

/// A server that comes with its adapters.
struct NodeSpec : Listing {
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
struct AdapterSpec : Listing {
    std::vector<std::string> speeds;
    std::string cage;
    Count ports = 1;

    bool operator==(const AdapterSpec&) const = default;
};

/// Something sold by length. Its listed price is for no length at all.
struct Reel : Listing {
    Medium medium = Medium::Dac;
    std::vector<Length> lengths;
    std::vector<std::string> parts; ///< The order code of each length, or none at all.
    Money pricePerMetre;

    bool operator==(const Reel&) const = default;
};

/// Copper or an AOC, with its plugs fixed to it. The head goes into the switch.
struct CableSpec : Reel {
    std::vector<std::string> speeds;
    std::string headPlug;
    std::string tailPlug;
    Count links = 1;
    bool splitter = false; ///< Each link has a tail of its own.
    Power headPower;
    Power tailPower;

    bool operator==(const CableSpec&) const = default;
};

struct FibreSpec : Reel {
    std::string connector;
    Count legs = 1;
    Count plugsPerEnd = 1; ///< A patch panel's port takes only one.

    bool operator==(const FibreSpec&) const = default;
};

struct ModuleMode {
    std::vector<std::string> speeds;
    Count links = 1;
    Count linksPerFibre = 1;
    std::string connector; ///< In place of the transceiver's own, where one link takes both of its receptacles.

    bool operator==(const ModuleMode&) const = default;
};

struct ModuleSpec : Listing {
    Medium medium = Medium::Mmf;
    std::string plug;
    std::string connector;
    Length reach;
    Power power;
    std::vector<ModuleMode> modes;

    const std::string& connectorIn(const ModuleMode& mode) const {
        return mode.connector.empty() ? connector : mode.connector;
    }
    /// Whether `fibre` plugs into it in any of its modes.
    bool takes(const FibreSpec& fibre) const;
    bool operator==(const ModuleSpec&) const = default;
};

/// An optical circuit switch. A link through it takes two ports.
struct CircuitSwitchSpec : Listing {
    Height height;
    Power power;
    Weight weight;
    Count ports = 0;
    std::string connector;

    bool operator==(const CircuitSwitchSpec&) const = default;
};

/// A patch panel, with the trunks that join two of them.
struct PanelSpec : Listing {
    Height height;
    Weight weight;
    Count ports = 0;
    Count matedConnections = 1;
    Count linksPerTrunk = 0;
    std::vector<Length> trunkLengths;
    Money trunkPrice;
    Money trunkPricePerMetre;

    bool operator==(const PanelSpec&) const = default;
};

} // namespace fp
