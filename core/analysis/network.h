#pragma once

#include "core/plan/plan.h"

namespace fp {

using SwitchId = Id<struct SwitchTag>;
using ArcId = Id<struct ArcTag>;
using EndpointId = Id<struct EndpointTag>;

template <class Item>
using BySwitch = IdVector<SwitchId, Item>;
template <class Item>
using ByArc = IdVector<ArcId, Item>;

/// What is out of service in one fabric. Planes count from 0.
struct Failures {
    std::vector<DeviceId> switches;
    std::vector<LinkId> links;
    std::vector<Count> planes;

    bool empty() const { return switches.empty() && links.empty() && planes.empty(); }
};

/// One direction of the working links between two switches.
struct Arc {
    SwitchId to;
    ArcId back;
    std::int32_t links = 0;
    std::int32_t firstLink = 0; ///< In `Network::links`.
};

struct Endpoint {
    SwitchId at; ///< Not valid for one that is cut off.
    LinkId link;
};

/// The switch graph of one subnet. Where failures split it, only the part with the most endpoints is kept.
/// Rates are in units of one endpoint's line rate.
struct Network {
    const Plan* plan = nullptr;
    FabricId fabric;
    Count subnet = 0;
    IdRange<DeviceId> devices;
    std::vector<std::int32_t> firstArc = {0};
    ByArc<Arc> arcs; ///< By their start, and then their end.
    std::vector<LinkId> links;
    IdVector<EndpointId, Endpoint> endpoints; ///< By switch, which is how traffic patterns number them.
    BySwitch<std::int32_t> hosts;
    BySwitch<std::uint32_t> groups; ///< Of a dragonfly or dragonfly+ with global links. Otherwise it is empty.
    Count reachable = 0;            ///< The endpoints that are not cut off.
    Count linkRate = 1;
    bool intact = true;

    IdRange<SwitchId> switches() const { return hosts.ids(); }
    IdRange<ArcId> arcsOf(SwitchId id) const {
        return {ArcId(firstArc[id.index()]), firstArc[id.index() + 1] - firstArc[id.index()]};
    }
    SwitchId startOf(ArcId id) const { return arcs[arcs[id].back].to; }
    /// The arc of `twin` that leads where `arc` does, for two switches with the same neighbors.
    ArcId likeArcOf(SwitchId twin, ArcId arc) const { return arcsOf(twin)[arcsOf(startOf(arc)).offsetOf(arc)]; }
    bool hasGlobalLinks() const { return !groups.empty(); }
    std::span<const LinkId> linksOf(ArcId id) const {
        return std::span(links).subspan(arcs[id].firstLink, arcs[id].links);
    }
    LinkClass classOf(ArcId id) const { return plan->wiring.links[links[arcs[id].firstLink]].linkClass; }
    double capacityOf(ArcId id) const { return static_cast<double>(arcs[id].links * linkRate); }
    DeviceId deviceOf(SwitchId id) const { return devices[id.index()]; }
    const Device& operator[](SwitchId id) const { return plan->wiring.devices[deviceOf(id)]; }
    const Geometry& geometry() const { return plan->sizing.fabrics[fabric].facts().geometry; }
    Bandwidth hostRate() const { return plan->sizing.ports[fabric].host.speed.bandwidth; }
    /// The steps of one pass over the graph.
    Count size() const { return arcs.size() + hosts.size() + 1; }
};

/// `plan` must outlive it.
Network networkOf(const Plan& plan, FabricId fabric, Count subnet = 0, const Failures& failures = {});

/// The switches of one subnet, or of all of a fabric's.
IdRange<DeviceId> switchesOf(const Plan& plan, FabricId fabric, std::optional<Count> subnet);

/// A node's link, or on an out-of-band fabric a management port's too. Subnet managers send no traffic to speak of.
bool isEndpoint(const Plan& plan, const Link& link);

/// The dimension of a grid that an arc runs along.
Count dimensionOf(const Network& network, ArcId arc);

} // namespace fp
