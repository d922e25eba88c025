#pragma once

#include "core/analysis/throughput.h"

namespace fp {

/// The virtual channels of a link are divided into classes. A packet only moves up through the classes, which rules out
/// cyclic dependencies.
using VcClass = std::uint8_t;
inline constexpr Count maxVcClasses = 64;

struct Hop {
    ArcId arc;
    float upTo = 1; ///< This is the cumulative share of the packets that take this hop or an earlier one.
    /// Under dimension-order routing on a torus, the rest of the route around this ring crosses its dateline.
    bool wraps = false;
    bool operator==(const Hop&) const = default;
};

/// The next hops from every switch to every switch with endpoints. They are the same as in the analysis.
class RoutingTable {
public:
    RoutingTable(const Network& network, RoutingRule rule, const JobContext& context = {});

    RoutingRule rule() const { return rule_; }
    /// Returns true if a packet may be routed through an intermediate switch with endpoints.
    bool detours() const { return detours_; }
    std::span<const SwitchId> destinations() const { return destinations_; }

    /// Returns the next hops from a switch. There are none at the destination itself.
    std::span<const Hop> toward(SwitchId destination, SwitchId from) const {
        const Entry entry = table_[firstEntry_[destination] + from.index()];
        return std::span(hops_).subspan(entry.first, entry.size);
    }

    /// Returns the class that a packet uses on `hop`, after it has arrived over `in` in the class `before`. `in` is
    /// invalid at the packet's first switch.
    VcClass classOn(const Hop& hop, ArcId in, VcClass before, bool atWaypoint) const {
        if (!in.valid()) {
            return hop.wraps ? 1 : 0;
        }
        const Rank from = ranks_[in];
        const Rank to = ranks_[hop.arc];
        if (grid_ && from.order == to.order && !from.dateline && !atWaypoint) {
            return before;
        }
        const Count climbed = (before / sides_) + (atWaypoint || to.order <= from.order ? 1 : 0);
        return static_cast<VcClass>(std::min((climbed * sides_) + (hop.wraps ? 1 : 0), maxVcClasses - 1));
    }

private:
    struct Entry {
        std::uint32_t first = 0;
        std::uint32_t size = 0;
    };
    /// A packet keeps its class as long as the order of its arcs increases.
    struct Rank {
        std::uint8_t order = 0;
        bool dateline = false;
    };

    void addRanks(const Network& network);
    void store(SwitchId destination, SwitchId from, std::span<const Hop> next);

    RoutingRule rule_;
    bool grid_;
    bool ordered_;
    bool detours_;
    /// This is 2 if packets that will cross a dateline use separate classes, and otherwise 1.
    std::uint8_t sides_;
    ByArc<Rank> ranks_;
    std::vector<SwitchId> destinations_;
    BySwitch<Count> firstEntry_;
    std::vector<Entry> table_;
    std::vector<Hop> hops_;
};

/// Returns the simulator's default routing: dimension order on a grid, adaptive on a dragonfly, and minimal (up, then
/// down) on a fat-tree.
RoutingRule defaultRoutingOf(const Geometry& geometry);

/// A range of the virtual channels of one channel.
struct VcRange {
    Count first = 0;
    Count size = 1;
};

/// Returns the virtual channels of one class. If there are fewer virtual channels than classes, adjacent classes share
/// one.
VcRange virtualChannelsOf(Count vcClass, Count classes, Count virtualChannels);

} // namespace fp
