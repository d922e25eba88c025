#pragma once

#include "core/catalog/entries.h"
#include "core/design/choices.h"
#include "core/topology/host_links.h"

#include <limits>
#include <optional>
#include <span>

namespace fp {

using PortNumber = std::uint16_t; ///< Ports are numbered from 1.

/// This is the `group` of a switch that belongs to no pod or group.
inline constexpr std::uint32_t noGroup = std::numeric_limits<std::uint32_t>::max();

/// A device is a node, a switch, a subnet manager server or a patch panel. Its name is generated from these fields on
/// demand.
struct Device {
    ModelId model;
    Role role = Role::Host;
    std::uint8_t tier = 0;    ///< Host-facing switches are in tier 1, and the tiers count up from there.
    GroupId nodeGroup;        ///< This is set only for a node.
    FabricId fabric;          ///< This is set for every device except a node.
    std::uint16_t subnet = 0; ///< This numbers the planes, or the rails of each plane in a rail-only fabric.
    std::uint32_t group = noGroup;
    /// The index counts within the group and tier. In a grid it encodes the coordinates.
    std::uint32_t index = 0;
};

using SpeedId = Id<struct SpeedTag, std::uint8_t>;

/// A link joins two ports. End `a` is the one nearer the hosts.
struct Link {
    DeviceId a;
    DeviceId b;
    PortNumber aPort = 0;
    PortNumber bPort = 0;
    LinkClass linkClass = LinkClass::Host;
    FabricId fabric;
    std::uint8_t leg = 0; ///< Breakout legs of the port at `b` count from 1. This is 0 without a breakout.
    SpeedId speed;
};

/// The wiring holds all devices and links of a plan. The nodes come first, in the order of their groups. Each fabric's
/// switches follow tier by tier, and then its circuit switches and subnet managers. The patch panels come last.
struct Wiring {
    IdVector<DeviceId, Device> devices;
    IdVector<LinkId, Link> links;
    IdVector<SpeedId, SpeedSpec> speeds;
    IdVector<FabricId, IdRange<LinkId>> linksOf;
    /// This holds the circuit switch that each link passes through, if any. The list ends at the last link that has
    /// one.
    IdVector<LinkId, DeviceId> circuits;

    DeviceId circuitOf(LinkId link) const { return link.index() < circuits.size() ? circuits[link] : DeviceId(); }
    /// Records that a link passes through a circuit switch. It must be called in link order.
    void passThrough(LinkId link, DeviceId circuit) {
        while (circuits.size() < link.index()) {
            circuits.add({});
        }
        circuits.add(circuit);
    }
};

/// Returns true if the link joins a subnet manager to the fabric that it manages, and not to an out-of-band fabric.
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
    Count managerPorts = 0; ///< These dedicated subnet manager ports are numbered after the others.
};

struct SubnetSpeeds {
    SpeedId toHosts;
    SpeedId betweenSwitches;
};

/// Adds the switches of one subnet to a wiring, and assigns their ports. Downlinks take the ports from 1 upward.
/// Uplinks and links to peers take the highest ports. The ports in between stay free.
class SubnetWirer {
public:
    SubnetWirer(Wiring& wiring, FabricId fabric, Count subnet, SwitchKind leaf, SwitchKind spine, SubnetSpeeds speeds);

    struct Tier {
        Role role = Role::Leaf;
        Count level = 1;
        Count switches = 0;
        Count perGroup = 0;  ///< This is 0 if the tier has no pods or groups.
        Count highPorts = 0; ///< Each switch has this many ports for uplinks and links to peers.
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
    /// Sets the index after the last node of each data hall, so that a subnet manager can be cabled within one hall.
    void setHallEnds(std::span<const Count> hallEnds) { hallEnds_ = hallEnds; }
    /// Returns the first data hall whose switches have `needed` ports free for subnet managers, if there is one.
    std::optional<Count> hallWithFreePorts(Count needed, From from);
    /// Cables a subnet manager to a dedicated port, or else to a free host port. Successive calls use different
    /// switches where possible. Returns false if no port is available.
    bool attachManager(HostPort manager, From from, std::optional<Count> hall);

private:
    struct Ports {
        PortNumber nextLow = 1; ///< On a switch with breakout ports, this counts legs.
        PortNumber nextHigh = 0;
        PortNumber lowLinks = 0; ///< The switch can take this many downlinks.
        PortNumber managers = 0;
        DeviceId firstHost;
    };
    Ports& portsOf(DeviceId id) { return ports_[id.index() - first_.index()]; }

    void attach(const HostPort& host, DeviceId leaf, Ports& ports);
    void attachToManagerPort(const HostPort& manager, DeviceId leaf, Ports& ports);
    /// Returns the host-facing switch at position `turn`, counted from the first or the last one.
    DeviceId hostFacingAt(Count turn, From from) const;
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
