#pragma once

#include "core/catalog/entries.h"
#include "core/design/choices.h"
#include "core/topology/host_links.h"

#include <limits>
#include <optional>
#include <span>

namespace fp {

using PortNumber = std::uint16_t; ///< Counts from 1.

/// The `group` of a switch that belongs to no pod or group.
inline constexpr std::uint32_t noGroup = std::numeric_limits<std::uint32_t>::max();

/// A node, a switch or a manager. Its name is formatted from these on demand.
struct Device {
    ModelId model;
    Role role = Role::Host;
    std::uint8_t tier = 0;    ///< 1 for a switch that faces hosts, and up from there.
    GroupId nodeGroup;        ///< Of a node.
    FabricId fabric;          ///< Of anything else.
    std::uint16_t subnet = 0; ///< Which plane, or which unjoined rail of which plane.
    std::uint32_t group = noGroup;
    std::uint32_t index = 0; ///< Within its group and tier. On a grid it encodes the coordinates.
};

using SpeedId = Id<struct SpeedTag, std::uint8_t>;

/// Port to port. `a` is the end nearer the hosts.
struct Link {
    DeviceId a;
    DeviceId b;
    PortNumber aPort = 0;
    PortNumber bPort = 0;
    LinkClass linkClass = LinkClass::Host;
    FabricId fabric;
    std::uint8_t leg = 0; ///< Of a split port at `b`, from 1; otherwise 0.
    SpeedId speed;
};

/// Nodes come first, in the order of their groups; then each fabric's switches, tier by tier, its circuit switches and
/// its managers; then the patch panels.
struct Wiring {
    IdVector<DeviceId, Device> devices;
    IdVector<LinkId, Link> links;
    IdVector<SpeedId, SpeedSpec> speeds;
    IdVector<FabricId, IdRange<LinkId>> linksOf;
    /// The circuit switch that each link passes through, if any. It ends with the last link that has one.
    IdVector<LinkId, DeviceId> circuits;

    DeviceId circuitOf(LinkId link) const { return link.index() < circuits.size() ? circuits[link] : DeviceId(); }
    /// Links are given theirs in order.
    void passThrough(LinkId link, DeviceId circuit) {
        while (circuits.size() < link.index()) {
            circuits.add({});
        }
        circuits.add(circuit);
    }
};

/// Whether the link joins a subnet manager to the fabric that it manages, and not to an out-of-band one.
inline bool isOwnManagerLink(const Wiring& wiring, const Link& link) {
    return link.linkClass == LinkClass::Management && wiring.devices[link.a].fabric == link.fabric;
}

struct HostPort {
    DeviceId node;
    PortNumber port = 0;
    LinkClass linkClass = LinkClass::Host;
};

struct SwitchKind {
    ModelId model;
    Count radix = 0;
    HostLinks hostLinks;
    Count managerPorts = 0; ///< Numbered after the others.
};

/// The speeds that a subnet gives its links.
struct SubnetSpeeds {
    SpeedId toHosts;
    SpeedId betweenSwitches;
};

/// Adds one connected set of switches to a wiring, and hands out their ports.
/// Hosts, and links from below, take ports from 1 upward. Uplinks and links to peers take the highest ports.
/// What lies between is free.
class SubnetWirer {
public:
    SubnetWirer(Wiring& wiring, FabricId fabric, Count subnet, SwitchKind leaf, SwitchKind spine, SubnetSpeeds speeds);

    struct Tier {
        Role role = Role::Leaf;
        Count level = 1;
        Count switches = 0;
        Count perGroup = 0; ///< 0 where the tier has no groups.
        Count highPorts = 0;
    };
    IdRange<DeviceId> addTier(const Tier& tier);

    void attachHosts(DeviceId leaf, std::span<const HostPort> hosts);
    void linkUp(DeviceId lower, DeviceId upper, LinkClass linkClass) {
        wiring_.links.add({.a = lower,
                           .b = upper,
                           .aPort = portsOf(lower).nextHigh++,
                           .bPort = portsOf(upper).nextLow++,
                           .linkClass = linkClass,
                           .fabric = fabric_,
                           .speed = speeds_.betweenSwitches});
    }
    void linkPeers(DeviceId a, DeviceId b, LinkClass linkClass) {
        wiring_.links.add({.a = a,
                           .b = b,
                           .aPort = portsOf(a).nextHigh++,
                           .bPort = portsOf(b).nextHigh++,
                           .linkClass = linkClass,
                           .fabric = fabric_,
                           .speed = speeds_.betweenSwitches});
    }

    enum class From : std::uint8_t { First, Last };
    /// Says where each hall's nodes end, so that a manager can be kept to one hall.
    void setHallEnds(std::span<const Count> hallEnds) { hallEnds_ = hallEnds; }
    /// The first hall whose switches have this many ports left for managers.
    std::optional<Count> hallWithFreePorts(Count needed, From from);
    /// Cables a manager to a port of its own or else a free one, on a different switch each time where it can.
    /// False if there is none.
    bool attachManager(HostPort manager, From from, std::optional<Count> hall);

private:
    struct Ports {
        PortNumber nextLow = 1; ///< Counts legs, where ports are split.
        PortNumber nextHigh = 0;
        PortNumber lowLinks = 0; ///< The room for links from below.
        PortNumber managers = 0;
        DeviceId firstHost;
    };
    Ports& portsOf(DeviceId id) { return ports_[id.index() - first_.index()]; }

    void attach(const HostPort& host, DeviceId leaf, Ports& ports);
    Count hallOf(DeviceId leaf);

    Wiring& wiring_;
    FabricId fabric_;
    Count subnet_;
    SwitchKind leaf_;
    SwitchKind spine_;
    SubnetSpeeds speeds_;
    DeviceId first_;
    std::vector<Ports> ports_;
    IdRange<DeviceId> hostFacing_;
    Count managerCursor_ = 0;
    std::span<const Count> hallEnds_;
};

} // namespace fp
