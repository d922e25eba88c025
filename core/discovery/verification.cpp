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
/// Maps each discovered node that belongs to another subnet of the plan to the name of that subnet.
using OtherSubnets = std::map<IbNodeId, std::string>;

/// Only the width can be compared if the generation of the actual rate is unknown.
bool isSlower(LinkRate actual, LinkRate planned) {
    if (actual.hasKnownGeneration()) {
        return actual.bandwidth() < planned.bandwidth();
    }
    return actual.lanes != 0 && actual.lanes < planned.lanes;
}

/// Accounts for each planned link with a discovered one. The discovered links that remain are the extra ones.
class Verifier {
public:
    Verifier(const Plan& plan, const PlannedSubnet& planned, const Subnet& found, const Matches& matches,
             const OtherSubnets& otherSubnets)
        : plan_(plan), planned_(planned), present_(planned.nodes.size()),
          result_{.subnet = planned.which, .plannedLinks = std::ssize(planned.links)} {
        for (const IbNodeId id : found.nodes.ids()) {
            if (matches[id].valid()) {
                present_[matches[id]] = true;
            } else if (!found.nodes[id].isAggregationNode() && !otherSubnets.contains(id)) {
                addUnmatched(found.nodes[id]);
            }
        }
        for (const IbLink& link : found.links) {
            const bool matchedAtA = matches[link.a.node].valid();
            const IbPort local = matchedAtA ? link.a : link.b;
            const IbPort remote = matchedAtA ? link.b : link.a;
            if (matches[local.node].valid() && otherSubnets.contains(remote.node)) {
                addFault(FaultKind::Extra, {},
                         Message::tr("Remove the cable between %1 and %2 port %3. It connects this subnet to %4.")
                             .with(portText({matches[local.node], local.number}), found.nodes[remote.node].description,
                                   remote.number, otherSubnets.at(remote.node)));
            } else if (!found.nodes[link.a.node].isAggregationNode()) {
                addDiscoveredLink(link, matches);
            }
        }
    }

    Verification run() {
        for (std::size_t index = 0; index < planned_.links.size(); ++index) {
            checkAsPlanned(index);
        }
        // The likeliest mistakes are tried first: a wrong port, then a wrong device in the same rack, then any other.
        for (const Scope scope : {Scope::SameDevice, Scope::SameRack, Scope::Anywhere}) {
            std::erase_if(unresolved_, [&](std::size_t index) { return resolveOneWrongEnd(index, scope); });
        }
        std::erase_if(unresolved_, [&](std::size_t index) { return resolveTwoWrongPorts(index); });
        for (const std::size_t index : unresolved_) {
            addMissing(index);
        }
        for (const auto& [port, peer] : peers_) {
            if (port < peer.port) {
                addFault(FaultKind::Extra, {},
                         Message::tr("Remove the cable between %1 and %2.").with(portText(port), portText(peer.port)));
            }
        }
        listAbsentDevices();
        std::ranges::stable_sort(result_.faults, {},
                                 [](const WiringFault& fault) { return std::pair(fault.kind, fault.link); });
        return std::move(result_);
    }

private:
    enum class Scope : std::uint8_t { SameDevice, SameRack, Anywhere };

    struct Peer {
        IbPort port;
        LinkRate rate;
    };

    void addUnmatched(const IbNode& node) {
        result_.unmatched.push_back(node);
        if (node.isSwitch) {
            hasUnmatchedSwitches_ = true;
        } else {
            hasUnmatchedNics_ = true;
        }
    }

    void addDiscoveredLink(const IbLink& link, const Matches& matches) {
        const IbPort a{matches[link.a.node], link.a.number};
        const IbPort b{matches[link.b.node], link.b.number};
        if (a.node.valid() && b.node.valid()) {
            peers_.emplace(a, Peer{b, link.rate});
            peers_.emplace(b, Peer{a, link.rate});
        } else {
            portsToUnmatched_.insert({a, b});
        }
    }

    void markAccountedFor(IbPort port) {
        peers_.erase(peers_.at(port).port);
        peers_.erase(port);
    }

    DeviceId deviceOf(IbPort port) const { return planned_.origins[port.node].device; }
    bool isSwitchPort(IbPort port) const { return planned_.nodes[port.node].isSwitch; }

