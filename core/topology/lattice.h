#pragma once

#include "core/topology/family.h"

/// The torus, mesh, hypercube and HyperX share this code. Each has one switch at every point of a grid.
namespace fp {

/// A lattice describes a sized grid of switches.
struct Lattice {
    Grid::Kind kind = Grid::Kind::Torus;
    Extents extents;  ///< Dimensions of size 1 are left out.
    Count hosts = 0;  ///< Each switch can serve this many hosts.
    Count bundle = 0; ///< This many parallel links join two neighbors.

    Count dimensions() const { return std::ssize(extents); }
    /// Returns the maximum number of neighbors of a switch.
    Count neighbors() const;
};

/// Returns the number of points in a grid. The result saturates far above any limit, so that it cannot overflow.
Count product(const Extents& extents);
/// Returns the smallest dimension sizes that give at least `points` points and differ by at most one. Dimensions of
/// size 1 are left out.
Extents evenExtents(Count points, Count dimensions);
Extents withoutOnes(Extents extents);

/// Returns the hosts per switch. Unless it is set manually, it is 1 in textbook sizing. In compact sizing the hosts get
/// half of the ports, or the ports that the links to `neighbors` leave if those are fewer.
Count hostsPerSwitchFor(const SizingRequest& request, Count neighbors);
/// Returns the links per direction. Unless it is set manually, it is 1 in textbook sizing. In compact sizing the ports
/// that the hosts leave are divided among the `directions`.
Count linksPerDirectionFor(const SizingRequest& request, Count hosts, Count directions);

/// This holds the parts of the title, the routing advice and the math view that differ between grid families.
struct LatticeDescription {
    Message title;
    Routing routing;
    Step points;
    Count directions = 0;
    std::vector<Step> links;
};

/// Returns the shape, or an error if the switch has too few ports or the grid has too few switches. `describe` is
/// called only for a lattice that can be built.
Outcome<ShapePtr> makeLatticeShape(const SizingRequest& request, const Lattice& lattice,
                                   LatticeDescription (*describe)(const SizingRequest&, const Lattice&, const Counts&));

/// Returns the shapes that a grid family proposes to the search. `extentsFor` must return a grid with at least the
/// given number of points.
std::vector<TopologySpec> proposeLattices(const SizingRequest& request, Grid::Kind kind,
                                          Extents (*extentsFor)(Count points, Count dimensions));

/// Returns the grid points in the order in which they are given hosts, which is also their order on the floor. Each
/// switch serves `load` hosts.
std::vector<std::int32_t> floorOrder(const Extents& extents, bool folded, Count load, const FloorRows& rows);

} // namespace fp
