#include "core/simulation/routers.h"

#include <algorithm>
#include <bit>

namespace fp {
namespace {

/// UGAL, of Singh (2005), takes a detour where the direct queue is longer than twice the detour's by this many flits.
constexpr Count detourThreshold = 30;
constexpr std::size_t lookAhead = 16;

int bitsFor(Count values) {
    return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(values - 1)));
}

void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// Most shares are even, so the search starts where they would put the draw.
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

/// The first number in `set`, from `turn` on and round again, that passes. -1 if none does.
template <class Test>
Count firstInTurn(std::uint16_t set, Count turn, const Test& passes) {
    for (std::uint16_t left = std::rotr(set, static_cast<int>(turn)); left != 0;
         left &= static_cast<std::uint16_t>(left - 1)) {
        if (const Count number = (std::countr_zero(left) + turn) % maxVirtualChannels; passes(number)) {
            return number;
        }
    }
    return -1;
}

} // namespace

bool Routers::Arbiter::ask(LaneId asker) {
    const auto distance = [&](LaneId id) { return static_cast<std::uint32_t>(id.index()) - turn; };
    const bool first = !winner.valid();
    winner = first || distance(asker) < distance(winner) ? asker : winner;
    return first;
}

Routers::Routers(const Testbed& bed)
    : bed_(bed), laneBits_(bitsFor(bed.virtualChannels)), flitBits_(bitsFor(bed.setup.router.packetFlits)),
      lastPlace_(bed.setup.router.packetFlits - 1), roomToStart_(bed.setup.router.roomToStart()),
      flitsAwaited_(bed.setup.router.flitsAwaited()), lanes_(bed.channels.all.size() << laneBits_),
      hosts_(bed.network.endpoints.size()), active_(ceilDiv(bed.channels.all.size(), 64)) {
    for (Count laneClass = 0; laneClass < bed.laneClasses; ++laneClass) {
        const LaneRange range = lanesOf(laneClass, bed.laneClasses, bed.virtualChannels);
        lanesOfClass_.push_back(static_cast<LaneSet>(((1U << range.size) - 1) << range.first));
    }
    Tick longest = 0;
    for (const ChannelId id : bed.channels.all.ids()) {
        const Channel& channel = bed.channels.all[id];
        const Cycles flight = bed.channels.fromHosts.contains(id) ? channel.delay + Cycles::fromSteps(1)
                                                                  : flightOf(channel, bed.setup.router);
        ports_.add({.to = channel.to,
                    .arc = channel.arc,
                    .flight = static_cast<Tick>(flight.steps()),
                    .creditFlight = static_cast<Tick>(creditFlightOf(channel).steps()),
                    .free = static_cast<LaneSet>((1U << bed.virtualChannels) - 1)});
        longest = std::max({longest, ports_[id].flight, ports_[id].creditFlight});
        for (Count number = 0; number < bed.virtualChannels; ++number) {
            lanes_[laneOf(id, number)].credits = static_cast<std::int32_t>(channel.bufferFlits);
        }
    }
    wheel_.resize(longest + 1);
}

std::span<const Delivery> Routers::advance() {
    slot_ = ++now_ % std::ssize(wheel_);
    delivered_.clear();
    Due& due = wheel_[slot_];
    for (const LaneId id : due.credits) {
        ++lanes_[id].credits;
        --ports_[channelOf(id)].queued;
    }
    for (std::size_t index = 0; index < due.flits.size(); ++index) {
        // What has been on a long link has left the cache.
        const FlitId soon = due.flits[std::min(index + lookAhead, due.flits.size() - 1)].second;
        prefetch(&packets_[packetOf(soon)]);
        prefetch(&behind_[soon]);
        receive(due.flits[index].first, due.flits[index].second);
    }
    due.credits.clear();
    due.flits.clear();

    const auto releaseGranted = [&] {
        std::ranges::for_each(granted_, [&](LaneId id) { markReady(id); });
        granted_.clear();
    };
    releaseGranted();
    allocateLanes();
    if (bed_.setup.router.delay.steps() == 1) {
        releaseGranted();
    }
    allocateCrossbars();
    return delivered_;
}

void Routers::receive(LaneId id, FlitId flit) {
    if (const Port& port = ports_[channelOf(id)]; !port.to.valid()) {
        const Packet& packet = packets_[packetOf(flit)];
        const EndpointId host(bed_.channels.toHosts.offsetOf(channelOf(id)));
        delivered_.push_back({host, packet.born, packet.serial, placeOf(flit)});
        dueIn(port.creditFlight).credits.push_back(id);
        if (placeOf(flit) == lastPlace_) {
            spare_.push_back(packetOf(flit));
        }
        return;
    }
    Lane& lane = lanes_[id];
    (lane.flits++ == 0 ? lane.front : behind_[lane.back]) = flit;
    lane.back = flit;
    if (lane.next.valid()) {
        markReady(id);
    } else if (lane.flits == flitsAwaited_) {
        route(id);
    }
}

