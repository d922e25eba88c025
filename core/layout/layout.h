#pragma once

#include "core/catalog/catalog.h"
#include "core/design/site.h"

#include <map>

namespace fp {

using RackTypeId = Id<struct RackTypeTag, std::uint8_t>;

struct Rack {
    RackTypeId type;
    GroupId nodeGroup;       ///< Not valid for a network rack.
    IdRange<DeviceId> nodes; ///< At the final size.
    Count hall = 0;          ///< From 0.
    Count number = 0;        ///< From 1, among the compute racks or among the network racks.
    Count row = 0;           ///< From 1.
    Count slot = 0;          ///< From 1.
    Length center;           ///< From the start of the rows.
    Height used;
    bool later = false; ///< Its place is kept, but nothing stands in it until the cluster grows.

    bool isNetwork() const { return !nodeGroup.valid(); }
};

/// Where a device stands.
struct RackPosition {
    RackId rack;
    Height bottom; ///< Above the rack's lowest unit, so unit 1 is at zero.

    double unit() const { return bottom.units() + 1; }
};

/// Halls stand side by side along the rows, with one slot between two that is as wide as they are apart.
struct HallSpan {
    Count firstSlot = 1;
    Count lastSlot = 1;
    Count rows = 1;
};

struct Layout {
    IdVector<RackTypeId, RackSpec> types;
    IdVector<RackId, Rack> racks; ///< The compute racks come first.
    IdVector<DeviceId, RackPosition> positions;
    Count computeRacks = 0;
    Count racksPerRow = 0;
    Count rows = 0;
    std::vector<HallSpan> halls;
    std::vector<Length> slotEdges;   ///< Where each slot starts, and then where the last one ends.
    std::vector<DeviceId> displaced; ///< Switches that found no room beside their hosts.

    std::vector<BlockedPlace> blocked;                    ///< Those that are on the floor.
    std::map<std::pair<RackId, RackId>, Length> measured; ///< By the lower id and the higher.

    /// The compute racks or the network racks that stand today.
    Count standing(bool network) const;
    Count networkRacks() const { return racks.size() - computeRacks; }
    Count slotCount() const { return std::ssize(slotEdges) - 1; }
    const RackSpec& typeOf(RackId rack) const { return types[racks[rack].type]; }
};

/// "C012" for a compute rack, "N003" for a network rack.
std::string rackName(const Rack& rack);
/// Reads such a name, with or without its zeros. Not valid if there is no such rack.
RackId rackNamed(const Layout& layout, std::string_view name);

} // namespace fp
