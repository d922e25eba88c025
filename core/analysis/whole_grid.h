#pragma once

#include "core/analysis/network.h"

namespace fp {

/// One dimension of a grid. The switches that differ only in this dimension form a line.
struct GridAxis {
    enum class Shape : std::uint8_t { Ring, Path, Clique };

    /// A shortest way between two positions of a line, as equal steps.
    struct Way {
        Count step = 0;
        Count hops = 0;
        bool eitherDirection = false; ///< Halfway around a ring, the other direction is as short.
    };

    Shape shape = Shape::Path;
    Count extent = 1;
    Count stride = 1; ///< The difference in id between two switches that follow each other on a line.

    Count positionOf(SwitchId id) const { return id.index() / stride % extent; }
    /// The switch of the same line that is `step` positions on, counted around the line's ends.
    SwitchId moved(SwitchId id, Count step) const;
    Way wayBetween(Count from, Count to) const;
    /// The hops between the two positions that are farthest apart.
    Count diameter() const;
};

/// A torus, mesh, hypercube or HyperX that has every switch and link, though any number of hosts on each switch.
/// Its shortest paths follow from coordinates, so they need no search from each of its switches.
class WholeGrid {
public:
    /// None for another family, and for a grid that failures or growth leave incomplete. `network` must outlive it.
    static std::optional<WholeGrid> of(const Network& network);

    const Network& network() const { return *network_; }
    std::span<const GridAxis> axes() const { return axes_; }
    /// Whether the wiring looks the same from every switch, which it does not in a mesh.
    bool isSymmetric() const;
    /// The two switches must be neighbors.
    ArcId arcBetween(SwitchId from, SwitchId to) const;

    /// The ordered pairs of endpoints by their hops. None if counting them so would take too much memory.
    std::optional<std::vector<Count>> pairsByHops(const JobContext& context) const;

private:
    WholeGrid(const Network& network, const Grid& grid);
    bool hasEveryLink() const;

    const Network* network_;
    std::vector<GridAxis> axes_;
};

} // namespace fp