void Routers::route(LaneId id) {
    Lane& lane = lanes_[id];
    const Port& in = ports_[channelOf(id)];
    Packet& packet = packets_[packetOf(lane.front)];
    const bool atWaypoint = packet.waypoint == in.to;
    packet.waypoint = atWaypoint ? SwitchId() : packet.waypoint;
    waiting_.push_back(id);
    if (!packet.waypoint.valid() && packet.destination == in.to) {
        lane.wanted = bed_.channels.toHosts[packet.to.index()];
        lane.allowed = static_cast<LaneSet>((1U << bed_.virtualChannels) - 1);
        return;
    }
    const SwitchId target = packet.waypoint.valid() ? packet.waypoint : packet.destination;
    Exit exit = exitFor(packet, in.to, target);
    if (bed_.routes.rule() == RoutingRule::Adaptive) {
        const Exit other = exitFor(packet, in.to, target);
        exit = ports_[other.channel].queued < ports_[exit.channel].queued ? other : exit;
        if (!in.arc.valid() && bed_.routes.detours()) {
            weighDetour(packet, in.to, exit);
        }
    }
    packet.laneClass = bed_.routes.classOn(*exit.hop, in.arc, packet.laneClass, atWaypoint);
    lane.wanted = exit.channel;
    lane.allowed = lanesOfClass_[packet.laneClass];
}

Routers::Exit Routers::exitFor(Packet& packet, SwitchId at, SwitchId target) const {
    const std::span<const Hop> hops = bed_.routes.toward(target, at);
    const Hop& hop = hops.size() == 1 ? hops[0] : hopFor(hops, packet.random.share());
    const IdRange<ChannelId> bundle = bed_.channels.along[hop.arc];
    return {&hop, bundle[bundle.size() == 1 ? 0 : packet.random.below(bundle.size())]};
}

void Routers::weighDetour(Packet& packet, SwitchId at, Exit& exit) const {
    const std::span<const SwitchId> others = bed_.routes.destinations();
    const SwitchId waypoint = others[packet.random.below(std::ssize(others))];
    if (waypoint == at) {
        return;
    }
    // Shallow buffers would never reach the usual threshold.
    const Count room = bed_.channels.all[exit.channel].bufferFlits * std::popcount(lanesOfClass_[0]);
    if (const Exit detour = exitFor(packet, at, waypoint);
        ports_[exit.channel].queued >
        (Count{2} * ports_[detour.channel].queued) + std::min(detourThreshold, room / 4)) {
        packet.waypoint = waypoint;
        exit = detour;
    }
}

Routers::LaneId Routers::firstWithRoom(ChannelId channel, LaneSet candidates, Count turn) const {
    const Count number = firstInTurn(candidates, turn,
                                     [&](Count each) { return lanes_[laneOf(channel, each)].credits >= roomToStart_; });
    return number < 0 ? LaneId() : laneOf(channel, number);
}

void Routers::allocateLanes() {
    for (const LaneId id : waiting_) {
        const Lane& lane = lanes_[id];
        const LaneId next = firstWithRoom(lane.wanted, ports_[lane.wanted].free & lane.allowed, lane.turn);
        if (next.valid() && lanes_[next].arbiter.ask(id)) {
            askedLanes_.push_back(next);
        }
    }
    for (const LaneId next : askedLanes_) {
        Arbiter& arbiter = lanes_[next].arbiter;
        Lane& lane = lanes_[granted_.emplace_back(arbiter.winner)];
        arbiter = {static_cast<std::uint32_t>(arbiter.winner.index() + 1)};
        ports_[lane.wanted].free ^= bitOf(next);
        lane.next = next;
        lane.turn = static_cast<std::uint8_t>(numberOf(next) + 1);
    }
    askedLanes_.clear();
    std::erase_if(waiting_, [&](LaneId id) { return lanes_[id].next.valid(); });
}

void Routers::markReady(LaneId id) {
    const ChannelId channel = channelOf(id);
    ports_[channel].ready |= bitOf(id);
    active_[channel.index() / 64] |= std::uint64_t{1} << (channel.index() % 64);
}

