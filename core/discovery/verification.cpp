#include "core/discovery/verification.h"

#include "core/discovery/matching.h"
#include "core/plan/cables.h"
#include "core/plan/link_details.h"
#include "core/plan/names.h"

#include <algorithm>
#include <set>

namespace fp {
namespace {

using Matches = IdVector<IbNodeId, IbNodeId>;
/// For a discovered node that belongs to another subnet of the plan, that subnet's name.
using Elsewhere = std::map<IbNodeId, std::string>;

class Verifier {
public:
    Verifier(const Plan& plan, const PlannedSubnet& planned, const Subnet& found, const Matches& matches,
             const Elsewhere& elsewhere)
        : plan_(plan), planned_(planned), present_(planned.nodes.size()),
          result_{.subnet = planned.which, .plannedLinks = std::ssize(planned.links)} {
        for (const IbNodeId id : found.nodes.ids()) {
            if (matches[id].valid()) {
                present_[matches[id]] = true;
            } else if (!found.nodes[id].aggregates() && !elsewhere.contains(id)) {
                result_.unmatched.push_back(found.nodes[id]);
                (found.nodes[id].isSwitch ? strangeSwitches_ : strangeAdapters_) = true;
            }
        }
        for (const IbLink& link : found.links) {
            const auto [near, far] =
                matches[link.a.node].valid() ? std::pair(link.a, link.b) : std::pair(link.b, link.a);
            if (matches[near.node].valid() && elsewhere.contains(far.node)) {
                add(FaultKind::Extra, {},
                    Message::tr("Remove the cable from %1 to %2, port %3. It joins this subnet to %4.")
                        .with(placeOf({matches[near.node], near.number}), found.nodes[far.node].description, far.number,
                              elsewhere.at(far.node)));
            } else if (!found.nodes[link.a.node].aggregates()) {
                note(link, matches);
            }
        }
    }

    Verification run() {
        for (std::size_t index = 0; index < planned_.links.size(); ++index) {
            checkInPlace(index);
        }
        // A cable is taken to have its wrong end as near to the right port as the dump allows.
        for (const Nearness nearness : {Nearness::SameDevice, Nearness::SameRack, Nearness::Anywhere}) {
            std::erase_if(open_, [&](std::size_t index) { return findMovedEnd(index, nearness); });
        }
        std::erase_if(open_, [&](std::size_t index) { return findOnOtherPorts(index); });
        std::ranges::for_each(open_, [this](std::size_t index) { addMissing(index); });
        for (const auto& [port, peer] : seen_) {
            if (port < peer.port) {
                add(FaultKind::Extra, {},
                    Message::tr("Remove the cable between %1 and %2.").with(placeOf(port), placeOf(peer.port)));
            }
        }
        listAbsent();
        std::ranges::stable_sort(result_.faults, {},
                                 [](const WiringFault& fault) { return std::pair(fault.kind, fault.link); });
        return std::move(result_);
    }

private:
    enum class Nearness : std::uint8_t { SameDevice, SameRack, Anywhere };

    struct Peer {
        IbPort port;
        LinkRate rate;
    };

    void note(const IbLink& link, const Matches& matches) {
        const IbPort a{matches[link.a.node], link.a.number};
        const IbPort b{matches[link.b.node], link.b.number};
        if (!a.node.valid() || !b.node.valid()) {
            toStrangers_.insert({a, b});
        } else {
            seen_.insert({{a, {b, link.rate}}, {b, {a, link.rate}}});
        }
    }

    DeviceId deviceOf(IbPort port) const { return planned_.origins[port.node].device; }

    Message placeOf(IbPort port) const {
        return Message::tr("%1 %2 port %3")
            .with(placeName(plan_, deviceOf(port)), deviceName(plan_, deviceOf(port)),
                  planPortName(plan_, planned_, port));
    }

    void add(FaultKind kind, LinkId link, Message instruction) {
        result_.faults.push_back({kind, link, std::move(instruction)});
    }

    void take(IbPort port) {
        seen_.erase(seen_.at(port).port);
        seen_.erase(port);
    }

    bool checkRate(std::size_t index, LinkRate rate) {
        const IbLink& link = planned_.links[index];
        // Of a generation that is not known, only the width can be judged.
        const bool slow = rate.generation != 0 ? rate.bandwidth() < link.rate.bandwidth()
                                               : rate.lanes != 0 && rate.lanes < link.rate.lanes;
        if (slow) {
            add(FaultKind::Slow, planned_.planLinks[index],
                Message::tr("Reseat or replace the cable between %1 and %2: it runs at %3, not %4.")
                    .with(placeOf(link.a), placeOf(link.b), rate.text(), link.rate.text()));
        }
        return !slow;
    }

    void checkInPlace(std::size_t index) {
        const IbLink& link = planned_.links[index];
        if (const auto found = seen_.find(link.a); found != seen_.end() && found->second.port == link.b) {
            result_.correct += checkRate(index, found->second.rate) ? 1 : 0;
            take(link.a);
        } else {
            open_.push_back(index);
        }
    }

    Message moveOf(IbPort from, IbPort to) const {
        return deviceOf(from) == deviceOf(to)
                   ? Message::tr("At %1 %2, move the end in port %3 to port %4.")
                         .with(placeName(plan_, deviceOf(to)), deviceName(plan_, deviceOf(to)),
                               planPortName(plan_, planned_, from), planPortName(plan_, planned_, to))
                   : Message::tr("Move the end in %1 to %2.").with(placeOf(from), placeOf(to));
    }

