#include "core/cabling/cabling.h"

#include "core/cabling/cabling_findings.h"
#include "core/cabling/cable_bom_builder.h"
#include "core/routing/route.h"

#include <algorithm>
#include <numeric>

namespace fp {
namespace {

using Problem = std::optional<Finding>;

/// The kit for links between switches, or for those to hosts.
Kit kitOf(const Catalog& catalog, const FabricPorts& ports, bool toHosts) {
    if (ports.vendor) {
        return vendorKit(catalog, toHosts ? ports.host.speed.id : ports.speed.id);
    }
    return toHosts ? genericSplitKit(catalog.base(), ports, ports.host, ports.hostLinks.legs)
                   : genericKit(catalog.base(), ports);
}

/// Groups links into harnesses, by the cages that they share.
class CageGraph {
public:
    CageGraph(const Wiring& wiring, IdRange<LinkId> links, const FabricPorts& ports)
        : links_(links), ends_(2 * links.size()), next_(links.size()) {
        std::vector<std::int32_t> firstCage(wiring.devices.size() + 1);
        for (const LinkId id : links) {
            const Link& link = wiring.links[id];
            for (const auto& [end, device, port] :
                 {std::tuple(LinkEnd::A, link.a, link.aPort), std::tuple(LinkEnd::B, link.b, link.bPort)}) {
                const auto cage = static_cast<std::int32_t>(ports.socketAt(wiring, link, end).cageOf(port));
                ends_[indexOf(id, end)] = cage - 1;
                firstCage[device.index() + 1] = std::max(firstCage[device.index() + 1], cage);
            }
        }
        std::partial_sum(firstCage.begin(), firstCage.end(), firstCage.begin());
        roots_.resize(firstCage.back());
        std::iota(roots_.begin(), roots_.end(), 0);
        for (const LinkId id : links) {
            const std::int32_t a = ends_[indexOf(id, LinkEnd::A)] += firstCage[wiring.links[id].a.index()];
            const std::int32_t b = ends_[indexOf(id, LinkEnd::B)] += firstCage[wiring.links[id].b.index()];
            roots_[rootOf(a)] = rootOf(b);
        }
        firsts_.resize(roots_.size());
        for (Count offset = links.size(); offset-- > 0;) {
            next_[offset] = std::exchange(firsts_[rootOf(cageAt(links[offset], LinkEnd::A))], links[offset]);
        }
    }

    Count cages() const { return std::ssize(roots_); }
    std::int32_t cageAt(LinkId link, LinkEnd end) const { return ends_[indexOf(link, end)]; }
    bool startsHarness(LinkId link) { return firsts_[rootOf(cageAt(link, LinkEnd::A))] == link; }
    /// Not valid after a harness's last link.
    LinkId after(LinkId link) const { return next_[links_.offsetOf(link)]; }

private:
    Count indexOf(LinkId link, LinkEnd end) const { return (2 * links_.offsetOf(link)) + (end == LinkEnd::B ? 1 : 0); }

    std::int32_t rootOf(std::int32_t cage) {
        while (roots_[cage] != cage) {
            cage = roots_[cage] = roots_[roots_[cage]];
        }
        return cage;
    }

    IdRange<LinkId> links_;
    std::vector<std::int32_t> ends_;
    std::vector<std::int32_t> roots_;
    std::vector<LinkId> firsts_;
    std::vector<LinkId> next_;
};

class FabricCabler {
public:
    FabricCabler(const CablingRequest& request, FabricId id, Cabling& cabling)
        : request_(request), fabric_(request.design.fabrics[id]), ports_(request.ports[id]),
          links_(request.wiring.linksOf[id]), cabling_(cabling), ledger_(request, id, cabling),
          between_(kitOf(request.catalog, ports_, false), ports_.structured, request.layout, request.design.floor) {
        if (ports_.hostLinks.slowdown > 1) {
            toHosts_.emplace(kitOf(request.catalog, ports_, true), ports_.structured, request.layout,
                             request.design.floor);
        }
    }

