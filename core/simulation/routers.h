#pragma once

#include "core/simulation/testbed.h"

namespace fp {

/// A flit as it reaches its host.
struct Delivery {
    EndpointId to;
    Cycles born;
    Count serial = 0; ///< Of its packet.
    Count flit = 0;   ///< Its place in the packet.
};

/// All the routers of a testbed, and the flits in them and between them. Both allocators are separable, input first and
/// round robin. The state is flat, and a cycle visits only the ports that have a flit to send.
class Routers {
public:
    /// `bed` must outlive it.
    explicit Routers(const Testbed& bed);

    /// Moves every flit that can move in one cycle, and gives those that arrived.
    std::span<const Delivery> advance();
    Cycles now() const { return Cycles::fromSteps(now_); }

    /// A host sends one packet at a time.
    bool sending(EndpointId from) const { return hosts_[from].flit.valid(); }
    /// `random` make the packet's choices of route. It goes by way of `waypoint` if that is valid.
    void start(EndpointId from, EndpointId to, SwitchId waypoint, Cycles born, CompactRandom random);
    /// Sends a host's next flit, if there is room. True if that was its packet's last.
    bool feed(EndpointId from);

    /// Whether some flits wait in a circle of full buffers.
    bool deadlocked() const;
    Count flitsFed() const { return flitsFed_; }
    Count flitHops() const { return flitHops_; }
    /// Counted one by one, in buffers and on links.
    Count flitsInside() const;

private:
    using PacketId = Id<struct PacketTag>;
    using FlitId = Id<struct FlitTag>; ///< Its packet, and in the low bits its place.
    using LaneId = Id<struct LaneTag>; ///< A virtual channel: its channel, and in the low bits its number.
    using LaneSet = std::uint16_t;
    using Tick = std::int32_t;

    struct Packet {
        CompactRandom random;
        Cycles born;
        Count serial = 0;
        EndpointId to;
        SwitchId destination;
        SwitchId waypoint;
        LaneClass laneClass = 0;
    };
    /// Of those who ask in a cycle, the first at or after `turn` wins.
    struct Arbiter {
        std::uint32_t turn = 0;
        LaneId winner;

        /// True for the cycle's first to ask.
        bool ask(LaneId asker);
    };
    struct Lane {
        FlitId front;
        FlitId back;
        std::int32_t flits = 0;
        std::int32_t credits = 0; ///< The free places, as the sender knows them.
        LaneId next;              ///< What its front packet holds.
        ChannelId wanted;         ///< Until then, where that packet would go.
        LaneSet allowed = 0;
        std::uint8_t turn = 0;
        Arbiter arbiter;
    };
    /// Both ends of a channel.
    struct Port {
        SwitchId to;
        ArcId arc;
        Tick flight = 0;
        Tick creditFlight = 0;
        std::int32_t queued = 0; ///< Credits in use.
        Arbiter arbiter;
        LaneSet free = 0;  ///< That no packet holds.
        LaneSet ready = 0; ///< That have a flit, and a lane for it.
        std::uint8_t turn = 0;
    };
    struct Host {
        FlitId flit;
        LaneId lane;
        std::uint8_t turn = 0;
    };
    /// What arrives in one cycle.
    struct Due {
        std::vector<std::pair<LaneId, FlitId>> flits;
        std::vector<LaneId> credits;
    };
    struct Exit {
        const Hop* hop = nullptr;
        ChannelId channel;
    };

    LaneId laneOf(ChannelId channel, Count number) const { return LaneId((channel.index() << laneBits_) + number); }
    ChannelId channelOf(LaneId lane) const { return ChannelId(lane.index() >> laneBits_); }
    Count numberOf(LaneId lane) const { return lane.index() & ((1 << laneBits_) - 1); }
    LaneSet bitOf(LaneId lane) const { return static_cast<LaneSet>(1U << numberOf(lane)); }
    PacketId packetOf(FlitId flit) const { return PacketId(flit.index() >> flitBits_); }
    Count placeOf(FlitId flit) const { return flit.index() & ((1 << flitBits_) - 1); }
    Due& dueIn(Tick delay) {
        const Count slot = slot_ + delay;
        return wheel_[slot < std::ssize(wheel_) ? slot : slot - std::ssize(wheel_)];
    }

    void receive(LaneId id, FlitId flit);
    void route(LaneId id);
    Exit exitFor(Packet& packet, SwitchId at, SwitchId target) const;
    void weighDetour(Packet& packet, SwitchId at, Exit& exit) const;
    LaneId firstWithRoom(ChannelId channel, LaneSet candidates, Count turn) const;
    void allocateLanes();
    void markReady(LaneId id);
    void allocateCrossbars();
    void cross(LaneId id);
    void send(LaneId id, FlitId flit);

    const Testbed& bed_;
    int laneBits_;
    int flitBits_;
    Count lastPlace_;
    Count roomToStart_;
    Count flitsAwaited_;
    std::vector<LaneSet> lanesOfClass_;

    IdVector<ChannelId, Port> ports_;
    IdVector<LaneId, Lane> lanes_;
    IdVector<EndpointId, Host> hosts_;
    IdVector<PacketId, Packet> packets_;
    IdVector<FlitId, FlitId> behind_; ///< Buffers are chains of flits, so depth costs no memory until it is used.
    std::vector<PacketId> spare_;
    std::vector<Due> wheel_;
    std::vector<std::uint64_t> active_; ///< A bit for each port with a ready lane.
    std::vector<LaneId> waiting_;       ///< For a lane to go on to.
    std::vector<LaneId> exposed_;       ///< A packet has just come to their front.
    std::vector<LaneId> askedLanes_;
    std::vector<LaneId> granted_;
    std::vector<ChannelId> askedPorts_;
    std::vector<Delivery> delivered_;
    Count now_ = -1;
    Count slot_ = 0;
    Count serials_ = 0;
    Count flitsFed_ = 0;
    Count flitHops_ = 0;
};

} // namespace fp
