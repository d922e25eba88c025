#pragma once

#include "core/catalog/kept_catalog.h"
#include "core/catalog/parts.h"
#include "core/design/choices.h"
#include "core/design/field_ref.h"
#include "core/design/quote.h"
#include "core/design/site.h"
#include "core/support/ratio.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace fp {

/// The planner derives such a count unless the user sets it.
using OptionalCount = std::optional<Count>;

/// Holds a key that this version does not know, so that saving the design does not lose it.
struct UnknownKey {
    std::vector<std::string> path;
    std::string json;
    bool operator==(const UnknownKey&) const = default;
};

struct Fabric;

/// Describes a set of identical nodes.
struct NodeGroup {
    std::string name = "node";
    NodeKind kind = NodeKind::Compute;
    Count count = 0;
    OptionalCount finalCount; ///< The group will grow to this many nodes.
    std::optional<std::string> model;
    std::optional<Height> height;
    std::optional<Power> power;
    std::optional<Weight> weight;
    OptionalCount perRack;
    std::optional<std::string> rack;
    std::optional<Power> rackPower;
    bool dualHomed = false;
    /// Maps fabric names to the ports per node. If it is unset, `withDefaultPorts` derives them.
    std::optional<std::map<std::string, Count>> ports;
    std::vector<UnknownKey> unknownKeys;

    /// Returns the stated ports per node. Without a map, a node has one port on each fabric, and it always has one BMC.
    /// That default suits only generic nodes, so the design in a plan states the ports of all other nodes.
    Count portsOn(const Fabric& fabric) const;
    /// Returns nothing if the port map is unset or does not list the fabric.
    std::optional<Count> statedPortsOn(const Fabric& fabric) const;
    bool operator==(const NodeGroup&) const = default;
};

/// Holds the settings of all topology families. Each family lists the fields that apply to it.
struct TopologySpec {
    std::string family = "fat-tree";
    Sizing sizing = Sizing::Compact;
    Ratio oversubscription;
    Ratio upperOversubscription;
    OptionalCount rails;
    bool railOnly = false;
    OptionalCount tiers;
    OptionalCount leafDown;
    OptionalCount leafUp;
    OptionalCount spines;
    OptionalCount minSpines;
    OptionalCount leavesPerPod;
    OptionalCount spinesPerPod;
    OptionalCount cores;
    OptionalCount hostsPerSwitch;
    OptionalCount switchesPerGroup;
    OptionalCount globalPorts;
    OptionalCount groups;
    OptionalCount linksPerGroupPair;
    bool fitGroups = false;
    std::optional<Extents> groupDims;
    OptionalCount leavesPerGroup;
    OptionalCount spinesPerGroup;
    std::optional<GlobalWiring> globalWiring;
    bool ocs = false;
    std::optional<Extents> dims;
    OptionalCount dimensions;
    OptionalCount linksPerDirection;
    bool fold = false;

    bool operator==(const TopologySpec&) const = default;
};

/// Holds the subnet manager settings of an InfiniBand fabric.
struct ManagerChoice {
    ManagerKind kind = ManagerKind::OpenSm;
    std::optional<bool> standby;
    bool telemetry = false;
    /// These two settings apply when the nodes leave no switch port free. If they are unset, OpenSM runs on a node and
    /// UFM gets a larger fabric.
    std::optional<bool> reservePorts;
    std::optional<bool> onNode;

    bool operator==(const ManagerChoice&) const = default;
};

/// These budget prices replace the catalog's, and are in the quote's currency. A link's price includes its
/// transceivers.
struct FlatPrices {
    std::optional<Money> perSwitch;
    ByClass<std::optional<Money>> perLink;

    bool any() const { return *this != FlatPrices(); }
    bool operator==(const FlatPrices&) const = default;
};

/// Describes one network: its speed, switches, topology and cabling.
struct Fabric {
    std::string name = "compute";
    std::string speed = "NDR";
    bool outOfBand = false;
    std::optional<std::string> hostSpeed;
    /// These are catalog ids. If one is set, that vendor switch replaces the generic switch below.
    std::optional<std::string> leafModel;
    std::optional<std::string> spineModel;
    GenericSwitch leaf;
    std::optional<GenericSwitch> spine;
    OptionalCount planes;
    TopologySpec topology;
    std::optional<Placement> placement;
    MediaPreference media = MediaPreference::Auto;
    ByClass<std::optional<MediaPreference>> mediaByClass;
    std::optional<std::string> connector;
    std::optional<NodePortSet> nodePorts;
    std::optional<Workload> workload;
    ManagerChoice manager;
    ByClass<bool> structured;
    std::optional<std::string> panel;
    bool crossConnect = false;
    FlatPrices flat;
    std::vector<UnknownKey> unknownKeys;

