#include "core/topology/ports.h"

#include <algorithm>
#include <numeric>

namespace fp {
namespace {

struct PortEnd {
    DeviceId peer;
    Count peerCage = 0; ///< Of a host. A switch's cages are still being settled.
    LinkId link;
    LinkEnd end = LinkEnd::A;

    auto operator<=>(const PortEnd&) const = default;
};

/// Both ends of a bundle see its links in the same order, so they put the same ones together.
void partIntoCages(std::span<PortEnd> ends, Count perCage, std::vector<PortEnd>& whole, std::vector<PortEnd>& odd) {
    std::ranges::sort(ends);
    whole.clear();
    odd.clear();
    for (auto first = ends.begin(); first != ends.end();) {
        const auto last = std::find_if(first, ends.end(), [&](const PortEnd& other) {
            return other.peer != first->peer || other.peerCage != first->peerCage;
        });
        const auto cut = last - ((last - first) % perCage);
        whole.insert(whole.end(), first, cut);
        odd.insert(odd.end(), cut, last);
        first = last;
    }
}

class CageFiller {
public:
    CageFiller(Wiring& wiring, FabricId fabric, const FabricPorts& ports)
        : wiring_(wiring), fabric_(fabric), ports_(ports), starts_((2 * wiring.devices.size()) + 1) {}

    void run() {
        forEachEnd([&](Count side, const PortEnd& /*end*/) { ++starts_[side + 1]; });
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        std::vector<std::int32_t> next = starts_;
        std::vector<PortEnd> ends(starts_.back());
        forEachEnd([&](Count side, const PortEnd& end) { ends[next[side]++] = end; });
        for (Count side = 0; side + 1 < std::ssize(starts_); ++side) {
            if (starts_[side] < starts_[side + 1]) {
                renumber(std::span(ends).subspan(starts_[side], starts_[side + 1] - starts_[side]), side);
            }
        }
    }

private:
    const PortBank& mainPortBank(DeviceId id) const {
        return (wiring_.devices[id].tier == 1 ? ports_.leaf : ports_.spine).front();
    }

    /// Side 2d is the low ports of device d, and side 2d + 1 its high ones. Split ports are in order already.
    template <class Visit>
    void forEachEnd(const Visit& visit) const {
        for (const LinkId id : wiring_.linksOf[fabric_]) {
            const Link& link = wiring_.links[id];
            const bool host = facesHosts(link.linkClass);
            const bool peers = !host && wiring_.devices[link.a].tier == wiring_.devices[link.b].tier;
            if (link.leg == 0 && &ports_.portBankAt(wiring_, link, LinkEnd::B) == &mainPortBank(link.b)) {
                const Count cage = host ? ports_.portBankAt(wiring_, link, LinkEnd::A).cageOf(link.aPort) : 0;
                visit((2 * link.b.index()) + (peers ? 1 : 0), PortEnd{link.a, cage, id, LinkEnd::B});
            }
            if (!host && &ports_.portBankAt(wiring_, link, LinkEnd::A) == &mainPortBank(link.a)) {
                visit((2 * link.a.index()) + 1, PortEnd{link.b, 0, id, LinkEnd::A});
            }
        }
    }

    PortNumber& portOf(const PortEnd& end) {
        Link& link = wiring_.links[end.link];
        return end.end == LinkEnd::A ? link.aPort : link.bPort;
    }

    /// Whole cages come first from the low end and last at the high end, where cages begin and end.
    void renumber(std::span<PortEnd> ends, Count side) {
        const Count perCage = mainPortBank(DeviceId(side / 2)).perCage;
        if (perCage == 1) {
            return;
        }
        const bool high = side % 2 == 1;
        Count port = 1;
        for (const PortEnd& end : ends) {
            port = high ? std::max(port, roundUp(portOf(end), perCage) - std::ssize(ends) + 1) : 1;
        }
        partIntoCages(ends, perCage, whole_, odd_);
        for (const auto* part : {high ? &odd_ : &whole_, high ? &whole_ : &odd_}) {
            for (const PortEnd& end : *part) {
                portOf(end) = static_cast<PortNumber>(port++);
            }
        }
    }

    Wiring& wiring_;
    FabricId fabric_;
    const FabricPorts& ports_;
    std::vector<std::int32_t> starts_;
    std::vector<PortEnd> whole_;
    std::vector<PortEnd> odd_;
};

} // namespace

const PortBank& FabricPorts::portBankAt(const Wiring& wiring, const Link& link, LinkEnd end) const {
    const Device& device = wiring.devices[end == LinkEnd::A ? link.a : link.b];
    if (device.role == Role::Host) {
        return nodes[device.nodeGroup];
    }
    if (device.fabric != link.fabric) {
        return console;
    }
    if (device.role == Role::Manager) {
        return server;
    }
    const std::vector<PortBank>& portBanks = device.tier == 1 ? leaf : spine;
    const Count port = end == LinkEnd::A ? link.aPort : link.bPort;
    return *std::find_if(portBanks.rbegin(), portBanks.rend(),
                         [&](const PortBank& each) { return each.firstPort <= port; });
}

void fillCagesTogether(Wiring& wiring, FabricId fabric, const FabricPorts& ports) {
    if (ports.leaf.front().perCage > 1 || ports.spine.front().perCage > 1) {
        CageFiller(wiring, fabric, ports).run();
    }
}

} // namespace fp
