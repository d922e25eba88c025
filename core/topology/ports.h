#pragma once

#include "core/catalog/parts.h"
#include "core/topology/wiring.h"

namespace fp {

/// A port bank is a consecutive range of a device's ports on one fabric, with the cages that hold them.
struct PortBank {
    CageSpec cage;
    Count perCage = 1;
    Count firstPort = 1;
    Count firstCage = 1;
    Count stride = 1; ///< The numbers of the ports in one cage are this far apart.

    Count cageOf(Count port) const {
        const Count index = port - firstPort;
        if (perCage == 1) {
            return firstCage + index;
        }
        return firstCage + (index % stride) + (index / stride / perCage * stride);
    }
    /// Returns the position of a port within its cage, counted from 0.
    Count placeInCage(Count port) const { return (port - firstPort) / stride % perCage; }
};

/// Describes which links of a fabric run between racks through patch panels and trunks.
struct StructuredCabling {
    ByClass<bool> classes;
    /// Its `ports` and `linksPerTrunk` count links, so both are halved where a link has two plugs.
    PanelSpec panel;
    Count plugsPerLink = 1; ///< An 800GbE link on a twin-port transceiver has two fibers.
    ModelId model;
    bool crossConnect = false;

    bool any() const { return model.valid(); }
    /// A cross-connect adds two patch panels at the upper end of a link.
    Count panelsAtUpperEnd() const { return crossConnect ? 3 : 1; }
    Count matedConnections() const { return (1 + panelsAtUpperEnd()) * panel.matedConnections; }
    Count panelsFor(Count ends) const { return ceilDiv(ends, panel.ports); }
};

enum class LinkEnd : std::uint8_t { A, B };

/// Holds the speed and connector of the links between a fabric's switches, and the ports of each kind of device on the
/// fabric.
struct FabricPorts : PortType {
    PortType host;
    HostLinks hostLinks;
    bool vendor = false;        ///< The fabric uses a vendor's cables and transceivers instead of generic ones.
    std::vector<PortBank> leaf; ///< The banks are in port order.
    std::vector<PortBank> spine;
    IdVector<GroupId, PortBank> nodes;
    PortBank server;            ///< These are the ports of a subnet manager server.
    PortBank managementPort;    ///< This is the management port of another fabric's switch or subnet manager.
    std::optional<NicSpec> nic; ///< This NIC is ordered for nodes that come without one.
    StructuredCabling structured;
    std::optional<CircuitSwitchSpec> circuitSwitch;
    ModelId circuitModel;

    const SpeedSpec& speedOf(LinkClass linkClass) const { return facesHosts(linkClass) ? host.speed : speed; }
    /// Returns the bank that holds the port at one end of a link.
    const PortBank& portBankAt(const Wiring& wiring, const Link& link, LinkEnd end) const;
};

/// Renumbers the ports of a fabric's switches, so that links to the same device share cages.
void fillCagesTogether(Wiring& wiring, FabricId fabric, const FabricPorts& ports);

} // namespace fp
