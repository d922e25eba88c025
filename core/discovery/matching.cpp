#include "core/discovery/matching.h"

#include "core/discovery/line_cursor.h"
#include "core/plan/names.h"

#include <algorithm>
#include <unordered_map>

namespace fp {
namespace {

/// A managed switch describes itself as "MF0;name:model/U1", and a chip of a director as "MF0;name:model/L01/U1".
std::string switchNameIn(const std::string& description) {
    const std::size_t start = description.find(';');
    const std::size_t colon = description.rfind(':');
    if (start == std::string::npos || colon == std::string::npos || colon < start) {
        return description;
    }
    const std::size_t first = description.find('/', colon);
    const std::size_t last = description.rfind('/');
    return description.substr(start + 1, colon - start - 1) +
           (first < last ? description.substr(first, last - first) : "");
}

struct Adapter {
    std::string kind;         ///< "HCA-" or "mlx5_".
    std::uint16_t number = 0; ///< What follows that.
    Count port = 0;
    IbNodeId id;

    std::pair<Count, Count> key() const { return {number, port}; }
};

/// The adapters of a host, in the order of its planned ports.
using Numbering = std::vector<std::pair<Count, Count>>;

class Matcher {
public:
    Matcher(const Plan& plan, const PlannedSubnet& planned, const Subnet& found, const NameMap& map)
        : plan_(plan), planned_(planned), found_(found), map_(map), matches_(found.nodes.size()) {
        for (const IbNodeId id : planned.nodes.ids()) {
            const IbNode& node = planned.nodes[id];
            (node.isSwitch ? switches_[upperCase(node.description)]
                           : hosts_[upperCase(deviceName(plan, planned.origins[id].device))])
                .push_back(id);
        }
    }

    IdVector<IbNodeId, IbNodeId> match() {
        std::map<const Ids*, std::vector<Adapter>> claims;
        for (const IbNodeId id : found_.nodes.ids()) {
            const IbNode& node = found_.nodes[id];
            Adapter adapter{.port = node.isSwitch ? 0 : node.ports, .id = id};
            if (const Ids* wanted = node.isSwitch       ? switchFor(node)
                                    : node.aggregates() ? nullptr
                                                        : hostFor(node, adapter)) {
                claims[wanted].push_back(adapter);
            }
        }
        for (auto& [wanted, claimants] : claims) {
            std::ranges::sort(claimants, {}, &Adapter::key);
            if (claimants.size() == wanted->size()) {
                ++numberings_[{groupOf(*wanted), claimants.front().kind}][numberingOf(claimants)];
            }
        }
        for (const auto& [wanted, claimants] : claims) {
            settle(*wanted, claimants);
        }
        return std::move(matches_);
    }

private:
    using Ids = std::vector<IbNodeId>;
    using ByName = std::unordered_map<std::string, Ids>;

    static const Ids* lookUp(const ByName& all, const std::string& name) {
        const auto found = all.find(upperCase(name));
        return found == all.end() ? nullptr : &found->second;
    }

    std::string mapped(const std::string& name) const {
        const auto found = map_.byName.find(upperCase(name));
        return found == map_.byName.end() ? name : found->second;
    }

    std::string nameOf(const IbNode& node) const {
        const auto found = map_.byGuid.find(node.guid);
        return found == map_.byGuid.end() ? mapped(node.description) : found->second;
    }

    const Ids* switchFor(const IbNode& node) const {
        const std::string name = nameOf(node);
        const Ids* exact = lookUp(switches_, name);
        return exact != nullptr ? exact : lookUp(switches_, mapped(switchNameIn(name)));
    }

    /// An adapter describes itself as its host's name, which may have a domain, and then its own.
    const Ids* hostFor(const IbNode& node, Adapter& adapter) const {
        const std::string name = nameOf(node);
        const Ids* whole = lookUp(hosts_, name);
        const std::string& numbered = whole != nullptr ? node.description : name;
        adapter.number = LineCursor(std::string_view(numbered).substr(numbered.find_last_not_of("0123456789") + 1))
                             .number()
                             .value_or(0);
        const std::size_t start = numbered.rfind(' ') + 1;
        adapter.kind = start == 0 ? "" : numbered.substr(start, numbered.find_last_not_of("0123456789") + 1 - start);
        const std::string host = name.substr(0, name.rfind(' '));
        for (const Ids* found :
             {whole, lookUp(hosts_, mapped(host)), lookUp(hosts_, mapped(host.substr(0, host.find('.'))))}) {
            if (found != nullptr) {
                return found;
            }
        }
        return nullptr;
    }

    GroupId groupOf(const Ids& wanted) const {
        return plan_.wiring.devices[planned_.origins[wanted.front()].device].nodeGroup;
    }