    Problem run() {
        constexpr Count finestStep = 100;
        Count step = 0;
        for (const MediumOffer& offer : ports_.speed.media) {
            for (const Length sold : offer.lengths) {
                step = std::gcd(step, sold.steps());
            }
        }
        const bool plain = !ports_.vendor && !toHosts_ && !ports_.structured.any() && !ports_.circuitSwitch &&
                           request_.installed == nullptr;
        return plain && step >= finestStep ? cableAlone(step) : cableHarnesses();
    }

private:
    CageUse cageUse(const Link& link, LinkEnd end) const {
        const Socket& socket = ports_.socketAt(request_.wiring, link, end);
        const bool upper = end == LinkEnd::B;
        return {&socket, upper ? link.b : link.a, socket.perCage * (upper && link.leg > 0 ? ports_.hostLinks.legs : 1),
                upper};
    }

    Strand strandOf(LinkId id, Count a, Count b) const {
        const Link& link = request_.wiring.links[id];
        const Floor& floor = request_.design.floor;
        const Route route = routeBetween(request_.layout, floor, link.a, link.b);
        const Count place = harness_.cages[b].socket->placeInCage(link.bPort);
        Strand strand{id,
                      a,
                      b,
                      link.leg > 0 ? (place * ports_.hostLinks.legs) + link.leg - 1 : place,
                      fabric_.wishFor(link.linkClass),
                      route.length(floor.slack)};
        if (const DeviceId circuit = request_.wiring.circuitOf(id); circuit.valid()) {
            const auto to = [&](DeviceId end) {
                return routeBetween(request_.layout, floor, end, circuit).length(floor.slack);
            };
            strand.channel = {to(link.a), Length(), to(link.b), &*ports_.circuitSwitch};
            strand.routed = strand.channel->aCord + strand.channel->bCord;
        } else if (ports_.structured.classes[link.linkClass] && route.viaTray()) {
            strand.channel = {cordRoute(request_.layout, link.a).length(floor.slack), strand.routed,
                              cordRoute(request_.layout, link.b).length(floor.slack)};
            strand.routed += strand.channel->aCord + strand.channel->bCord;
        }
        return strand;
    }

    Problem cableHarnesses() {
        CageGraph graph(request_.wiring, links_, ports_);
        std::vector<std::int32_t> placeOf(graph.cages(), -1);
        const auto cageOf = [&](LinkId id, LinkEnd end) -> Count {
            std::int32_t& place = placeOf[graph.cageAt(id, end)];
            if (place < 0) {
                place = static_cast<std::int32_t>(harness_.cages.size());
                harness_.cages.push_back(cageUse(request_.wiring.links[id], end));
            }
            harness_.cages[place].upper = harness_.cages[place].upper || end == LinkEnd::B;
            return place;
        };
        for (const LinkId first : links_) {
            if (!graph.startsHarness(first)) {
                continue;
            }
            harness_.cages.clear();
            harness_.strands.clear();
            for (LinkId id = first; id.valid(); id = graph.after(id)) {
                const Count a = cageOf(id, LinkEnd::A);
                harness_.strands.push_back(strandOf(id, a, cageOf(id, LinkEnd::B)));
            }
            Fitter& fitter = toHosts_ && facesHosts(request_.wiring.links[first].linkClass) ? *toHosts_ : between_;
            const Fitting* fitting = fitter.fit(harness_);
            if (fitting == nullptr) {
                return unfittable(request_, fitter, harness_);
            }
            ledger_.enter(harness_, *fitting);
        }
        ledger_.close();
        return {};
    }

