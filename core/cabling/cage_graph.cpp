#include "core/cabling/cage_graph.h"

#include <algorithm>
#include <numeric>

namespace fp {
namespace {

/// A union-find structure over the cages, with path halving.
class CageSets {
public:
    explicit CageSets(Count cages) : parents_(cages) { std::iota(parents_.begin(), parents_.end(), 0); }

    std::int32_t rootOf(std::int32_t cage) {
        while (parents_[cage] != cage) {
            parents_[cage] = parents_[parents_[cage]];
            cage = parents_[cage];
        }
        return cage;
    }

    void unite(std::int32_t one, std::int32_t other) {
        const std::int32_t root = rootOf(other);
        parents_[rootOf(one)] = root;
    }

private:
    std::vector<std::int32_t> parents_;
};

} // namespace

CageGraph::CageGraph(const Wiring& wiring, IdRange<LinkId> links, const FabricPorts& ports)
    : links_(links), cageOfEnd_(2 * links.size()), startsGroup_(links.size(), true), nextInGroup_(links.size()) {
    numberCages(wiring, ports);
    groupLinks();
}

void CageGraph::numberCages(const Wiring& wiring, const FabricPorts& ports) {
    // At first, entry d + 1 holds the number of cages of device d. The prefix sum turns entry d into its first cage.
    std::vector<std::int32_t> firstCage(wiring.devices.size() + 1);
    for (const LinkId id : links_) {
        const Link& link = wiring.links[id];
        const auto noteCage = [&](LinkEnd end, DeviceId device, PortNumber port) {
            const auto cageOnDevice = static_cast<std::int32_t>(ports.portBankAt(wiring, link, end).cageOf(port));
            cageOfEnd_[indexOf(id, end)] = cageOnDevice - 1;
            firstCage[device.index() + 1] = std::max(firstCage[device.index() + 1], cageOnDevice);
        };
        noteCage(LinkEnd::A, link.a, link.aPort);
        noteCage(LinkEnd::B, link.b, link.bPort);
    }
    std::partial_sum(firstCage.begin(), firstCage.end(), firstCage.begin());
    cageCount_ = firstCage.back();
    for (const LinkId id : links_) {
        cageOfEnd_[indexOf(id, LinkEnd::A)] += firstCage[wiring.links[id].a.index()];
        cageOfEnd_[indexOf(id, LinkEnd::B)] += firstCage[wiring.links[id].b.index()];
    }
}

void CageGraph::groupLinks() {
    CageSets sets(cageCount_);
    for (const LinkId id : links_) {
        sets.unite(cageAt(id, LinkEnd::A), cageAt(id, LinkEnd::B));
    }
    std::vector<LinkId> lastLinkOfRoot(cageCount_);
    for (const LinkId id : links_) {
        LinkId& last = lastLinkOfRoot[sets.rootOf(cageAt(id, LinkEnd::A))];
        if (last.valid()) {
            nextInGroup_[links_.offsetOf(last)] = id;
            startsGroup_[links_.offsetOf(id)] = false;
        }
        last = id;
    }
}

} // namespace fp
