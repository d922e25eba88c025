#pragma once

#include "core/analysis/network.h"

namespace fp {

/// One dimension of a grid. The switches that differ only in this dimension form a line.
struct GridAxis {
    enum class Shape : std::uint8_t { Ring, Path, Clique };

    /// A shortest path between two positions of a line. It consists of `hops` equal steps.
    struct Segment {
        Count step = 0;
        Count hops = 0;
        bool eitherDirection = false; ///< The path leads halfway around a ring, so both directions are minimal.
    };

    Shape shape = Shape::Path;
    Count extent = 1;
    Count stride = 1; ///< The ids of consecutive switches of a line differ by this much.

    Count positionOf(SwitchId id) const { return id.index() / stride % extent; }
    /// Returns the switch that is `step` positions further along the same line, wrapping around at its ends.
    SwitchId moved(SwitchId id, Count step) const;
    Segment segmentBetween(Count from, Count to) const;
    /// Returns the hop count between the two positions that are farthest apart.
    Count diameter() const;
};

/// A torus, mesh, hypercube or HyperX that has all its switches and links. Each switch may have any number of
/// endpoints. Its shortest paths follow from the coordinates, so they need no search per switch.
class CompleteGrid {
public:
    /// Returns nothing for other topologies, and for a grid that failures or phased growth leave incomplete. `network`
    /// must outlive the result.
    static std::optional<CompleteGrid> of(const Network& network);

    const Network& network() const { return *network_; }
    std::span<const GridAxis> axes() const { return axes_; }
    /// Returns true if the graph is vertex-symmetric, which a mesh is not.
    bool isSymmetric() const;
    /// The two switches must be neighbors.
    ArcId arcBetween(SwitchId from, SwitchId to) const;

    /// Counts the ordered pairs of endpoints by hop count. Returns nothing if that would take too much memory.
    std::optional<std::vector<Count>> pairsByHops(const JobContext& context) const;

private:
    CompleteGrid(const Network& network, const Grid& grid);
    bool hasEveryLink() const;

    const Network* network_;
    std::vector<GridAxis> axes_;
};

} // namespace fp
