#pragma once

#include "core/topology/family.h"

/// What the families with a switch at each point of a grid share.
namespace fp {

struct Lattice {
    Grid::Kind kind = Grid::Kind::Torus;
    Extents extents; ///< Without those of 1, which are no dimension.
    Count hosts = 0;
    Count bundle = 0;

    Count dimensions() const { return std::ssize(extents); }
    /// The most neighbours that a switch has.
    Count neighbors() const;
};

/// Saturates far above any limit.
Count product(const Extents& extents);
/// The smallest that hold `points` and differ by at most one, without those of 1.
Extents evenExtents(Count points, Count dimensions);
Extents withoutOnes(Extents extents);

/// One in the textbook, and otherwise half the ports, or what `neighbors` leave if that is less.
Count usualHosts(const SizingRequest& request, Count neighbors);
/// One in the textbook, and otherwise the ports that the hosts leave, divided among `directions`.
Count usualBundle(const SizingRequest& request, Count hosts, Count directions);

/// What a family says of its lattice.
struct LatticeWording {
    Message title;
    Routing routing;
    Step points;
    Count directions = 0;
    std::vector<Step> links;
};

/// Checks the lattice against the switch and the hosts. `describe` is called only for one that can be built.
Outcome<ShapePtr> latticeShape(const SizingRequest& request, const Lattice& lattice,
                               LatticeWording (*describe)(const SizingRequest&, const Lattice&, const Counts&));

/// What a family of grids proposes. `extentsFor` gives a grid of at least so many points.
std::vector<TopologySpec> latticeShapes(const SizingRequest& request, Grid::Kind kind,
                                        Extents (*extentsFor)(Count points, Count dimensions));

/// The points in the order in which they take hosts, and so stand on the floor. Each takes `load`.
std::vector<std::int32_t> floorOrder(const Extents& extents, bool folded, Count load, const FloorRows& rows);

} // namespace fp
