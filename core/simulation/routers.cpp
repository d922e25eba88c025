#include "core/simulation/routers.h"

#include <algorithm>
#include <bit>

namespace fp {
namespace {

/// UGAL (Singh, 2005) takes a detour if the minimal route's queue exceeds twice the detour's queue by this many flits.
constexpr Count detourThreshold = 30;
constexpr std::size_t prefetchDistance = 16;

int bitsFor(Count values) {
    return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(values - 1)));
}

void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// Picks the next hop for a random draw. Most hops have equal shares, so the search starts where equal shares would put
/// it.
const Hop& hopFor(std::span<const Hop> hops, double draw) {
    auto index = static_cast<std::size_t>(draw * (static_cast<double>(hops.size()) - 1e-9));
    while (hops[index].upTo < draw) {
        ++index;
    }
    while (index > 0 && hops[index - 1].upTo >= draw) {
        --index;
    }
    return hops[index];
}

/// Returns the first number in `set` that passes the test, in round-robin order from `turn`. Returns -1 if none does.
template <class Test>
Count firstInRoundRobin(std::uint16_t set, Count turn, const Test& passes) {
    for (std::uint16_t left = std::rotr(set, static_cast<int>(turn)); left != 0;
         left &= static_cast<std::uint16_t>(left - 1)) {
        if (const Count number = (std::countr_zero(left) + turn) % maxVirtualChannels; passes(number)) {
            return number;
        }
    }
    return -1;
}

} // namespace

bool Routers::Arbiter::request(VcId requester) {
    // Unsigned subtraction wraps around, which gives the round-robin order.
    const auto distance = [&](VcId id) { return static_cast<std::uint32_t>(id.index()) - turn; };
    const bool first = !winner.valid();
    winner = first || distance(requester) < distance(winner) ? requester : winner;
    return first;
}

Routers::Routers(const Testbed& bed)
    : bed_(bed), vcBits_(bitsFor(bed.virtualChannels)), flitBits_(bitsFor(bed.setup.router.packetFlits)),
      tailPosition_(bed.setup.router.packetFlits - 1), creditsToStart_(bed.setup.router.creditsToStart()),
      flitsAwaited_(bed.setup.router.flitsAwaited()), vcs_(bed.channels.all.size() << vcBits_),
      hosts_(bed.network.endpoints.size()), active_(ceilDiv(bed.channels.all.size(), 64)) {
    for (Count vcClass = 0; vcClass < bed.vcClasses; ++vcClass) {
        const VcRange range = virtualChannelsOf(vcClass, bed.vcClasses, bed.virtualChannels);
        vcsOfClass_.push_back(static_cast<VcSet>(((1U << range.size) - 1) << range.first));
    }
    Tick longest = 0;
    for (const ChannelId id : bed.channels.all.ids()) {
        const Channel& channel = bed.channels.all[id];
        const Cycles flitLatency = bed.channels.injection.contains(id) ? channel.delay + Cycles::fromSteps(1)
                                                                       : flitLatencyOf(channel, bed.setup.router);
        ports_.add({.to = channel.to,
                    .arc = channel.arc,
                    .flitLatency = static_cast<Tick>(flitLatency.steps()),
                    .creditLatency = static_cast<Tick>(creditLatencyOf(channel).steps()),
                    .free = static_cast<VcSet>((1U << bed.virtualChannels) - 1)});
        longest = std::max({longest, ports_[id].flitLatency, ports_[id].creditLatency});
        for (Count number = 0; number < bed.virtualChannels; ++number) {
            vcs_[vcOf(id, number)].credits = static_cast<std::int32_t>(channel.bufferFlits);
        }
    }
    wheel_.resize(longest + 1);
}

std::span<const Delivery> Routers::advance() {
    ++now_;
    slot_ = now_ % std::ssize(wheel_);
    delivered_.clear();
    Due& due = wheel_[slot_];
    for (const VcId id : due.credits) {
        ++vcs_[id].credits;
        --ports_[channelOf(id)].queued;
    }
    for (std::size_t index = 0; index < due.flits.size(); ++index) {
        // The state of a flit that has crossed a long link is no longer in the cache.
        const FlitId soon = due.flits[std::min(index + prefetchDistance, due.flits.size() - 1)].second;
        prefetch(&packets_[packetOf(soon)]);
        prefetch(&nextFlit_[soon]);
        receive(due.flits[index].first, due.flits[index].second);
    }
    due.credits.clear();
    due.flits.clear();

    const auto releaseGranted = [&] {
        std::ranges::for_each(granted_, [&](VcId id) { markReady(id); });
        granted_.clear();
    };
    releaseGranted();
    allocateVirtualChannels();
    if (bed_.setup.router.delay.steps() == 1) {
        releaseGranted();
    }
    allocateSwitches();
    return delivered_;
}

