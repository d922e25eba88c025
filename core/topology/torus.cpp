// The torus and the mesh of Dally and Towles, "Principles and Practices of Interconnection Networks" (2004), with a
// switch at each point, since adapters do not forward.

#include "core/design/field.h"
#include "core/topology/lattice.h"

namespace fp {
namespace {

constexpr Count defaultDimensions = 3;

Routing routingOf(const Lattice& lattice) {
    const Message ethernet =
        Message::tr("ECMP finds the shortest paths, but they are long and unevenly loaded. For lossless "
                    "traffic, route in dimension order, or priority flow control can deadlock.");
    if (lattice.dimensions() == 1 || lattice.dimensions() > 3) {
        return {"nue",
                Message::tr("torus-2QoS takes two or three dimensions only. nue routes any number without deadlock."),
                ethernet};
    }
    return {"torus-2QoS",
            Message::tr("It routes a 2D or 3D torus or mesh in dimension order and breaks each ring's credit "
                        "loop with virtual lanes. It needs QoS switched on."),
            ethernet};
}

LatticeWording describe(const SizingRequest& request, const Lattice& lattice, const Counts& counts) {
    const bool torus = lattice.kind == Grid::Kind::Torus;
    const Count points = product(lattice.extents);
    const std::string extents = valueText(lattice.extents);
    Message lines;
    for (const Count extent : lattice.extents) {
        lines = lines.empty() ? Message::of(points / extent) : Message::plain("%1 + %2").with(lines, points / extent);
    }
    const Count ends = (lattice.bundle * points * lattice.dimensions()) - counts.links[LinkClass::Neighbor];
    return {(!torus              ? Message::tr("Mesh of %1")
             : request.spec.fold ? Message::tr("Folded torus of %1")
                                 : Message::tr("Torus of %1"))
                .with(extents),
            routingOf(lattice),
            {Message::tr("Routers, P"),
             request.spec.dims ? Message::tr("the product of the extents")
                               : Message::tr("the most even extents with P ≥ N / p"),
             Message::of(extents), Message::of(points)},
            2 * lattice.dimensions(),
            {{torus ? Message::tr("Wraparound links, W") : Message::tr("Links left out at the edges, W"),
              Message::tr("b × Σ (P / extent)"), Message::plain("%1 × (%2)").with(lattice.bundle, lines),
              Message::of(ends)},
             {Message::tr("Neighbour links"), Message::plain("b × P × n − W"),
              Message::plain("%1 × %2 × %3 − %4").with(lattice.bundle, points, lattice.dimensions(), ends),
              Message::of(counts.links[LinkClass::Neighbor])}}};
}

template <Grid::Kind Kind>
Outcome<ShapePtr> size(const SizingRequest& request) {
    const TopologySpec& spec = request.spec;
    const Count dimensions =
        spec.dims ? std::ssize(withoutOnes(*spec.dims)) : spec.dimensions.value_or(defaultDimensions);
    Lattice lattice{.kind = Kind, .hosts = usualHosts(request, 2 * dimensions)};
    lattice.extents =
        spec.dims ? withoutOnes(*spec.dims) : evenExtents(ceilDiv(request.demand.ports(), lattice.hosts), dimensions);
    lattice.bundle = usualBundle(request, lattice.hosts, 2 * lattice.dimensions());
    return latticeShape(request, lattice, describe);
}

std::vector<TopologySpec> proposeTori(const SizingRequest& request) {
    std::vector<TopologySpec> specs;
    for (TopologySpec& spec : latticeShapes(request, Grid::Kind::Torus, evenExtents)) {
        specs.push_back(spec);
        // Folding leaves a ring of three as it is.
        spec.fold = spec.dims && spec.dims->front() > 3;
        specs.push_back(spec);
    }
    return specs;
}

} // namespace

Family torusFamily() {
    return {.id = "torus",
            .label = Message::tr("Torus"),
            .help = Message::tr(
                "A torus joins each switch to its neighbours in up to six dimensions, with the ends wrapped round. "
                "It needs no spines and suits traffic between neighbours; all-to-all traffic crosses many hops."),
            .credit = Message::tr("After Dally and Towles (2004)."),
            .fields = {Field::Sizing, Field::Dimensions, Field::Dims, Field::HostsPerSwitch, Field::LinksPerDirection,
                       Field::Fold},
            .size = size<Grid::Kind::Torus>,
            .propose = proposeTori};
}

Family meshFamily() {
    return {
        .id = "mesh",
        .label = Message::tr("Mesh"),
        .help = Message::tr("A mesh is a torus without the wraparound links. It saves the longest cables, at half the "
                            "bisection and twice the longest path."),
        .credit = Message::tr("After Dally and Towles (2004)."),
        .fields = {Field::Sizing, Field::Dimensions, Field::Dims, Field::HostsPerSwitch, Field::LinksPerDirection},
        .size = size<Grid::Kind::Mesh>,
        .propose = [](const SizingRequest& request) { return latticeShapes(request, Grid::Kind::Mesh, evenExtents); }};
}

} // namespace fp
