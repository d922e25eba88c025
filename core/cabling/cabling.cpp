#include "core/cabling/cabling.h"

#include "core/cabling/cable_bom_builder.h"
#include "core/cabling/cabling_findings.h"

#include <algorithm>
#include <numeric>

namespace fp {
namespace {

using Problem = std::optional<Finding>;

/// The kit for links between switches, or for those to hosts.
CableOptions cableOptionsOf(const Catalog& catalog, const FabricPorts& ports, bool toHosts) {
    if (ports.vendor) {
        return vendorCableOptions(catalog, toHosts ? ports.host.speed.id : ports.speed.id);
    }
    return toHosts ? genericBreakoutOptions(catalog.defaults(), ports, ports.host, ports.hostLinks.legs)
                   : genericCableOptions(catalog.defaults(), ports);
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
                const auto cage = static_cast<std::int32_t>(ports.portBankAt(wiring, link, end).cageOf(port));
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
    bool startsCageGroup(LinkId link) { return firsts_[rootOf(cageAt(link, LinkEnd::A))] == link; }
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
          links_(request.wiring.linksOf[id]), cabling_(cabling), bomBuilder_(request, id, cabling),
          between_(cableOptionsOf(request.catalog, ports_, false), ports_.structured, request.layout,
                   request.design.floor) {
        if (ports_.hostLinks.slowdown > 1) {
            toHosts_.emplace(cableOptionsOf(request.catalog, ports_, true), ports_.structured, request.layout,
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
        return plain && step >= finestStep ? cableAlone(step) : cableCageGroups();
    }

private:
    CageUse cageUse(const Link& link, LinkEnd end) const {
        const PortBank& portBank = ports_.portBankAt(request_.wiring, link, end);
        const bool upper = end == LinkEnd::B;
        return {&portBank, upper ? link.b : link.a,
                portBank.perCage * (upper && link.leg > 0 ? ports_.hostLinks.legs : 1), upper};
    }

    LinkRun linkRunOf(LinkId id, Count a, Count b) const {
        const Link& link = request_.wiring.links[id];
        const Count placeInCage = cageGroup_.cages[b].portBank->placeInCage(link.bPort);
        const RoutingRequest routing{.floor = request_.design.floor,
                                     .ports = request_.ports,
                                     .wiring = request_.wiring,
                                     .layout = request_.layout};
        return {.link = id,
                .a = a,
                .b = b,
                .place = link.leg > 0 ? (placeInCage * ports_.hostLinks.legs) + link.leg - 1 : placeInCage,
                .preference = fabric_.preferenceFor(link.linkClass),
                .routed = request_.routedLengths[id],
                .channel = patchedPathOf(routing, id)};
    }

    Problem cableCageGroups() {
        CageGraph graph(request_.wiring, links_, ports_);
        std::vector<std::int32_t> placeOf(graph.cages(), -1);
        const auto cageOf = [&](LinkId id, LinkEnd end) -> Count {
            std::int32_t& place = placeOf[graph.cageAt(id, end)];
            if (place < 0) {
                place = static_cast<std::int32_t>(cageGroup_.cages.size());
                cageGroup_.cages.push_back(cageUse(request_.wiring.links[id], end));
            }
            cageGroup_.cages[place].upper = cageGroup_.cages[place].upper || end == LinkEnd::B;
            return place;
        };
        for (const LinkId first : links_) {
            if (!graph.startsCageGroup(first)) {
                continue;
            }
            cageGroup_.cages.clear();
            cageGroup_.linkRuns.clear();
            for (LinkId id = first; id.valid(); id = graph.after(id)) {
                const Count a = cageOf(id, LinkEnd::A);
                cageGroup_.linkRuns.push_back(linkRunOf(id, a, cageOf(id, LinkEnd::B)));
            }
            CableSelector& selector =
                toHosts_ && facesHosts(request_.wiring.links[first].linkClass) ? *toHosts_ : between_;
            const CableAssembly* assembly = selector.fit(cageGroup_);
            if (assembly == nullptr) {
                return noCableFits(request_, selector, cageGroup_);
            }
            bomBuilder_.enter(cageGroup_, *assembly);
        }
        bomBuilder_.close();
        return {};
    }

    /// Where every link is a harness of its own between like cages, only its class and its length matter. Every
    /// length sold is a multiple of `step`, so a million links fall into a few hundred choices.
    Problem cableAlone(Count step) {
        const Layout& layout = request_.layout;
        const CableKindId firstKind = cabling_.kinds.nextId();
        ByClass<std::vector<Choice>> known;
        for (const LinkId id : links_) {
            const Link& link = request_.wiring.links[id];
            std::vector<Choice>& choices = known[link.linkClass];
            const Count steps = ceilDiv(request_.routedLengths[id].steps(), step);
            const bool isKnown = steps < std::ssize(choices) && choices[steps].kind.valid();
            if (!isKnown && !choose(id, choices, steps)) {
                return noCableFits(request_, between_, cageGroup_);
            }
            const Choice choice = choices[steps];
            cabling_.linkKinds[id] = choice.kind;
            ++cabling_.kinds[choice.kind].links[link.linkClass];
            cabling_.switchOptics[layout.positions[link.b].rack] += choice.perEnd;
            if (link.linkClass != LinkClass::Host && isSwitch(request_.wiring.devices[link.a].role)) {
                cabling_.switchOptics[layout.positions[link.a].rack] += choice.perEnd;
            }
        }
        for (const CableKindId kind : cabling_.kinds.idsFrom(firstKind)) {
            const Count links = cabling_.kinds[kind].links.sum();
            bomBuilder_.enterAlone(kind, links);
            cabling_.optics += ports_.speed.offer(cabling_.kinds[kind].medium)->powerPerEnd * 2 * links;
        }
        return {};
    }

    struct Choice {
        CableKindId kind;
        Power perEnd;
    };

    bool choose(LinkId id, std::vector<Choice>& choices, Count steps) {
        const Link& link = request_.wiring.links[id];
        cageGroup_.cages = {cageUse(link, LinkEnd::A), cageUse(link, LinkEnd::B)};
        cageGroup_.linkRuns = {linkRunOf(id, 0, 1)};
        const CableAssembly* assembly = between_.fit(cageGroup_);
        if (assembly != nullptr) {
            choices.resize(std::max(std::ssize(choices), steps + 1));
            choices[steps] = {bomBuilder_.kindAlone(*assembly), ports_.speed.offer(assembly->medium)->powerPerEnd};
        }
        return assembly != nullptr;
    }

    const CablingRequest& request_;
    const Fabric& fabric_;
    const FabricPorts& ports_;
    IdRange<LinkId> links_;
    Cabling& cabling_;
    CableBomBuilder bomBuilder_;
    CableSelector between_;
    std::optional<CableSelector> toHosts_;
    CageGroup cageGroup_;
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
    Cabling cabling{.linkKinds = IdVector<LinkId, CableKindId>(request.wiring.links.size()),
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