    bool findMovedEnd(std::size_t index, Nearness nearness) {
        const IbLink& link = planned_.links[index];
        for (const auto& [right, wanted] : {std::pair(link.a, link.b), std::pair(link.b, link.a)}) {
            const auto found = seen_.find(right);
            if (found == seen_.end()) {
                continue;
            }
            const Peer wrong = found->second;
            const DeviceId one = deviceOf(wrong.port);
            const DeviceId other = deviceOf(wanted);
            // A cable stays with its host: pulling it off one node for another mends nothing.
            const bool betweenHosts =
                one != other && !(planned_.nodes[wanted.node].isSwitch && planned_.nodes[wrong.port.node].isSwitch);
            const bool near = nearness == Nearness::SameDevice ? one == other
                              : nearness == Nearness::SameRack
                                  ? plan_.layout.positions[one].rack == plan_.layout.positions[other].rack
                                  : true;
            if (near && !betweenHosts) {
                add(FaultKind::Miswired, planned_.planLinks[index],
                    Message::tr("%1 Its other end stays in %2.").with(moveOf(wrong.port, wanted), placeOf(right)));
                checkRate(index, wrong.rate);
                take(right);
                return true;
            }
        }
        return false;
    }

    bool findOnOtherPorts(std::size_t index) {
        const IbLink& link = planned_.links[index];
        for (auto at = seen_.lower_bound({link.a.node, 0}); at != seen_.end() && at->first.node == link.a.node; ++at) {
            if (const auto [port, peer] = *at; peer.port.node == link.b.node) {
                add(FaultKind::Miswired, planned_.planLinks[index],
                    Message::plain("%1 %2").with(moveOf(port, link.a), moveOf(peer.port, link.b)));
                checkRate(index, peer.rate);
                take(port);
                return true;
            }
        }
        return false;
    }

    void addMissing(std::size_t index) {
        const IbLink& link = planned_.links[index];
        const auto mayBeStrange = [&](IbPort port) {
            return !present_[port.node] && (planned_.nodes[port.node].isSwitch ? strangeSwitches_ : strangeAdapters_);
        };
        if (toStrangers_.contains(link.a) || toStrangers_.contains(link.b) ||
            (mayBeStrange(link.a) && mayBeStrange(link.b))) {
            ++result_.unchecked;
            return;
        }
        const LinkId id = planned_.planLinks[index];
        if (id.valid() && plan_.cabling.kindOf(id).form == CableForm::Trunk) {
            add(FaultKind::Missing, id,
                Message::tr("Patch %1 to %2, through the trunk %3.")
                    .with(placeOf(link.a), placeOf(link.b), cableName(plan_, id)));
            return;
        }
        add(FaultKind::Missing, id,
            id.valid() ? Message::tr("Connect %1 to %2, with %3.")
                             .with(placeOf(link.a), placeOf(link.b), plan_.cabling.pieceOf(id, Piece::Cable)->part.id)
                       : Message::tr("The link within the director from %1 to %2 is down.")
                             .with(placeOf(link.a), placeOf(link.b)));
    }

    void listAbsent() {
        std::map<DeviceId, bool> devices;
        for (const IbNodeId id : present_.ids()) {
            bool& any = devices[planned_.origins[id].device];
            any = any || present_[id];
        }
        for (const auto& [device, any] : devices) {
            if (!any) {
                result_.absent.push_back(deviceName(plan_, device));
            }
        }
    }

    const Plan& plan_;
    const PlannedSubnet& planned_;
    IdVector<IbNodeId, bool> present_;
    Verification result_;
    std::map<IbPort, Peer> seen_; ///< From both ends, until a planned link accounts for it.
    std::set<IbPort> toStrangers_;
    std::vector<std::size_t> open_;
    bool strangeSwitches_ = false;
    bool strangeAdapters_ = false;
};

} // namespace

template <>
std::span<const Choice> choices<FaultKind>() {
    static const std::vector<Choice> all = {{"miswired", Message::tr("Miswired")},
                                            {"missing", Message::tr("Missing")},
                                            {"extra", Message::tr("Extra")},
                                            {"slow", Message::tr("Slow")}};
    return all;
}

Result<Verification> verify(const Plan& plan, FabricId onlyFabric, const Subnet& dump, const NameMap& map) {
    if (const auto wanted = infiniBandSubnets(plan, onlyFabric); !wanted) {
        return wanted.error();
    }
    Subnet found = withSinglePorts(dump);
    std::pair<Count, Count> most(-1, -1);
    PlannedSubnet best;
    Elsewhere elsewhere;
    const auto subnets = infiniBandSubnets(plan, {});
    for (const SubnetRef which : *subnets) {
        auto planned = plannedSubnet(plan, which);
        if (!planned) {
            return planned.error();
        }
        const Matches matches = matchNodes(plan, *planned, found, map);
        // Hosts are on every plane, so the switches decide.
        std::pair<Count, Count> matched;
        for (const IbNodeId id : matches.ids()) {
            (found.nodes[id].isSwitch ? matched.first : matched.second) += matches[id].valid() ? 1 : 0;
            if (found.nodes[id].isSwitch && matches[id].valid()) {
                elsewhere[id] = nameOf(plan, which);
            }
        }
        if (matched > most && (!onlyFabric.valid() || which.fabric == onlyFabric)) {
            most = matched;
            best = std::move(*planned);
        }
    }
    std::erase_if(elsewhere, [&](const auto& entry) { return entry.second == nameOf(plan, best.which); });
    for (const IbLink& link : found.links) {
        // Under its name, such an adapter would be taken for one of this subnet's.
        if (!found.nodes[link.a.node].isSwitch && elsewhere.contains(link.b.node)) {
            elsewhere[link.a.node] = elsewhere[link.b.node];
            found.nodes[link.a.node] = {};
        }
    }
    return Verifier(plan, best, found, matchNodes(plan, best, found, map), elsewhere).run();
}

} // namespace fp
