#pragma once

#include "core/analysis/network.h"

namespace fp {

/// The minimal routes from every switch to one. They are the shortest paths, except that on a dragonfly they first take
/// as few global hops as they can, which is one between any two groups that are joined (Kim, Dally, Scott and Abts,
/// 2008). It keeps its memory from one search to the next.
class ShortestPaths {
public:
    /// With `copies`, each switch of a network without global links stands for that many twins, and so for as many
    /// times the paths. Both must outlive it.
    explicit ShortestPaths(const Network& network, const BySwitch<double>* copies = nullptr);

    void searchTo(SwitchId destination);

    /// The switches that reach it, the nearest first.
    std::span<const SwitchId> order() const { return std::span(order_).first(reached_); }
    Count hops(SwitchId from) const { return acrossGroups_ ? distances_[from] % globalPenalty : distances_[from]; }
    /// Whether a minimal route goes from a switch to this neighbor of it.
    bool leadsNearer(SwitchId from, SwitchId to) const {
        return distances_[to] == distances_[from] - lengthOf(from, to);
    }

    /// Calls `visit` with each arc that leads nearer, and the share of the paths from `from` that take it.
    /// Parallel links are paths of their own.
    template <class Visit>
    void forEachNext(SwitchId from, const Visit& visit) const {
        const std::int32_t nearer = distances_[from] - 1;
        // No neighbor in a switch's own group is a whole global hop nearer, so the distance alone tells which arc it
        // is.
        const std::int32_t nearerByGlobal = acrossGroups_ ? nearer - globalPenalty : nearer;
        const double each = 1 / total_[from];
        for (const ArcId id : network_.arcsOf(from)) {
            const Arc& arc = network_.arcs[id];
            const std::int32_t distance = distances_[arc.to];
            if (distance == nearerByGlobal || (distance == nearer && lengthOf(from, arc.to) == 1)) {
                visit(id, arc, each * arc.links * paths_[arc.to]);
            }
        }
    }

    /// The same, but only along the lowest dimension of a grid that leads nearer, and evenly over its links.
    template <class Visit>
    void forEachNextInOrder(SwitchId from, const ByArc<Count>& dimensions, const Visit& visit) const {
        Count lowest = std::numeric_limits<Count>::max();
        Count links = 0;
        forEachNext(from, [&](ArcId id, const Arc& arc, double) {
            links = dimensions[id] < lowest ? 0 : links;
            lowest = std::min(lowest, dimensions[id]);
            links += dimensions[id] == lowest ? arc.links : 0;
        });
        forEachNext(from, [&](ArcId id, const Arc& arc, double) {
            if (dimensions[id] == lowest) {
                visit(id, arc, quotient(arc.links, links));
            }
        });
    }

private:
    /// What a global hop counts for beyond any other. It is more than all the hops of a route.
    static constexpr std::int32_t globalPenalty = 1 << 16;

    struct Reached {
        std::int32_t distance = 0;
        SwitchId id;
    };

    std::int32_t lengthOf(SwitchId from, SwitchId to) const {
        return acrossGroups_ && network_.groups[from] != network_.groups[to] ? 1 + globalPenalty : 1;
    }
    void searchByHops(SwitchId destination);
    void searchAcrossGroups(SwitchId destination);
    void settle(std::size_t first, std::size_t end);

    const Network& network_;
    const BySwitch<double>* copies_;
    bool acrossGroups_;
    std::vector<Reached> overLocalLinks_;
    std::vector<Reached> overGlobalLinks_;
    std::vector<SwitchId> order_;
    std::size_t reached_ = 0;
    BySwitch<std::int32_t> distances_;
    BySwitch<double> total_; ///< The sum over a switch's next hops of their `paths_`.
    BySwitch<double> paths_; ///< The same over the largest at its distance, since a large mesh would overflow.
};

ByArc<Count> dimensionsOf(const Network& network);

} // namespace fp