    /// Where every link is a harness of its own between like cages, only its class and its length matter. Every
    /// length sold is a multiple of `step`, so a million links fall into a few hundred choices.
    Problem cableAlone(Count step) {
        const Layout& layout = request_.layout;
        const Floor& floor = request_.design.floor;
        const CableKindId firstKind = cabling_.kinds.nextId();
        ByClass<std::vector<Choice>> known;
        // Over the tray only the racks matter, and links in sequence mostly join the same two. Within a rack only the
        // units do, and one rack is mostly filled as the last.
        Recalled overTray;
        std::array<Recalled, 128> withinRack;
        for (const LinkId id : links_) {
            const Link& link = request_.wiring.links[id];
            const auto [aRack, aBottom] = layout.seats[link.a];
            const auto [bRack, bBottom] = layout.seats[link.b];
            const bool within = aRack == bRack;
            const Count way = within ? wayOf(aBottom.steps(), (bBottom.steps() << 8) + layout.racks[aRack].type.index(),
                                             link.linkClass)
                                     : wayOf(aRack.index(), bRack.index(), link.linkClass);
            Recalled& last = within ? withinRack[aBottom.steps() % withinRack.size()] : overTray;
            if (last.way != way) {
                const Route route = routeBetween(layout, floor, link.a, link.b);
                const Length routed = route.length(floor.slack);
                std::vector<Choice>& choices = known[link.linkClass];
                const Count steps = ceilDiv(routed.steps(), step);
                if ((steps >= std::ssize(choices) || !choices[steps].kind.valid()) && !choose(id, choices, steps)) {
                    return unfittable(request_, between_, harness_);
                }
                last = {route.kind == Route::Kind::SideBySide ? -1 : way, static_cast<std::int32_t>(routed.steps()),
                        choices[steps]};
            }
            const Choice choice = last.choice;
            cabling_.runs[id] = {last.millimetres, choice.kind};
            ++cabling_.kinds[choice.kind].links[link.linkClass];
            cabling_.switchOptics[bRack] += choice.perEnd;
            if (link.linkClass != LinkClass::Host && isSwitch(request_.wiring.devices[link.a].role)) {
                cabling_.switchOptics[aRack] += choice.perEnd;
            }
        }
        for (const CableKindId kind : cabling_.kinds.idsFrom(firstKind)) {
            const Count links = cabling_.kinds[kind].links.sum();
            ledger_.enterAlone(kind, links);
            cabling_.optics += ports_.speed.offer(cabling_.kinds[kind].medium)->powerPerEnd * 2 * links;
        }
        return {};
    }

    struct Choice {
        CableKindId kind;
        Power perEnd;
    };

    struct Recalled {
        Count way = -1;
        std::int32_t millimetres = 0;
        Choice choice;
    };

    static Count wayOf(Count from, Count to, LinkClass linkClass) {
        return (from << 36) + (to << 8) + static_cast<Count>(linkClass);
    }

    bool choose(LinkId id, std::vector<Choice>& choices, Count steps) {
        const Link& link = request_.wiring.links[id];
        harness_.cages = {cageUse(link, LinkEnd::A), cageUse(link, LinkEnd::B)};
        harness_.strands = {strandOf(id, 0, 1)};
        const Fitting* fitting = between_.fit(harness_);
        if (fitting != nullptr) {
            choices.resize(std::max(std::ssize(choices), steps + 1));
            choices[steps] = {ledger_.kindAlone(*fitting), ports_.speed.offer(fitting->medium)->powerPerEnd};
        }
        return fitting != nullptr;
    }

    const CablingRequest& request_;
    const Fabric& fabric_;
    const FabricPorts& ports_;
    IdRange<LinkId> links_;
    Cabling& cabling_;
    Ledger ledger_;
    Fitter between_;
    std::optional<Fitter> toHosts_;
    Harness harness_;
};

} // namespace

const CablingPart* Cabling::pieceOf(LinkId link, Piece piece) const {
    const CablingPartId part = kindOf(link).pieces[piece].part;
    return part.valid() ? &parts[part] : nullptr;
}

Count Cabling::cables() const {
    Count total = 0;
    for (const CablingPart& part : parts) {
        total += part.length ? part.quantity : 0;
    }
    return total;
}

Outcome<Cabling> chooseCables(const CablingRequest& request) {
    Cabling cabling{.runs = IdVector<LinkId, Run>(request.wiring.links.size()),
                    .switchOptics = IdVector<RackId, Power>(request.layout.racks.size())};
    for (const FabricId fabric : request.design.fabrics.ids()) {
        if (Problem problem = FabricCabler(request, fabric, cabling).run()) {
            return *problem;
        }
        for (const LinkClass linkClass : ByClass<Count>::keys()) {
            if (auto finding = fallbackOf(request, cabling, fabric, linkClass)) {
                cabling.findings.push_back(std::move(*finding));
            }
        }
    }
    return cabling;
}

} // namespace fp
