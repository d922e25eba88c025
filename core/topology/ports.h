#pragma once

#include "core/catalog/parts.h"
#include "core/topology/wiring.h"

namespace fp {

/// A run of a device's ports on one fabric, and the cages that hold them.
struct PortBank {
    CageSpec cage;
    Count perCage = 1;
    Count firstPort = 1;
    Count firstCage = 1;
    Count stride = 1; ///< How far apart the ports of one cage are numbered.

    Count cageOf(Count port) const {
        const Count index = port - firstPort;
        if (perCage == 1) {
            return firstCage + index;
        }
        return firstCage + (index % stride) + (index / stride / perCage * stride);
    }
    /// From 0.
    Count placeInCage(Count port) const { return (port - firstPort) / stride % perCage; }
};

/// The links of a fabric that run between racks through patch panels and trunks.
struct StructuredCabling {
    ByClass<bool> classes;
    PanelSpec panel;
    ModelId model;
    bool crossConnect = false;

    bool any() const { return model.valid(); }
    /// A cross-connect is two more panels at the upper end.
    Count panelsAtUpperEnd() const { return crossConnect ? 3 : 1; }
    Count matedConnections() const { return (1 + panelsAtUpperEnd()) * panel.matedConnections; }
    Count panelsFor(Count ends) const { return ceilDiv(ends, panel.ports); }
};

enum class LinkEnd : std::uint8_t { A, B };

/// The speed and connector between a fabric's switches, and what every kind of device offers to plug into.
struct FabricPorts : PortType {
    PortType host;
    HostLinks hostLinks;
    bool vendor = false;        ///< Its cables and optics are the vendors', not generic ones.
    std::vector<PortBank> leaf; ///< In the order of their ports.
    std::vector<PortBank> spine;
    IdVector<GroupId, PortBank> nodes;
    PortBank server;            ///< A subnet manager's.
    PortBank console;           ///< The management port of another fabric's switch or manager.
    std::optional<NicSpec> nic; ///< The vendor's card for a node that has none.
    StructuredCabling structured;
    std::optional<CircuitSwitchSpec> circuitSwitch;
    ModelId circuitModel;

    const SpeedSpec& speedOf(LinkClass linkClass) const { return facesHosts(linkClass) ? host.speed : speed; }
    const PortBank& portBankAt(const Wiring& wiring, const Link& link, LinkEnd end) const;
};

/// Renumbers the ports of a fabric's switches, so that links with the same far end fill cages together.
void fillCagesTogether(Wiring& wiring, FabricId fabric, const FabricPorts& ports);

} // namespace fp