    /// Tells an installer where a port is, as in "N001 U42 compute-leaf01 port 4".
    Message portText(IbPort port) const {
        return Message::tr("%1 %2 port %3")
            .with(placeName(plan_, deviceOf(port)), deviceName(plan_, deviceOf(port)),
                  planPortName(plan_, planned_, port));
    }

    void addFault(FaultKind kind, LinkId link, Message instruction) {
        result_.faults.push_back({.kind = kind, .link = link, .instruction = std::move(instruction)});
    }

    /// Adds a fault and returns false if `rate` is below that of the planned link.
    bool checkRate(std::size_t index, LinkRate rate) {
        const IbLink& link = planned_.links[index];
        if (!isSlower(rate, link.rate)) {
            return true;
        }
        addFault(FaultKind::Slow, planned_.planLinks[index],
                 Message::tr("Reseat or replace the cable between %1 and %2. The link runs at %3 instead of %4.")
                     .with(portText(link.a), portText(link.b), rate.text(), link.rate.text()));
        return false;
    }

    void checkAsPlanned(std::size_t index) {
        const IbLink& link = planned_.links[index];
        const auto peer = peers_.find(link.a);
        if (peer == peers_.end() || peer->second.port != link.b) {
            unresolved_.push_back(index);
            return;
        }
        if (checkRate(index, peer->second.rate)) {
            ++result_.correct;
        }
        markAccountedFor(link.a);
    }

    Message moveInstruction(IbPort from, IbPort to) const {
        if (deviceOf(from) != deviceOf(to)) {
            return Message::tr("Move the cable from %1 to %2.").with(portText(from), portText(to));
        }
        return Message::tr("At %1 %2, move the cable from port %3 to port %4.")
            .with(placeName(plan_, deviceOf(to)), deviceName(plan_, deviceOf(to)), planPortName(plan_, planned_, from),
                  planPortName(plan_, planned_, to));
    }

    bool canMoveEnd(IbPort from, IbPort to, Scope scope) const {
        if (deviceOf(from) == deviceOf(to)) {
            return true;
        }
        // A cable stays with its host, because moving it to another host would only disconnect the first.
        if (scope == Scope::SameDevice || !isSwitchPort(from) || !isSwitchPort(to)) {
            return false;
        }
        return scope == Scope::Anywhere ||
               plan_.layout.positions[deviceOf(from)].rack == plan_.layout.positions[deviceOf(to)].rack;
    }

    /// Looks for a cable that has one end in the correct port, and the other within `scope` of its planned port.
    bool resolveOneWrongEnd(std::size_t index, Scope scope) {
        const IbLink& link = planned_.links[index];
        for (const auto& [correctEnd, target] : {std::pair(link.a, link.b), std::pair(link.b, link.a)}) {
            const auto peer = peers_.find(correctEnd);
            if (peer == peers_.end() || !canMoveEnd(peer->second.port, target, scope)) {
                continue;
            }
            addFault(FaultKind::Miswired, planned_.planLinks[index],
                     Message::tr("%1 Leave the other end in %2.")
                         .with(moveInstruction(peer->second.port, target), portText(correctEnd)));
            checkRate(index, peer->second.rate);
            markAccountedFor(correctEnd);
            return true;
        }
        return false;
    }

    /// Looks for a cable that joins the correct nodes, but is in the wrong port at both ends.
    bool resolveTwoWrongPorts(std::size_t index) {
        const IbLink& link = planned_.links[index];
        for (auto entry = peers_.lower_bound({link.a.node, 0});
             entry != peers_.end() && entry->first.node == link.a.node; ++entry) {
            const auto [port, peer] = *entry;
            if (peer.port.node == link.b.node) {
                addFault(
                    FaultKind::Miswired, planned_.planLinks[index],
                    Message::plain("%1 %2").with(moveInstruction(port, link.a), moveInstruction(peer.port, link.b)));
                checkRate(index, peer.rate);
                markAccountedFor(port);
                return true;
            }
        }
        return false;
    }