    bool hasVendorSwitch() const { return leafModel || spineModel; }
    const std::string& hostLinkSpeed() const { return hostSpeed ? *hostSpeed : speed; }
    /// Returns whether the settings assign this fabric to the nodes' storage or management NICs.
    bool auxiliary() const;
    MediaPreference preferenceFor(LinkClass linkClass) const { return mediaByClass[linkClass].value_or(media); }
    bool operator==(const Fabric&) const = default;
};

/// Describes the racks, their arrangement in rows and data halls, and the rules for cable lengths.
struct Floor {
    std::string rack = "19in-42u";
    std::optional<std::string> networkRack;
    OptionalCount racksPerRow;
    Length rowPitch = Length::fromSteps(2400);
    Length rise = Length::fromSteps(2500);
    double slack = 1.15;
    std::optional<Power> rackPower;
    std::optional<Power> networkRackPower;
    bool sidePassage = false;
    OptionalCount racksPerHall;
    Length hallDistance = Length::fromSteps(30'000);
    bool inOrder = false;
    std::vector<BlockedPlace> blocked;
    std::vector<MeasuredRun> measured;

    bool operator==(const Floor&) const = default;
};

/// Holds the patterns for device and cable names. An empty pattern gives the default names.
struct Naming {
    std::string node;
    std::string switches;
    std::string cable;

    bool operator==(const Naming&) const = default;
};

using OptionId = Id<struct OptionTag, std::uint8_t>;

/// An option is a named alternative of a design. All options share the design's name, spares, prices, quote and
/// catalog.
struct DesignOption {
    std::string name;
    IdVector<GroupId, NodeGroup> groups;
    IdVector<FabricId, Fabric> fabrics;
    Floor floor;
    std::vector<UnknownKey> unknownKeys;

    bool operator==(const DesignOption&) const = default;
};

/// A design holds everything that the user chose. It may be impossible to build, which planning then reports.
struct Design {
    std::string name;
    IdVector<GroupId, NodeGroup> groups;
    IdVector<FabricId, Fabric> fabrics;
    Floor floor;
    double sparesPercent = 0;
    std::map<std::string, Money> prices;
    Quote quote;
    KeptCatalog catalog;
    std::vector<UnknownKey> unknownKeys;
    /// This is empty for a design without options. The members above hold the current option's nodes, fabrics and
    /// floor, so its entry here has only a name.
    IdVector<OptionId, DesignOption> options;
    OptionId currentOption;
    std::string customer;
    std::string author;
    Naming naming;
    std::string notes; ///< The notes are for the user alone, and no export shows them.

    Count hostPorts(FabricId fabric) const;
    Count hostPorts() const;
    Count nodes() const;
    /// Returns the compute fabric. It is the one that is set to use the compute NICs, or else the one on which the
    /// largest compute group has the most bandwidth. In a tie, the first fabric wins. Names play no part.
    FabricId mainFabric() const;
    /// Returns the first fabric that is not out-of-band. Data halls are divided along its pods or groups.
    FabricId firstFabric() const;
    /// Returns the host ports of the main fabric, which are the basis of the cost per endpoint.
    Count endpoints() const { return hostPorts(mainFabric()); }
    /// Returns whether any group has a final node count.
    bool grows() const;
    /// Returns the group with the most ports on `fabric`, which largely determines that fabric's size.
    GroupId mainGroup(FabricId fabric) const;
    bool operator==(const Design&) const = default;
};

/// Returns a design with one group of generic nodes on one fabric, and defaults for everything else.
Design simpleDesign(Count nodes);

/// These functions keep names unique, and keep the groups' port maps consistent with the fabrics.
GroupId addGroup(Design& design, std::string name);
FabricId addFabric(Design& design, Fabric fabric);
void removeGroup(Design& design, GroupId group);
void removeFabric(Design& design, FabricId fabric);
void setPorts(Design& design, GroupId group, FabricId fabric, Count ports);

} // namespace fp
