#pragma once

#include "core/sizing/floor_feedback.h"
#include "core/sizing/rack_fill.h"
#include "core/topology/family.h"
#include "core/topology/ports.h"

namespace fp {

/// A node group with its model and racks settled.
struct GroupPlan {
    ModelId model;
    RackSpec rack;
    IdRange<DeviceId> nodes;
    RackFill fill;
    bool hasNics = false;
};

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

} // namespace fp
