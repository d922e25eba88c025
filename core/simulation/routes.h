#pragma once

#include "core/analysis/throughput.h"

namespace fp {

/// The virtual channels of a link are dealt out among classes, which a packet climbs so that it never waits in a
/// circle.
using LaneClass = std::uint8_t;
inline constexpr Count maxLaneClasses = 64;

struct Hop {
    ArcId arc;
    float upTo = 1;     ///< The share of packets that take this hop or one before it.
    bool wraps = false; ///< In dimension order on a torus: the way on round this ring passes its dateline.
    bool operator==(const Hop&) const = default;
};

/// The analysis's next hops from every switch to every switch with hosts, as a table.
class Routes {
public:
    Routes(const Network& network, RoutingRule rule, const JobContext& context = {});

    RoutingRule rule() const { return rule_; }
    /// Whether a packet may go by way of another switch with hosts.
    bool detours() const { return detours_; }
    std::span<const SwitchId> destinations() const { return destinations_; }

    /// Empty at the destination.
    std::span<const Hop> toward(SwitchId destination, SwitchId from) const {
        const Entry entry = table_[firstEntry_[destination] + from.index()];
        return std::span(hops_).subspan(entry.first, entry.size);
    }

    /// `in` is not valid at a packet's first switch.
    LaneClass classOn(const Hop& hop, ArcId in, LaneClass before, bool atWaypoint) const {
        if (!in.valid()) {
            return hop.wraps ? 1 : 0;
        }
        const Rank from = ranks_[in];
        const Rank to = ranks_[hop.arc];
        if (grid_ && from.order == to.order && !from.dateline && !atWaypoint) {
            return before;
        }
        const Count climbed = (before / sides_) + (atWaypoint || to.order <= from.order ? 1 : 0);
        return static_cast<LaneClass>(std::min((climbed * sides_) + (hop.wraps ? 1 : 0), maxLaneClasses - 1));
    }

private:
    struct Entry {
        std::uint32_t first = 0;
        std::uint32_t size = 0;
    };
    /// A packet keeps its class for as long as the order of its links rises.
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
    std::uint8_t sides_; ///< Two where packets that will cross a dateline keep apart from the others.
    ByArc<Rank> ranks_;
    std::vector<SwitchId> destinations_;
    BySwitch<Count> firstEntry_;
    std::vector<Entry> table_;
    std::vector<Hop> hops_;
};

/// Dimension order on a grid, adaptive on a dragonfly, and minimal, which is up and then down, on a tree.
RoutingRule usualRoutingOf(const Geometry& geometry);

/// The virtual channels of one class. Where there are too few, neighbouring classes share one.
struct LaneRange {
    Count first = 0;
    Count size = 1;
};
LaneRange lanesOf(Count laneClass, Count classes, Count virtualChannels);

} // namespace fp
