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

/// A count that is derived unless the user sets it.
using Pin = std::optional<Count>;

/// A key that this version does not know, kept so that saving loses nothing.
struct UnknownKey {
    std::vector<std::string> path;
    std::string json;
    bool operator==(const UnknownKey&) const = default;
};

struct Fabric;

struct NodeGroup {
    std::string name = "node";
    NodeKind kind = NodeKind::Compute;
    Count count = 0;
    Pin finalCount; ///< The size to which it will grow.
    std::optional<std::string> model;
    std::optional<Height> height;
    std::optional<Power> power;
    std::optional<Weight> weight;
    Pin perRack;
    std::optional<std::string> rack;
    std::optional<Power> rackPower;
    bool dualHomed = false;
    /// Ports a node, by fabric name. Without the map they are derived: see `withDefaultPorts`.
    std::optional<std::map<std::string, Count>> ports;
    std::vector<UnknownKey> unknownKeys;

    /// As stated, or as for a generic node: one on each fabric without the map, and one BMC.
    /// A plan's own design states the ports of every other kind of node.
    Count portsOn(const Fabric& fabric) const;
    std::optional<Count> statedPortsOn(const Fabric& fabric) const;
    bool operator==(const NodeGroup&) const = default;
};

/// The settings of every family. Each family lists the fields that it reads.
struct TopologySpec {
    std::string family = "fat-tree";
    Sizing sizing = Sizing::Compact;
    Ratio oversubscription;
    Ratio upperOversubscription;
    Pin rails;
    bool railOnly = false;
    Pin tiers;
    Pin leafDown;
    Pin leafUp;
    Pin spines;
    Pin minSpines;
    Pin leavesPerPod;
    Pin spinesPerPod;
    Pin cores;
    Pin hostsPerSwitch;
    Pin switchesPerGroup;
    Pin globalPorts;
    Pin groups;
    Pin linksPerGroupPair;
    bool fitGroups = false;
    std::optional<Extents> groupDims;
    Pin leavesPerGroup;
    Pin spinesPerGroup;
    std::optional<GlobalWiring> globalWiring;
    bool ocs = false;
    std::optional<Extents> dims;
    Pin dimensions;
    Pin linksPerDirection;
    bool fold = false;

    bool operator==(const TopologySpec&) const = default;
};

struct ManagerChoice {
    ManagerKind kind = ManagerKind::OpenSm;
    std::optional<bool> standby;
    bool telemetry = false;
    /// These two say what to do when the nodes leave no switch port free. Unset, OpenSM then runs on a node, and UFM
    /// gets a larger fabric.
    std::optional<bool> reservePorts;
    std::optional<bool> onNode;

    bool operator==(const ManagerChoice&) const = default;
};

/// Budget prices in place of the catalog's, in the quote's currency. A link's covers its cable and its optics.
struct FlatPrices {
    std::optional<Money> perSwitch;
    ByClass<std::optional<Money>> perLink;

    bool any() const { return *this != FlatPrices(); }
    bool operator==(const FlatPrices&) const = default;
};

struct Fabric {
    std::string name = "compute";
    std::string speed = "NDR";
    bool outOfBand = false;
    std::optional<std::string> hostSpeed;
    /// A catalog id, which takes the place of the generic switch.
    std::optional<std::string> leafModel;
    std::optional<std::string> spineModel;
    GenericSwitch leaf;
    std::optional<GenericSwitch> spine;
    Pin planes;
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
    /// Its settings say that it is for the nodes' storage or management NICs.
    bool auxiliary() const;
    MediaPreference preferenceFor(LinkClass linkClass) const { return mediaByClass[linkClass].value_or(media); }
    bool operator==(const Fabric&) const = default;
};

struct Floor {
    std::string rack = "19in-42u";
    std::optional<std::string> networkRack;
    Pin racksPerRow;
    Length rowPitch = Length::fromSteps(2400);
    Length rise = Length::fromSteps(2500);
    double slack = 1.15;
    std::optional<Power> rackPower;
    std::optional<Power> networkRackPower;
    bool sidePassage = false;
    Pin racksPerHall;
    Length hallDistance = Length::fromSteps(30'000);
    bool inOrder = false;
    std::vector<BlockedPlace> blocked;
    std::vector<MeasuredRun> measured;

    bool operator==(const Floor&) const = default;
};

/// Patterns for names. An empty one gives the usual names.
struct Naming {
    std::string node;
    std::string switches;
    std::string cable;

    bool operator==(const Naming&) const = default;
};

using OptionId = Id<struct OptionTag, std::uint8_t>;

/// One of a design's named alternatives. All of them share its name, spares, prices, quote and catalog.
struct DesignOption {
    std::string name;
    IdVector<GroupId, NodeGroup> groups;
    IdVector<FabricId, Fabric> fabrics;
    Floor floor;
    std::vector<UnknownKey> unknownKeys;

    bool operator==(const DesignOption&) const = default;
};

/// Everything that the user chose. It may not be buildable: planning says so.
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
    /// Empty for a design without alternatives. The current one's nodes, fabrics and floor are those above, so its
    /// entry here has only a name.
    IdVector<OptionId, DesignOption> options;
    OptionId currentOption;
    std::string customer;
    std::string author;
    Naming naming;
    std::string notes; ///< For the planner alone: no export shows them.

    Count hostPorts(FabricId fabric) const;
    Count hostPorts() const;
    Count nodes() const;
    /// The compute fabric: the one that says so, or else the one on which the largest compute group has the most
    /// bandwidth. Of equals it is the first. Names play no part.
    FabricId mainFabric() const;
    /// The first that is not out-of-band. Halls end where its pods or groups do.
    FabricId firstFabric() const;
    /// The host ports of the main fabric, which costs are compared by.
    Count endpoints() const { return hostPorts(mainFabric()); }
    /// Whether some group names a final size.
    bool grows() const;
    /// The group with the most ports on `fabric`, whose count decides that fabric's size.
    GroupId mainGroup(FabricId fabric) const;
    bool operator==(const Design&) const = default;
};

/// One group of `nodes` generic nodes on one fabric, with every default.
Design simpleDesign(Count nodes);

/// Changes to the lists, which keep the groups' port maps in step with the fabrics.
GroupId addGroup(Design& design, std::string name);
FabricId addFabric(Design& design, Fabric fabric);
void removeGroup(Design& design, GroupId group);
void removeFabric(Design& design, FabricId fabric);
void setPorts(Design& design, GroupId group, FabricId fabric, Count ports);

} // namespace fp
