#pragma once

#include "core/simulation/testbed.h"

namespace fp {

/// A flit that has arrived at its destination endpoint.
struct Delivery {
    EndpointId to;
    Cycles created;
    Count serial = 0; ///< This is the serial number of the flit's packet.
    Count flit = 0;   ///< This is the flit's position in its packet.
};

/// All routers of a testbed, with the flits in their buffers and on their channels. The virtual-channel allocator and
/// the switch allocator are both separable, input-first and round-robin. The state is kept in flat arrays, and a cycle
/// visits only the ports that have a flit to send.
class Routers {
public:
    /// `bed` must outlive the object.
    explicit Routers(const Testbed& bed);

    /// Simulates one cycle, and returns the flits that reached their endpoints in it.
    std::span<const Delivery> advance();
    Cycles now() const { return Cycles::fromSteps(now_); }

    /// Returns true while an endpoint is injecting a packet. It injects one packet at a time.
    bool sending(EndpointId from) const { return hosts_[from].flit.valid(); }
    /// Begins a packet. `random` makes its routing choices. If `waypoint` is valid, the packet is routed through it.
    void start(EndpointId from, EndpointId to, SwitchId waypoint, Cycles created, CompactRandom random);
    /// Injects an endpoint's next flit if it has a credit. Returns true if that was the packet's tail flit.
    bool inject(EndpointId from);

    /// Returns true if some flits wait for each other in a cycle of full buffers.
    bool deadlocked() const;
    Count flitsInjected() const { return flitsInjected_; }
    Count flitHops() const { return flitHops_; }
    /// Counts the flits in buffers and on channels. It visits every buffer, so it is slow.
    Count flitsInside() const;

private:
    using PacketId = Id<struct PacketTag>;
    // These two ids are indexes into flat two-dimensional arrays, whose rows have a power-of-two length.
    using FlitId = Id<struct FlitTag>; ///< The row is the packet, and the column is the position in it.
    using VcId = Id<struct VcTag>;     ///< The row is the channel, and the column is the virtual channel's number.
    using VcSet = std::uint16_t;       ///< This has one bit for each virtual channel of a channel.
    using Tick = std::int32_t;

    struct Packet {
        CompactRandom random;
        Cycles created;
        Count serial = 0;
        EndpointId to;
        SwitchId destination;
        SwitchId waypoint;
        VcClass vcClass = 0;
    };
    /// A round-robin arbiter. Among the requests of one cycle, the first at or after `turn` wins.
    struct Arbiter {
        std::uint32_t turn = 0;
        VcId winner;

        /// Returns true for the first request of the cycle.
        bool request(VcId requester);
    };
    struct VirtualChannel {
        FlitId front;
        FlitId back;
        std::int32_t flits = 0;
        std::int32_t credits = 0; ///< The sender knows of this many free buffer slots.
        VcId next;                ///< The front packet holds this output virtual channel, once it is allocated.
        ChannelId wanted;         ///< The front packet is routed to this output channel.
        VcSet allowed = 0;        ///< The front packet may use these virtual channels of that channel.
        std::uint8_t turn = 0;
        Arbiter arbiter;
    };
    /// The state of both ends of a channel.
    struct Port {
        SwitchId to;
        ArcId arc;
        Tick flitLatency = 0;
        Tick creditLatency = 0;
        std::int32_t queued = 0; ///< This counts the credits in use.
        Arbiter arbiter;
        VcSet free = 0;  ///< No packet holds these virtual channels.
        VcSet ready = 0; ///< These virtual channels have a flit, and an output virtual channel for it.
        std::uint8_t turn = 0;
    };
    struct Host {
        FlitId flit;
        VcId vc;
        std::uint8_t turn = 0;
    };
    /// The flits and credits that arrive in one cycle.
    struct Due {
        std::vector<std::pair<VcId, FlitId>> flits;
        std::vector<VcId> credits;
    };
    struct Output {
        const Hop* hop = nullptr;
        ChannelId channel;
    };

    VcId vcOf(ChannelId channel, Count number) const { return VcId((channel.index() << vcBits_) + number); }
    ChannelId channelOf(VcId vc) const { return ChannelId(vc.index() >> vcBits_); }
    Count numberOf(VcId vc) const { return vc.index() & ((1 << vcBits_) - 1); }
    VcSet bitOf(VcId vc) const { return static_cast<VcSet>(1U << numberOf(vc)); }
    PacketId packetOf(FlitId flit) const { return PacketId(flit.index() >> flitBits_); }
    Count positionOf(FlitId flit) const { return flit.index() & ((1 << flitBits_) - 1); }
    Due& dueIn(Tick delay) {
        const Count slot = slot_ + delay;
        return wheel_[slot < std::ssize(wheel_) ? slot : slot - std::ssize(wheel_)];
    }

    void receive(VcId id, FlitId flit);
    void route(VcId id);
    Output outputFor(Packet& packet, SwitchId at, SwitchId target) const;
    void considerDetour(Packet& packet, SwitchId at, Output& output) const;
    VcId firstWithCredits(ChannelId channel, VcSet candidates, Count turn) const;
    void allocateVirtualChannels();
    void markReady(VcId id);
    void allocateSwitches();
    void traverseSwitch(VcId id);
    void send(VcId id, FlitId flit);

    const Testbed& bed_;
    int vcBits_;
    int flitBits_;
    Count tailPosition_;
    Count creditsToStart_;
    Count flitsAwaited_;
    std::vector<VcSet> vcsOfClass_;

    IdVector<ChannelId, Port> ports_;
    IdVector<VcId, VirtualChannel> vcs_;
    IdVector<EndpointId, Host> hosts_;
    IdVector<PacketId, Packet> packets_;
    /// This links each flit to the next one in its buffer, so a deep buffer takes no memory until it fills.
    IdVector<FlitId, FlitId> nextFlit_;
    std::vector<PacketId> freePackets_; ///< These packets have been delivered, and can be reused.
    std::vector<Due> wheel_;            ///< This timing wheel has a slot for each cycle up to the longest latency.
    std::vector<std::uint64_t> active_; ///< This has one bit for each port with a ready virtual channel.
    std::vector<VcId> waiting_;         ///< Their front packets wait for an output virtual channel.
    std::vector<VcId> unrouted_;        ///< A new packet has reached their front, and must be routed.
    std::vector<VcId> requestedVcs_;
    std::vector<VcId> granted_;
    std::vector<ChannelId> requestedPorts_;
    std::vector<Delivery> delivered_;
    Count now_ = -1;
    Count slot_ = 0;
    Count serials_ = 0;
    Count flitsInjected_ = 0;
    Count flitHops_ = 0;
};

} // namespace fp