void Routers::receive(VcId id, FlitId flit) {
    if (const Port& port = ports_[channelOf(id)]; !port.to.valid()) {
        const Packet& packet = packets_[packetOf(flit)];
        const EndpointId host(bed_.channels.ejection.offsetOf(channelOf(id)));
        delivered_.push_back(
            {.to = host, .created = packet.created, .serial = packet.serial, .flit = positionOf(flit)});
        dueIn(port.creditLatency).credits.push_back(id);
        if (positionOf(flit) == tailPosition_) {
            freePackets_.push_back(packetOf(flit));
        }
        return;
    }
    VirtualChannel& vc = vcs_[id];
    if (vc.flits == 0) {
        vc.front = flit;
    } else {
        nextFlit_[vc.back] = flit;
    }
    ++vc.flits;
    vc.back = flit;
    if (vc.next.valid()) {
        markReady(id);
    } else if (vc.flits == flitsAwaited_) {
        route(id);
    }
}

void Routers::route(VcId id) {
    VirtualChannel& vc = vcs_[id];
    const Port& in = ports_[channelOf(id)];
    Packet& packet = packets_[packetOf(vc.front)];
    const bool atWaypoint = packet.waypoint == in.to;
    if (atWaypoint) {
        packet.waypoint = SwitchId();
    }
    waiting_.push_back(id);
    if (!packet.waypoint.valid() && packet.destination == in.to) {
        vc.wanted = bed_.channels.ejection[packet.to.index()];
        vc.allowed = static_cast<VcSet>((1U << bed_.virtualChannels) - 1);
        return;
    }
    const SwitchId target = packet.waypoint.valid() ? packet.waypoint : packet.destination;
    Output output = outputFor(packet, in.to, target);
    if (bed_.routes.rule() == RoutingRule::Adaptive) {
        const Output other = outputFor(packet, in.to, target);
        if (ports_[other.channel].queued < ports_[output.channel].queued) {
            output = other;
        }
        if (!in.arc.valid() && bed_.routes.detours()) {
            considerDetour(packet, in.to, output);
        }
    }
    packet.vcClass = bed_.routes.classOn(*output.hop, in.arc, packet.vcClass, atWaypoint);
    vc.wanted = output.channel;
    vc.allowed = vcsOfClass_[packet.vcClass];
}

Routers::Output Routers::outputFor(Packet& packet, SwitchId at, SwitchId target) const {
    const std::span<const Hop> hops = bed_.routes.toward(target, at);
    const Hop& hop = hops.size() == 1 ? hops[0] : hopFor(hops, packet.random.share());
    const IdRange<ChannelId> bundle = bed_.channels.along[hop.arc];
    return {&hop, bundle[bundle.size() == 1 ? 0 : packet.random.below(bundle.size())]};
}

void Routers::considerDetour(Packet& packet, SwitchId at, Output& output) const {
    const std::span<const SwitchId> others = bed_.routes.destinations();
    const SwitchId waypoint = others[packet.random.below(std::ssize(others))];
    if (waypoint == at) {
        return;
    }
    // Shallow buffers could never reach the standard threshold, so it is limited to a quarter of their depth.
    const Count room = bed_.channels.all[output.channel].bufferFlits * std::popcount(vcsOfClass_[0]);
    if (const Output detour = outputFor(packet, at, waypoint);
        ports_[output.channel].queued >
        (Count{2} * ports_[detour.channel].queued) + std::min(detourThreshold, room / 4)) {
        packet.waypoint = waypoint;
        output = detour;
    }
}

Routers::VcId Routers::firstWithCredits(ChannelId channel, VcSet candidates, Count turn) const {
    const Count number = firstInRoundRobin(
        candidates, turn, [&](Count each) { return vcs_[vcOf(channel, each)].credits >= creditsToStart_; });
    return number < 0 ? VcId() : vcOf(channel, number);
}

void Routers::allocateVirtualChannels() {
    for (const VcId id : waiting_) {
        const VirtualChannel& vc = vcs_[id];
        const VcId next = firstWithCredits(vc.wanted, ports_[vc.wanted].free & vc.allowed, vc.turn);
        if (next.valid() && vcs_[next].arbiter.request(id)) {
            requestedVcs_.push_back(next);
        }
    }
    for (const VcId next : requestedVcs_) {
        Arbiter& arbiter = vcs_[next].arbiter;
        granted_.push_back(arbiter.winner);
        VirtualChannel& vc = vcs_[arbiter.winner];
        arbiter = {.turn = static_cast<std::uint32_t>(arbiter.winner.index() + 1)};
        ports_[vc.wanted].free ^= bitOf(next);
        vc.next = next;
        vc.turn = static_cast<std::uint8_t>(numberOf(next) + 1);
    }
    requestedVcs_.clear();
    std::erase_if(waiting_, [&](VcId id) { return vcs_[id].next.valid(); });
}

void Routers::markReady(VcId id) {
    const ChannelId channel = channelOf(id);
    ports_[channel].ready |= bitOf(id);
    active_[channel.index() / 64] |= std::uint64_t{1} << (channel.index() % 64);
}