    /// Returns true if the port's node was not found, but could be one of the unmatched nodes.
    bool mayBeUnmatched(IbPort port) const {
        if (present_[port.node]) {
            return false;
        }
        return isSwitchPort(port) ? hasUnmatchedSwitches_ : hasUnmatchedNics_;
    }

    Message connectInstruction(const IbLink& link, LinkId id) const {
        if (!id.valid()) {
            return Message::tr("The director's internal link from %1 to %2 is down.")
                .with(portText(link.a), portText(link.b));
        }
        if (plan_.cabling.kindOf(id).form == CableForm::Trunk) {
            return Message::tr("Patch %1 to %2 through trunk %3.")
                .with(portText(link.a), portText(link.b), cableName(plan_, id));
        }
        return Message::tr("Connect %1 to %2 with part number %3.")
            .with(portText(link.a), portText(link.b), plan_.cabling.pieceOf(id, Piece::Cable)->part.id);
    }

    void addMissing(std::size_t index) {
        const IbLink& link = planned_.links[index];
        if (portsToUnmatched_.contains(link.a) || portsToUnmatched_.contains(link.b) ||
            (mayBeUnmatched(link.a) && mayBeUnmatched(link.b))) {
            ++result_.unchecked;
            return;
        }
        const LinkId id = planned_.planLinks[index];
        addFault(FaultKind::Missing, id, connectInstruction(link, id));
    }

    void listAbsentDevices() {
        std::map<DeviceId, bool> devices;
        for (const IbNodeId id : present_.ids()) {
            bool& anyNodePresent = devices[planned_.origins[id].device];
            anyNodePresent = anyNodePresent || present_[id];
        }
        for (const auto& [device, anyNodePresent] : devices) {
            if (!anyNodePresent) {
                result_.absent.push_back(deviceName(plan_, device));
            }
        }
    }

    const Plan& plan_;
    const PlannedSubnet& planned_;
    IdVector<IbNodeId, bool> present_;
    Verification result_;
    /// Holds each discovered link under both of its ends, until a planned link accounts for it.
    std::map<IbPort, Peer> peers_;
    std::set<IbPort> portsToUnmatched_;
    std::vector<std::size_t> unresolved_; ///< These are the indices of the planned links that have not been found yet.
    bool hasUnmatchedSwitches_ = false;
    bool hasUnmatchedNics_ = false;
};

/// Says how well a dump fits a planned subnet. Switches are compared first, because hosts are on every plane.
struct MatchScore {
    Count switches = 0;
    Count nics = 0;

    auto operator<=>(const MatchScore&) const = default;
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
    if (const auto requested = infiniBandSubnets(plan, onlyFabric); !requested) {
        return requested.error();
    }
    Subnet found = withSinglePortNics(dump);
    std::optional<MatchScore> bestScore;
    PlannedSubnet best;
    OtherSubnets otherSubnets;
    const auto subnets = infiniBandSubnets(plan, {});
    for (const SubnetRef which : *subnets) {
        auto planned = plannedSubnet(plan, which);
        if (!planned) {
            return planned.error();
        }
        const Matches matches = matchNodes(plan, *planned, found, map);
        MatchScore score;
        for (const IbNodeId id : matches.ids()) {
            if (!matches[id].valid()) {
                continue;
            }
            if (found.nodes[id].isSwitch) {
                ++score.switches;
                otherSubnets[id] = nameOf(plan, which);
            } else {
                ++score.nics;
            }
        }
        const bool eligible = !onlyFabric.valid() || which.fabric == onlyFabric;
        if (eligible && (!bestScore || score > *bestScore)) {
            bestScore = score;
            best = std::move(*planned);
        }
    }
    std::erase_if(otherSubnets, [&](const auto& entry) { return entry.second == nameOf(plan, best.which); });
    for (const IbLink& link : found.links) {
        // A NIC on another subnet's switch loses its name, so that it is not matched to its host's port on this one.
        if (!found.nodes[link.a.node].isSwitch && otherSubnets.contains(link.b.node)) {
            otherSubnets[link.a.node] = otherSubnets[link.b.node];
            found.nodes[link.a.node] = {};
        }
    }
    return Verifier(plan, best, found, matchNodes(plan, best, found, map), otherSubnets).run();
}

} // namespace fp
