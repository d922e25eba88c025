#include "core/plan/interim_links.h"

#include "core/plan/link_details.h"
#include "core/plan/names.h"

#include <algorithm>
#include <set>

namespace fp {
namespace {

/// A global port of today's whose link leads to a group that comes later.
struct Stub {
    LinkId link;
    DeviceId device;
    PortNumber port = 0;
    Growth::FinalPeer peer;
};

using Pair = std::pair<Count, Count>;

struct Plane {
    std::map<Count, std::vector<Stub>> stubs; ///< By group.
    std::map<Pair, Count> links;
};

/// Links that share cages are cabled alike, so one that shares them with a lasting link cannot be lent out.
std::set<LinkId> tiedToLastingLinks(const Plan& whole, FabricId fabric, const IdVector<DeviceId, bool>& installed) {
    using Cage = std::pair<DeviceId, Count>;
    const auto cagesOf = [&](LinkId id) {
        const Link& link = whole.wiring.links[id];
        return std::array{Cage(link.a, cageNumber(whole, link, LinkEnd::A)),
                          Cage(link.b, cageNumber(whole, link, LinkEnd::B))};
    };
    std::multimap<Cage, LinkId> waiting;
    std::vector<Cage> reached;
    for (const LinkId id :
         whole.sizing.ports[fabric].spine.front().perCage > 1 ? whole.wiring.linksOf[fabric] : IdRange<LinkId>()) {
        const Link& link = whole.wiring.links[id];
        for (const Cage& cage : cagesOf(id)) {
            installed[link.a] && installed[link.b] ? reached.push_back(cage) : void(waiting.emplace(cage, id));
        }
    }
    std::set<LinkId> tied;
    while (!reached.empty()) {
        const auto [first, end] = waiting.equal_range(reached.back());
        reached.pop_back();
        for (auto at = first; at != end; ++at) {
            if (tied.insert(at->second).second) {
                std::ranges::copy(cagesOf(at->second), std::back_inserter(reached));
            }
        }
    }
    return tied;
}

class Joiner {
public:
    Joiner(const Plan& whole, InterimLinks& interim) : whole_(whole), interim_(interim) {}

    void add(LinkId id, const IdVector<DeviceId, bool>& installed) {
        const Link& link = whole_.wiring.links[id];
        const Device& a = whole_.wiring.devices[link.a];
        const Device& b = whole_.wiring.devices[link.b];
        Plane& plane = planes_[a.index];
        if (installed[link.a] && installed[link.b]) {
            note(plane, std::minmax<Count>(a.group, b.group));
        } else if (installed[link.a]) {
            plane.stubs[a.group].push_back({id, link.a, link.aPort, {deviceName(whole_, link.b), link.bPort}});
        } else if (installed[link.b]) {
            plane.stubs[b.group].push_back({id, link.b, link.bPort, {deviceName(whole_, link.a), link.aPort}});
        }
    }

    void join(FabricId fabric) {
        for (auto& [index, plane] : planes_) {
            while (plane.stubs.size() > 1) {
                const auto fullest =
                    std::ranges::max_element(plane.stubs, {}, [](const auto& entry) { return entry.second.size(); });
                const auto partner = std::ranges::min_element(plane.stubs, {}, [&, &plane = plane](const auto& entry) {
                    const Pair pair = std::minmax(entry.first, fullest->first);
                    return std::tuple(entry.first == fullest->first, plane.links[pair], -std::ssize(entry.second),
                                      overall_[pair]);
                });
                const Pair pair = std::minmax(fullest->first, partner->first);
                const Stub a = take(plane, pair.first);
                const Stub b = take(plane, pair.second);
                note(plane, pair);
                const Link link{.a = a.device,
                                .b = b.device,
                                .aPort = a.port,
                                .bPort = b.port,
                                .linkClass = LinkClass::Global,
                                .fabric = fabric,
                                .speed = whole_.wiring.links[a.link].speed};
                interim_.joined[a.link] = {.link = link, .move = {.a = a.peer, .b = b.peer}};
                interim_.dropped[b.link] = true;
            }
        }
    }

private:
    void note(Plane& plane, Pair pair) {
        ++plane.links[pair];
        ++overall_[pair];
    }

    static Stub take(Plane& plane, Count group) {
        std::vector<Stub>& stubs = plane.stubs[group];
        Stub stub = std::move(stubs.back());
        stubs.pop_back();
        if (stubs.empty()) {
            plane.stubs.erase(group);
        }
        return stub;
    }

    const Plan& whole_;
    InterimLinks& interim_;
    std::map<Count, Plane> planes_;
    std::map<Pair, Count> overall_;
};

} // namespace

InterimLinks interimLinksOf(const Plan& whole, const IdVector<DeviceId, bool>& installed) {
    InterimLinks interim{.dropped = IdVector<LinkId, bool>(whole.wiring.links.size())};
    for (const FabricId fabric : whole.sizing.fabrics.ids()) {
        if (!whole.sizing.fabrics[fabric].facts().rewiresAsItGrows) {
            continue;
        }
        const std::set<LinkId> tied = tiedToLastingLinks(whole, fabric, installed);
        std::map<Count, Joiner> subnets;
        for (const LinkId id : whole.wiring.linksOf[fabric]) {
            if (const Link& link = whole.wiring.links[id]; link.linkClass == LinkClass::Global && !tied.contains(id)) {
                subnets.try_emplace(whole.wiring.devices[link.a].subnet, whole, interim)
                    .first->second.add(id, installed);
            }
        }
        for (auto& [subnet, joiner] : subnets) {
            joiner.join(fabric);
        }
    }
    return interim;
}

} // namespace fp