void Routers::allocateCrossbars() {
    for (Count word = 0; word < std::ssize(active_); ++word) {
        for (std::uint64_t left = active_[word]; left != 0; left &= left - 1) {
            const ChannelId in((64 * word) + std::countr_zero(left));
            const Count number = firstInTurn(ports_[in].ready, ports_[in].turn, [&](Count each) {
                return lanes_[lanes_[laneOf(in, each)].next].credits > 0;
            });
            if (number < 0) {
                continue;
            }
            if (const LaneId id = laneOf(in, number); ports_[lanes_[id].wanted].arbiter.ask(id)) {
                askedPorts_.push_back(lanes_[id].wanted);
            }
        }
    }
    for (const ChannelId out : askedPorts_) {
        const LaneId winner = ports_[out].arbiter.winner;
        ports_[out].arbiter = {static_cast<std::uint32_t>(laneOf(channelOf(winner) + 1, 0).index())};
        cross(winner);
    }
    flitHops_ += std::ssize(askedPorts_);
    askedPorts_.clear();
    std::ranges::for_each(exposed_, [&](LaneId id) { route(id); });
    exposed_.clear();
}

void Routers::cross(LaneId id) {
    Lane& lane = lanes_[id];
    const ChannelId channel = channelOf(id);
    Port& in = ports_[channel];
    const FlitId flit = lane.front;
    if (--lane.flits > 0) {
        lane.front = behind_[flit];
        prefetch(&behind_[lane.front]);
    }
    const bool tail = placeOf(flit) == lastPlace_;
    send(lane.next, flit);
    dueIn(in.creditFlight).credits.push_back(id);
    in.turn = static_cast<std::uint8_t>(numberOf(id) + 1);
    if (lane.flits == 0 || tail) {
        in.ready ^= bitOf(id);
        active_[channel.index() / 64] ^= std::uint64_t{in.ready == 0} << (channel.index() % 64);
    }
    if (tail) {
        ports_[lane.wanted].free |= bitOf(std::exchange(lane.next, {}));
        if (lane.flits >= flitsAwaited_) {
            prefetch(&packets_[packetOf(lane.front)]);
            exposed_.push_back(id);
        }
    }
}

void Routers::send(LaneId id, FlitId flit) {
    Port& port = ports_[channelOf(id)];
    --lanes_[id].credits;
    ++port.queued;
    dueIn(port.flight).flits.emplace_back(id, flit);
}

void Routers::start(EndpointId from, EndpointId to, SwitchId waypoint, Cycles born, CompactRandom random) {
    if (spare_.empty()) {
        spare_.push_back(packets_.add({}));
        while (behind_.size() < packets_.size() << flitBits_) {
            behind_.add({});
        }
    }
    packets_[spare_.back()] = {random, born, serials_++, to, bed_.network.endpoints[to].at, waypoint};
    hosts_[from].flit = FlitId(spare_.back().index() << flitBits_);
    spare_.pop_back();
}

bool Routers::feed(EndpointId from) {
    Host& host = hosts_[from];
    if (placeOf(host.flit) == 0) {
        const ChannelId channel = bed_.channels.fromHosts[from.index()];
        host.lane = firstWithRoom(channel, ports_[channel].free, host.turn);
    }
    if (!host.lane.valid() || lanes_[host.lane].credits == 0) {
        return false;
    }
    send(host.lane, host.flit);
    ++flitsFed_;
    host.turn = static_cast<std::uint8_t>(numberOf(host.lane) + 1);
    host.flit = placeOf(host.flit) == lastPlace_ ? FlitId() : host.flit + 1;
    return !host.flit.valid();
}

bool Routers::deadlocked() const {
    // Every lane without room is suspected, and cleared once it has a way on that is not.
    std::vector<LaneId> suspects;
    IdVector<LaneId, bool> stuck(lanes_.size());
    for (const LaneId id : lanes_.ids()) {
        if (bed_.channels.all[channelOf(id)].bufferFlits - lanes_[id].flits < roomToStart_ &&
            lanes_[id].flits >= flitsAwaited_) {
            stuck[suspects.emplace_back(id)] = true;
        }
    }
    const auto cleared = [&](LaneId id) {
        const Lane& lane = lanes_[id];
        const auto open = [&](Count number) { return !stuck[laneOf(lane.wanted, number)]; };
        // A packet that took a lane for all its flits will get them there.
        stuck[id] = lane.next.valid() ? roomToStart_ == 1 && stuck[lane.next] : firstInTurn(lane.allowed, 0, open) < 0;
        return !stuck[id];
    };
    while (std::erase_if(suspects, cleared) > 0) {
    }
    return !suspects.empty();
}

Count Routers::flitsInside() const {
    Count flits = 0;
    for (const Lane& lane : lanes_) {
        flits += lane.flits;
    }
    for (const Due& due : wheel_) {
        flits += std::ssize(due.flits);
    }
    return flits;
}

} // namespace fp
