#pragma once

#include "core/analysis/network.h"

namespace fp {

/// Finds the minimal routes from every switch to one destination. These are the shortest paths, except that on a
/// dragonfly they minimize the global hops first, so that they take one between any two connected groups (Kim, Dally,
/// Scott and Abts, 2008). The object reuses its memory from one search to the next.
class ShortestPaths {
public:
    /// If `copies` is given, each switch represents that many twins and multiplies the path counts accordingly. That is
    /// only supported without global links. Both arguments must outlive the object.
    explicit ShortestPaths(const Network& network, const BySwitch<double>* copies = nullptr);

    void searchTo(SwitchId destination);

    /// Returns the switches that can reach the destination, nearest first.
    std::span<const SwitchId> order() const { return std::span(order_).first(reached_); }
    Count hops(SwitchId from) const { return acrossGroups_ ? distances_[from] % globalPenalty : distances_[from]; }
    /// Returns true if a minimal route leads from a switch to its neighbor `to`.
    bool leadsNearer(SwitchId from, SwitchId to) const {
        return distances_[to] == distances_[from] - lengthOf(from, to);
    }

    /// Calls `visit` for each minimal next hop, with the share of the paths from `from` that take it. Parallel links
    /// count as separate paths.
    template <class Visit>
    void forEachNext(SwitchId from, const Visit& visit) const {
        const std::int32_t nearer = distances_[from] - 1;
        // No neighbor in the same group is a whole global hop nearer, so the distance alone identifies a global arc.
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

    /// Works like `forEachNext` under dimension-order routing. It visits only the next hops in the lowest dimension,
    /// and divides the traffic evenly among their links.
    template <class Visit>
    void forEachNextInOrder(SwitchId from, const ByArc<Count>& dimensions, const Visit& visit) const {
        Count lowest = std::numeric_limits<Count>::max();
        Count links = 0;
        forEachNext(from, [&](ArcId id, const Arc& arc, double) {
            if (dimensions[id] < lowest) {
                lowest = dimensions[id];
                links = arc.links;
            } else if (dimensions[id] == lowest) {
                links += arc.links;
            }
        });
        forEachNext(from, [&](ArcId id, const Arc& arc, double) {
            if (dimensions[id] == lowest) {
                visit(id, arc, quotient(arc.links, links));
            }
        });
    }

private:
    /// A global hop adds this much extra distance, which is more than the hop count of any route.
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
    void normalizeLevel(std::size_t first, std::size_t end);

    const Network& network_;
    const BySwitch<double>* copies_;
    bool acrossGroups_;
    std::vector<Reached> overLocalLinks_;
    std::vector<Reached> overGlobalLinks_;
    std::vector<SwitchId> order_;
    std::size_t reached_ = 0;
    BySwitch<std::int32_t> distances_;
    /// This is the sum of `paths_` over a switch's next hops.
    BySwitch<double> total_;
    /// This is `total_` divided by the largest value at the same distance, because true path counts would overflow in a
    /// large mesh.
    BySwitch<double> paths_;
};

/// Returns the dimension of every arc. The network must be a grid.
ByArc<Count> dimensionsOf(const Network& network);

} // namespace fp
