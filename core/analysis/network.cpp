#include "core/analysis/network.h"

#include "core/plan/names.h"

#include <algorithm>
#include <numeric>

namespace fp {
namespace {

class NetworkBuilder {
public:
    NetworkBuilder(Network& network, const Failures& failures)
        : network_(network), wiring_(network.plan->wiring), dead_(network.devices.size()),
          cut_(failures.links.empty() ? 0 : wiring_.links.size()), part_(network.devices.size()) {
        const bool planeDown =
            !dead_.empty() && std::ranges::count(failures.planes, planeOf(*network.plan, network[SwitchId(0)]) - 1) > 0;
        std::ranges::fill(dead_, planeDown);
        for (const DeviceId id : failures.switches) {
            if (network.devices.contains(id)) {
                dead_[switchAt(id)] = 1;
            }
        }
        for (const LinkId id : failures.links) {
            cut_[id] = true;
        }
    }

    void run() {
        keepLargestPart();
        addEndpoints();
        addArcs();
        addGroups();
    }

private:
    SwitchId switchAt(DeviceId id) const { return SwitchId(network_.devices.offsetOf(id)); }

    template <class Visit>
    void forEachLink(const Visit& visit) const {
        for (const LinkId id : wiring_.linksOf[network_.fabric]) {
            if (const Link& link = wiring_.links[id]; network_.devices.contains(link.b)) {
                const bool works = (cut_.empty() || !cut_[id]) && dead_[switchAt(link.b)] == 0 &&
                                   (facesHosts(link.linkClass) || dead_[switchAt(link.a)] == 0);
                visit(id, link, works);
            }
        }
    }

    SwitchId partOf(SwitchId id) {
        while (part_[id] != id) {
            id = part_[id] = part_[part_[id]];
        }
        return id;
    }

    void keepLargestPart() {
        for (const SwitchId id : part_.ids()) {
            part_[id] = id;
        }
        forEachLink([&](LinkId, const Link& link, bool works) {
            network_.intact = network_.intact && works;
            if (works && !facesHosts(link.linkClass)) {
                const SwitchId one = partOf(switchAt(link.a));
                part_[partOf(switchAt(link.b))] = one;
            }
        });
        BySwitch<Count> held(part_.size());
        forEachLink([&](LinkId, const Link& link, bool works) {
            held[partOf(switchAt(link.b))] += works && isEndpoint(*network_.plan, link) ? 1 : 0;
        });
        const SwitchId largest(std::ranges::max_element(held) - held.begin());
        for (const SwitchId id : part_.ids()) {
            dead_[id] = dead_[id] != 0 || partOf(id) != largest ? 1 : 0;
        }
    }

    void addEndpoints() {
        std::vector<std::int32_t> next(dead_.size() + 1);
        forEachLink([&](LinkId, const Link& link, bool) {
            next[switchAt(link.b).index() + 1] += isEndpoint(*network_.plan, link) ? 1 : 0;
        });
        std::partial_sum(next.begin(), next.end(), next.begin());
        network_.endpoints = IdVector<EndpointId, Endpoint>(next.back());
        network_.hosts = BySwitch<std::int32_t>(dead_.size());
        forEachLink([&](LinkId id, const Link& link, bool works) {
            if (const SwitchId at = switchAt(link.b); isEndpoint(*network_.plan, link)) {
                network_.endpoints[EndpointId(next[at.index()]++)] = {works ? at : SwitchId(), id};
                network_.hosts[at] += works ? 1 : 0;
                network_.reachable += works ? 1 : 0;
            }
        });
    }

    void addArcs() {
        std::vector<std::int32_t> first(dead_.size() + 1);
        const auto forEachEnd = [&](const auto& visit) {
            forEachLink([&](LinkId id, const Link& link, bool works) {
                if (works && !facesHosts(link.linkClass)) {
                    visit(switchAt(link.a), switchAt(link.b), id);
                    visit(switchAt(link.b), switchAt(link.a), id);
                }
            });
        };
        forEachEnd([&](SwitchId from, SwitchId, LinkId) { ++first[from.index() + 1]; });
        std::partial_sum(first.begin(), first.end(), first.begin());
        std::vector<std::int32_t> next = first;
        std::vector<std::pair<SwitchId, LinkId>> ends(first.back());
        forEachEnd([&](SwitchId from, SwitchId to, LinkId id) { ends[next[from.index()]++] = {to, id}; });
        network_.links.reserve(ends.size());
        for (const SwitchId from : dead_.ids()) {
            std::sort(ends.begin() + first[from.index()], ends.begin() + first[from.index() + 1]);
            for (std::int32_t at = first[from.index()]; at < first[from.index() + 1]; ++at) {
                if (at == first[from.index()] || ends[at].first != ends[at - 1].first) {
                    network_.arcs.add({.to = ends[at].first, .firstLink = at});
                }
                ++network_.arcs[ArcId(network_.arcs.size() - 1)].links;
                network_.links.push_back(ends[at].second);
            }
            network_.firstArc.push_back(static_cast<std::int32_t>(network_.arcs.size()));
        }
        // Arcs reach each switch in the order of their starts, which is the order of its own.
        next = network_.firstArc;
        for (Arc& arc : network_.arcs) {
            arc.back = ArcId(next[arc.to.index()]++);
        }
    }

    void addGroups() {
        const auto* grouped = std::get_if<Grouped>(&network_.geometry());
        if (grouped == nullptr || grouped->groups == 1) {
            return;
        }
        for (const SwitchId id : network_.switches()) {
            network_.groups.add(network_[id].group);
        }
    }

    Network& network_;
    const Wiring& wiring_;
    BySwitch<std::uint8_t> dead_;
    IdVector<LinkId, bool> cut_;
    BySwitch<SwitchId> part_;
};

} // namespace

Network networkOf(const Plan& plan, FabricId fabric, Count subnet, const Failures& failures) {
    Network network{.plan = &plan,
                    .fabric = fabric,
                    .subnet = subnet,
                    .devices = switchesOf(plan, fabric, subnet),
                    .linkRate = plan.sizing.ports[fabric].hostLinks.slowdown};
    NetworkBuilder(network, failures).run();
    return network;
}

IdRange<DeviceId> switchesOf(const Plan& plan, FabricId fabric, std::optional<Count> subnet) {
    IdRange<DeviceId> switches;
    for (const DeviceId id : plan.wiring.devices.idsFrom(DeviceId(plan.design().nodes()))) {
        const Device& device = plan.wiring.devices[id];
        if (device.fabric == fabric && isSwitch(device.role) && subnet.value_or(device.subnet) == device.subnet) {
            switches = {switches.size() == 0 ? id : switches[0], switches.size() + 1};
        }
    }
    return switches;
}

bool isEndpoint(const Plan& plan, const Link& link) {
    return link.linkClass == LinkClass::Host ||
           (link.linkClass == LinkClass::Management && plan.design().fabrics[link.fabric].outOfBand);
}

Count dimensionOf(const Network& network, ArcId arc) {
    Count from = network[network.startOf(arc)].index;
    Count to = network[network.arcs[arc].to].index;
    Count dimension = 0;
    for (const Count extent : std::get<Grid>(network.geometry()).extents) {
        if (from % extent != to % extent) {
            break;
        }
        from /= extent;
        to /= extent;
        ++dimension;
    }
    return dimension;
}

} // namespace fp