void Routers::allocateSwitches() {
    for (Count word = 0; word < std::ssize(active_); ++word) {
        for (std::uint64_t left = active_[word]; left != 0; left &= left - 1) {
            const ChannelId in((64 * word) + std::countr_zero(left));
            const Count number = firstInRoundRobin(ports_[in].ready, ports_[in].turn, [&](Count each) {
                return vcs_[vcs_[vcOf(in, each)].next].credits > 0;
            });
            if (number < 0) {
                continue;
            }
            if (const VcId id = vcOf(in, number); ports_[vcs_[id].wanted].arbiter.request(id)) {
                requestedPorts_.push_back(vcs_[id].wanted);
            }
        }
    }
    for (const ChannelId out : requestedPorts_) {
        const VcId winner = ports_[out].arbiter.winner;
        ports_[out].arbiter = {.turn = static_cast<std::uint32_t>(vcOf(channelOf(winner) + 1, 0).index())};
        traverseSwitch(winner);
    }
    flitHops_ += std::ssize(requestedPorts_);
    requestedPorts_.clear();
    std::ranges::for_each(unrouted_, [&](VcId id) { route(id); });
    unrouted_.clear();
}

void Routers::traverseSwitch(VcId id) {
    VirtualChannel& vc = vcs_[id];
    const ChannelId channel = channelOf(id);
    Port& in = ports_[channel];
    const FlitId flit = vc.front;
    --vc.flits;
    if (vc.flits > 0) {
        vc.front = nextFlit_[flit];
        prefetch(&nextFlit_[vc.front]);
    }
    const bool tail = positionOf(flit) == tailPosition_;
    send(vc.next, flit);
    dueIn(in.creditLatency).credits.push_back(id);
    in.turn = static_cast<std::uint8_t>(numberOf(id) + 1);
    if (vc.flits == 0 || tail) {
        in.ready ^= bitOf(id);
        // This clears the port's bit if it has no ready virtual channel left, without an unpredictable branch.
        active_[channel.index() / 64] ^= std::uint64_t{in.ready == 0} << (channel.index() % 64);
    }
    if (tail) {
        ports_[vc.wanted].free |= bitOf(vc.next);
        vc.next = {};
        if (vc.flits >= flitsAwaited_) {
            prefetch(&packets_[packetOf(vc.front)]);
            unrouted_.push_back(id);
        }
    }
}

void Routers::send(VcId id, FlitId flit) {
    Port& port = ports_[channelOf(id)];
    --vcs_[id].credits;
    ++port.queued;
    dueIn(port.flitLatency).flits.emplace_back(id, flit);
}

void Routers::start(EndpointId from, EndpointId to, SwitchId waypoint, Cycles created, CompactRandom random) {
    if (freePackets_.empty()) {
        freePackets_.push_back(packets_.add({}));
        while (nextFlit_.size() < packets_.size() << flitBits_) {
            nextFlit_.add({});
        }
    }
    packets_[freePackets_.back()] = {.random = random,
                                     .created = created,
                                     .serial = serials_,
                                     .to = to,
                                     .destination = bed_.network.endpoints[to].at,
                                     .waypoint = waypoint};
    ++serials_;
    hosts_[from].flit = FlitId(freePackets_.back().index() << flitBits_);
    freePackets_.pop_back();
}

bool Routers::inject(EndpointId from) {
    Host& host = hosts_[from];
    if (positionOf(host.flit) == 0) {
        const ChannelId channel = bed_.channels.injection[from.index()];
        host.vc = firstWithCredits(channel, ports_[channel].free, host.turn);
    }
    if (!host.vc.valid() || vcs_[host.vc].credits == 0) {
        return false;
    }
    send(host.vc, host.flit);
    ++flitsInjected_;
    host.turn = static_cast<std::uint8_t>(numberOf(host.vc) + 1);
    host.flit = positionOf(host.flit) == tailPosition_ ? FlitId() : host.flit + 1;
    return !host.flit.valid();
}

bool Routers::deadlocked() const {
    // Every full buffer starts as a suspect, and is cleared once its front packet can move to one that is not stuck.
    std::vector<VcId> suspects;
    IdVector<VcId, bool> stuck(vcs_.size());
    for (const VcId id : vcs_.ids()) {
        if (bed_.channels.all[channelOf(id)].bufferFlits - vcs_[id].flits < creditsToStart_ &&
            vcs_[id].flits >= flitsAwaited_) {
            suspects.push_back(id);
            stuck[id] = true;
        }
    }
    const auto cleared = [&](VcId id) {
        const VirtualChannel& vc = vcs_[id];
        const auto open = [&](Count number) { return !stuck[vcOf(vc.wanted, number)]; };
        if (vc.next.valid()) {
            // Except under wormhole switching, a packet that holds a virtual channel has room there for all its flits.
            stuck[id] = creditsToStart_ == 1 && stuck[vc.next];
        } else {
            stuck[id] = firstInRoundRobin(vc.allowed, 0, open) < 0;
        }
        return !stuck[id];
    };
    while (std::erase_if(suspects, cleared) > 0) {
    }
    return !suspects.empty();
}

Count Routers::flitsInside() const {
    Count flits = 0;
    for (const VirtualChannel& vc : vcs_) {
        flits += vc.flits;
    }
    for (const Due& due : wheel_) {
        flits += std::ssize(due.flits);
    }
    return flits;
}

} // namespace fp