    static Numbering numberingOf(const std::vector<Adapter>& claimants) {
        Numbering numbering;
        std::ranges::transform(claimants, std::back_inserter(numbering), &Adapter::key);
        return numbering;
    }

    /// What most hosts of the group have, of those that have all their adapters.
    const Numbering* usualNumbering(GroupId group, const std::string& kind) const {
        const auto all = numberings_.find({group, kind});
        if (!group.valid() || all == numberings_.end()) {
            return nullptr;
        }
        Count hosts = 0;
        for (const auto& [numbering, count] : all->second) {
            hosts += count;
        }
        const auto most =
            std::ranges::find_if(all->second, [&](const auto& entry) { return 2 * entry.second > hosts; });
        return most == all->second.end() ? nullptr : &most->first;
    }

    bool hasPortsElsewhere(GroupId group, Count here) const {
        Count ports = 0;
        for (const FabricId fabric : plan_.sizing.fabrics.ids()) {
            const bool infiniBand = plan_.sizing.ports[fabric].speed.protocol == Protocol::InfiniBand;
            ports += infiniBand ? plan_.design().groups[group].portsOn(plan_.design().fabrics[fabric]) : 0;
        }
        return ports > here;
    }

    /// A host's adapters are its ports in order. Where some are missing, or one could be meant for another subnet, the
    /// other hosts of its group tell which is which.
    void settle(Ids wanted, const std::vector<Adapter>& claimants) {
        std::ranges::sort(wanted, {}, [&](IbNodeId id) { return planned_.origins[id].hostPort; });
        if (std::ranges::adjacent_find(claimants, {}, &Adapter::key) != claimants.end()) {
            return;
        }
        const bool whole = claimants.size() == wanted.size();
        const Numbering own = numberingOf(claimants);
        const Numbering* usual = usualNumbering(groupOf(wanted), claimants.front().kind);
        if (whole && (usual == nullptr || !hasPortsElsewhere(groupOf(wanted), std::ssize(wanted)))) {
            usual = &own;
        }
        for (const Adapter& adapter : claimants) {
            const Count rank = usual == nullptr ? 0 : std::ranges::find(*usual, adapter.key()) - usual->begin();
            matches_[adapter.id] = usual == nullptr            ? inPlace(wanted, adapter.id)
                                   : rank < std::ssize(wanted) ? wanted[rank]
                                                               : IbNodeId();
        }
    }

    /// The port of its host that is planned where an adapter is plugged in, if there is one.
    IbNodeId inPlace(const Ids& wanted, IbNodeId adapter) {
        if (plannedAt_.empty()) {
            for (const IbLink& link : planned_.links) {
                plannedAt_.emplace(link.a.node, link.b);
            }
            for (const IbLink& link : found_.links) {
                foundAt_.emplace(link.a.node, link.b);
            }
        }
        const auto at = foundAt_.find(adapter);
        const Ids* leaf = at == foundAt_.end() ? nullptr : switchFor(found_.nodes[at->second.node]);
        const auto same = std::ranges::find_if(wanted, [&](IbNodeId id) {
            return leaf != nullptr && plannedAt_[id] == IbPort{leaf->front(), at->second.number};
        });
        return same == wanted.end() ? IbNodeId() : *same;
    }

    const Plan& plan_;
    const PlannedSubnet& planned_;
    const Subnet& found_;
    const NameMap& map_;
    ByName switches_;
    ByName hosts_;
    std::map<std::pair<GroupId, std::string>, std::map<Numbering, Count>> numberings_;
    std::map<IbNodeId, IbPort> plannedAt_;
    std::map<IbNodeId, IbPort> foundAt_;
    IdVector<IbNodeId, IbNodeId> matches_;
};

} // namespace

Subnet withSinglePorts(Subnet found) {
    IdVector<IbNodeId, bool> taken(found.nodes.size());
    for (IbLink& link : found.links) {
        for (IbPort* end : {&link.a, &link.b}) {
            if (IbNode node = found.nodes[end->node]; !node.isSwitch) {
                // Its last port, which is now its only one, orders it among its host's.
                node.ports = end->number;
                const IbNodeId own = taken[end->node] ? found.nodes.add({}) : end->node;
                taken[end->node] = true;
                found.nodes[own] = std::move(node);
                *end = {own, 1};
            }
        }
    }
    return found;
}

IdVector<IbNodeId, IbNodeId> matchNodes(const Plan& plan, const PlannedSubnet& planned, const Subnet& found,
                                        const NameMap& map) {
    return Matcher(plan, planned, found, map).match();
}

} // namespace fp
