#include "core/topology/wiring.h"

#include <algorithm>
#include <map>

namespace fp {

SubnetWirer::SubnetWirer(Wiring& wiring, FabricId fabric, Count subnet, SwitchKind leaf, SwitchKind spine,
                         SubnetSpeeds speeds)
    : wiring_(wiring), fabric_(fabric), subnet_(subnet), leaf_(leaf), spine_(spine), speeds_(speeds),
      first_(wiring.devices.nextId()) {}

IdRange<DeviceId> SubnetWirer::addTier(const Tier& tier) {
    const SwitchKind& kind = tier.level == 1 ? leaf_ : spine_;
    const IdRange<DeviceId> added(wiring_.devices.nextId(), tier.switches);
    const bool grouped = tier.perGroup > 0;
    for (Count index = 0; index < tier.switches; ++index) {
        wiring_.devices.add({.model = kind.model,
                             .role = tier.role,
                             .tier = static_cast<std::uint8_t>(tier.level),
                             .fabric = fabric_,
                             .subnet = static_cast<std::uint16_t>(subnet_),
                             .group = grouped ? static_cast<std::uint32_t>(index / tier.perGroup) : noGroup,
                             .index = static_cast<std::uint32_t>(grouped ? index % tier.perGroup : index)});
    }
    const auto firstHigh = static_cast<PortNumber>(kind.radix - tier.highPorts + 1);
    ports_.insert(ports_.end(), tier.switches,
                  {.nextHigh = firstHigh,
                   .lowLinks = static_cast<PortNumber>(kind.hostLinks.hostsBeside(kind.radix, tier.highPorts))});
    if (tier.level == 1) {
        hostFacing_ = added;
    }
    return added;
}

inline void SubnetWirer::attach(const HostPort& host, DeviceId leaf, Ports& ports) {
    Link link{.a = host.node,
              .b = leaf,
              .aPort = host.port,
              .bPort = ports.nextLow++,
              .linkClass = host.linkClass,
              .fabric = fabric_,
              .speed = speeds_.toHosts};
    if (const Count legs = leaf_.hostLinks.legs; legs > 1) {
        link.leg = static_cast<std::uint8_t>(((link.bPort - 1) % legs) + 1);
        link.bPort = static_cast<PortNumber>(leaf_.hostLinks.portOfLeg(link.bPort - 1));
    }
    wiring_.links.add(link);
}

void SubnetWirer::attachHosts(DeviceId leaf, std::span<const HostPort> hosts) {
    Ports& ports = portsOf(leaf);
    if (!hosts.empty()) {
        ports.firstHost = hosts.front().node;
    }
    for (const HostPort& host : hosts) {
        attach(host, leaf, ports);
    }
}

/// A switch without hosts could be installed in any data hall, so it gets a hall number of its own.
Count SubnetWirer::hallOf(DeviceId leaf) {
    const DeviceId host = portsOf(leaf).firstHost;
    return host.valid() ? std::ranges::upper_bound(hallEnds_, host.index()) - hallEnds_.begin() : -leaf.index();
}

DeviceId SubnetWirer::hostFacingAt(Count turn, From from) const {
    return hostFacing_[from == From::First ? turn : hostFacing_.size() - 1 - turn];
}

std::optional<Count> SubnetWirer::hallWithFreePorts(Count needed, From from) {
    std::map<Count, Count> freeInHall;
    for (Count turn = 0; turn < hostFacing_.size(); ++turn) {
        const DeviceId id = hostFacingAt(turn, from);
        const Ports& ports = portsOf(id);
        Count& free = freeInHall[hallOf(id)];
        free += leaf_.managerPorts - ports.managers + ports.lowLinks - ports.nextLow + 1;
        if (free >= needed) {
            return hallOf(id);
        }
    }
    return std::nullopt;
}

void SubnetWirer::attachToManagerPort(const HostPort& manager, DeviceId leaf, Ports& ports) {
    ++ports.managers;
    wiring_.links.add({.a = manager.node,
                       .b = leaf,
                       .aPort = manager.port,
                       .bPort = static_cast<PortNumber>(leaf_.radix + ports.managers),
                       .linkClass = manager.linkClass,
                       .fabric = fabric_,
                       .speed = speeds_.toHosts});
}

bool SubnetWirer::attachManager(HostPort manager, From from, std::optional<Count> hall) {
    enum class Wanted : std::uint8_t { DedicatedPort, WholeCable, SwitchWithHosts, Any };
    manager.linkClass = LinkClass::Management;
    const Count legsPerCable = leaf_.hostLinks.legsPerCable;
    // A switch without hosts is the last resort, because it may be far away and routing engines treat it differently.
    for (const Wanted wanted : {Wanted::DedicatedPort, Wanted::WholeCable, Wanted::SwitchWithHosts, Wanted::Any}) {
        for (Count tried = 0; tried < hostFacing_.size(); ++tried) {
            const Count turn = managerCursor_++ % hostFacing_.size();
            const DeviceId id = hostFacingAt(turn, from);
            Ports& ports = portsOf(id);
            if (hall && hallOf(id) != *hall) {
                continue;
            }
            if (wanted == Wanted::DedicatedPort && ports.managers < leaf_.managerPorts) {
                attachToManagerPort(manager, id, ports);
                return true;
            }
            // A subnet manager in a different rack from the hosts cannot share their breakout cable.
            const Count used = ports.nextLow - 1;
            const Count needed = wanted == Wanted::WholeCable ? roundUp(used, legsPerCable) + legsPerCable : used + 1;
            if (wanted != Wanted::DedicatedPort && needed <= ports.lowLinks && (used > 0 || wanted == Wanted::Any)) {
                attach(manager, id, ports);
                return true;
            }
        }
    }
    return false;
}

} // namespace fp
