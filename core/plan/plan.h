#pragma once

#include "core/bom/bom.h"
#include "core/cabling/cable_index.h"
#include "core/layout/layout.h"
#include "core/sizing/sizing.h"
#include "core/support/job_context.h"

namespace fp {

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

/// The one wiring that every view and export reads. It is never changed once it is shared.
struct Plan {
    SizedDesign sizing;
    Wiring wiring;
    Layout layout;
    RoutedLengths routedLengths;
    Cabling cabling;
    CableIndex cables;
    Bom bom;
    std::vector<Finding> findings;
    IdVector<FabricId, Counts> counts; ///< Counted from the wiring.
    IdVector<RackId, Power> rackPower; ///< Nodes included.
    Power fabricPower;                 ///< Switches, managers and optics.
    IdVector<RackId, Weight> rackLoad; ///< Without the rack itself.
    std::optional<Growth> growth;      ///< With it, all the above is what is installed today.

    /// The design as it is built: the ports of catalog systems are stated, and node counts are those of today.
    const Design& design() const { return sizing.design; }
    /// The design's own entries over the catalog that it was planned with.
    const Catalog& catalog() const { return *sizing.catalog; }
    const SpeedSpec& speedOf(LinkId link) const { return wiring.speeds[wiring.links[link].speed]; }
    const DeviceModel& modelOf(DeviceId device) const { return sizing.models[wiring.devices[device].model]; }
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
    const std::string& currency() const { return sizing.design.quote.currency; }
    const std::string& pricesDated() const { return sizing.catalog->defaults().pricesDated; }
    /// English, in the plan's currency.
    FormatOptions formatOptions() const { return {.currency = currency()}; }
};

/// Sizes, wires, places, routes, cables and prices a design. `catalog` must outlive the plan.
Outcome<Plan> makePlan(const Design& design, const Catalog& catalog, const JobContext& context = {});

} // namespace fp
