#pragma once

#include "core/catalog/entries.h"
#include "core/support/result.h"

#include <memory>
#include <optional>

namespace fp {

/// The built-in catalog, or the part of one that a design keeps for itself.
struct Catalog {
    std::vector<CatalogDefaults> defaultsSection; ///< One, in a whole catalog.
    std::vector<SpeedSpec> speeds;
    std::vector<RackSpec> racks;
    std::vector<ManagerSpec> managers;
    std::vector<PanelSpec> panels;
    std::vector<CircuitSwitchSpec> circuitSwitches; ///< The first is the one that is planned.
    std::vector<CageSpec> cages;
    std::vector<SwitchSpec> switches;
    std::vector<NodeSpec> nodes;
    std::vector<NicSpec> nics;
    std::vector<CableSpec> cables;
    std::vector<TransceiverSpec> transceivers;
    std::vector<FiberSpec> fibers;
    /// Speeds for which these are all the vendors' cables, modules and adapters: no other catalog may add one.
    std::vector<std::string> closedSpeeds;

    const CatalogDefaults& defaults() const { return defaultsSection.front(); }
    bool operator==(const Catalog&) const = default;
};

using CatalogPtr = std::shared_ptr<const Catalog>;

/// The catalog that is compiled in.
const Catalog& builtInCatalog();

/// `kept` over `base`: an entry replaces the one of its id, and the rest are added.
Catalog merged(const Catalog& kept, Catalog base);

/// The first entry that contradicts itself or names one that is missing, in a whole catalog.
std::optional<Message> checkCatalog(const Catalog& catalog);

/// Null if the switch has no rule of its own for such hosts on such a port.
const BreakoutRule* breakoutOf(const SwitchSpec& spec, std::string_view speed, std::string_view hostSpeed);

bool hasSpeed(std::span<const std::string> speeds, std::string_view speed);
/// Null if the device has no such ports.
const PortSet* portsAt(std::span<const PortSet> sets, PortUse use, std::string_view speed);

} // namespace fp
