#pragma once

#include "core/bom/bom.h"
#include "core/layout/placement.h"
#include "core/sizing/floor_feedback.h"
#include "core/support/job_context.h"
#include "core/topology/family.h"

namespace fp {

struct License {
    enum class Unit : std::uint8_t { Fabric, Node, Port };

    Part part;
    Unit unit = Unit::Fabric;
};

/// Where a subnet manager gets its switch ports.
enum class ManagerPorts : std::uint8_t {
    Free,     ///< The nodes leave enough, or it needs none.
    Reserved, ///< The fabric was enlarged for it.
    OnNode,   ///< None was free, so OpenSM runs on a node.
    Lacking,  ///< None is free, and it is not cabled in full.
};

/// The subnet manager of an InfiniBand fabric.
struct Management {
    ManagerKind kind = ManagerKind::OpenSm; ///< As planned, which may not be as asked.
    ManagerKind advised = ManagerKind::OpenSm;
    Message reason;
    ModelId model;
    Count servers = 0;
    Count portsPerServer = 0; ///< On each subnet.
    ManagerPorts ports = ManagerPorts::Free;
    std::optional<License> license;
    /// The engine that is advised. It is the topology's own, unless the open-source OpenSM cannot route the hardware.
    Routing routing;
    bool needsVendorSoftware = false;

    Count portsPerSubnet() const { return servers * portsPerServer; }
};

struct FabricPlan {
    const Family* family = nullptr;
    TopologySpec spec; ///< Without the settings that the family does not read.
    ModelId leaf;
    ModelId spine;
    Count planes = 1;
    Count rails = 1;
    Placement placement = Placement::TopOfRack;
    Count reservedPorts = 0;   ///< That each subnet is sized for beyond its hosts, for the subnet managers.
    bool canBeEnlarged = true; ///< Not where its pinned counts leave no room for those.
    bool keepsToRacks = false; ///< No leaf of a compact tree serves two racks.
    Count hostsPerSubnet = 0;  ///< Of the fullest one.
    Count circuitSwitches = 0; ///< Of one subnet.
    Count managerPorts = 0;    ///< That a subnet's switches have for managers alone.
    SizingRequest request;
    ShapePtr shape;
    std::optional<Management> management;

    /// Planes, and within a plane unjoined rails, are separate networks of one shape.
    Count subnets() const { return planes * (spec.railOnly ? rails : 1); }
    Count freePorts() const { return facts().hostSidePorts - hostsPerSubnet + managerPorts; }
    const ShapeFacts& facts() const { return shape->facts(); }
};

/// A design with its parts resolved and its counts decided. It is cheap to make: nothing is wired yet.
/// A growing design has its final counts here, and the ports of catalog systems are stated.
struct SizedDesign {
    Design design;
    CatalogPtr catalog; ///< The design's own entries over the catalog that it was planned with.
    IdVector<ModelId, DeviceModel> models;
    IdVector<GroupId, GroupPlan> groups;
    IdVector<FabricId, FabricPlan> fabrics;
    IdVector<FabricId, FabricPorts> ports;
    RackSpec networkRack;
    FloorFeedback feedback;
    std::vector<Finding> findings;

    /// By formula, over all subnets, with host links and without the managers'.
    Counts formulaCounts(FabricId fabric) const;
};

/// What a growing design adds on the way to its final size.
struct Growth {
    struct LaterDevice {
        Device device;
        RackPosition seat;
    };

    struct FinalPeer {
        std::string device;
        PortNumber port = 0;
    };
    /// A link of today's, and where each of its two ports leads at the final size.
    struct Move {
        LinkId link;
        FinalPeer a;
        FinalPeer b;
    };

    Bom later;
    Count nodes = 0; ///< This and the next two are at the final size.
    IdVector<FabricId, Counts> counts;
    Power power;
    std::vector<LaterDevice> devices;
    std::vector<Move> moves; ///< In the order of their links.
    /// Where cables are named by a pattern: the name that each link's cable has at the final size. It is empty for a
    /// link that moves.
    IdVector<LinkId, std::string> cableNames;
};

struct RunningCost {
    Count years = 0;
    Money supported; ///< What support is a share of.
    Money energy;
    Money support;

    Money total() const { return energy + support; }
};

/// The first link of a link's cable, and that cable's running number.
struct CableSerial {
    LinkId first;
    std::int32_t number = 0;
};

/// The one wiring that every view and export reads. It is never changed once it is shared.
struct Plan : SizedDesign {
    Wiring wiring;
    Layout layout;
    Cabling cabling;
    Bom bom;
    IdVector<FabricId, Counts> counts; ///< Counted from the wiring.
    IdVector<RackId, Power> rackPower; ///< Nodes included.
    Power fabricPower;                 ///< Switches, managers and optics.
    IdVector<RackId, Weight> rackLoad; ///< Without the rack itself.
    std::optional<Growth> growth;      ///< With it, all the above is what is installed today.

    IdVector<LinkId, CableSerial> cableSerials; ///< Only where cables are named by a pattern.

    const DeviceModel& modelOf(DeviceId device) const { return models[wiring.devices[device].model]; }
    const Rack& rackOf(DeviceId device) const { return layout.racks[layout.positions[device].rack]; }
    Count switches() const;
    Money costPerEndpoint() const;
    Weight weightOf(RackId rack) const;
    /// Of all racks, nodes included.
    Power totalPower() const;
    /// Of all racks with what is in them, and the cables.
    Weight totalWeight() const;
    RunningCost runningCostOver(Count years) const;
    /// Over the years that the design names, if it names any.
    std::optional<RunningCost> runningCost() const;
    const std::string& currency() const { return design.quote.currency; }
    const std::string& pricesDated() const { return catalog->defaults().pricesDated; }
    /// English, in the plan's currency.
    FormatOptions formatOptions() const { return {.currency = currency()}; }
};


/// `catalog` must outlive what these return.
Outcome<SizedDesign> sizeDesign(const Design& design, const Catalog& catalog, FloorFeedback feedback = {});

/// Sizes, wires, places, cables and prices.
Outcome<Plan> makePlan(const Design& design, const Catalog& catalog, const JobContext& context = {});

/// `makePlan`, and then the findings and fixes that take trial plans of other designs to state.
Outcome<Plan> makeAdvisedPlan(const Design& design, const Catalog& catalog, const JobContext& context = {});

} // namespace fp
