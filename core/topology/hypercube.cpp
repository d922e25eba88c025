// The binary n-cube, as in Seitz, "The Cosmic Cube" (1985).

#include "core/design/field.h"
#include "core/topology/lattice.h"

#include <bit>

namespace fp {
namespace {

LatticeWording describe(const SizingRequest& request, const Lattice& lattice, const Counts& counts) {
    const Count n = lattice.dimensions();
    const Message ethernet =
        Message::tr("ECMP spreads traffic well, since all shortest paths have one length. For lossless "
                    "traffic, route in dimension order, or priority flow control can deadlock.");
    return {Message::tr("Hypercube of %1 {1:dimension|dimensions}").with(n),
            request.sharedCages ? Routing{"nue",
                                          Message::tr("dor needs the ports in dimension order, which filling twin "
                                                      "cages upsets. nue needs no order."),
                                          ethernet}
                                : Routing{"dor",
                                          Message::tr("The ports are numbered in dimension order, so dor takes "
                                                      "shortest paths and cannot deadlock."),
                                          ethernet},
            {Message::tr("Routers, P"),
             request.spec.dimensions ? Message::plain("2ⁿ") : Message::tr("2ⁿ, the least with P ≥ N / p"),
             Message::plain("n = %1").with(n), Message::of(product(lattice.extents))},
            n,
            {{Message::tr("Neighbour links"), Message::plain("b × n × P / 2"),
              Message::plain("%1 × %2 × %3 / 2").with(lattice.bundle, n, product(lattice.extents)),
              Message::of(counts.links[LinkClass::Neighbor])}}};
}

Outcome<ShapePtr> size(const SizingRequest& request) {
    Count n = request.spec.dimensions.value_or(0);
    while (!request.spec.dimensions && (usualHosts(request, n) << n) < request.demand.ports()) {
        ++n;
    }
    const Count hosts = usualHosts(request, n);
    return latticeShape(request, {Grid::Kind::Hypercube, Extents(n, 2), hosts, usualBundle(request, hosts, n)},
                        describe);
}

std::vector<TopologySpec> propose(const SizingRequest& request) {
    return latticeShapes(request, Grid::Kind::Hypercube, [](Count points, Count /*dimensions*/) {
        return Extents(std::bit_width(static_cast<std::uint64_t>(points - 1)), 2);
    });
}

} // namespace

Family hypercubeFamily() {
    return {.id = "hypercube",
            .label = Message::tr("Hypercube"),
            .help = Message::tr(
                "A hypercube doubles with each dimension, and a switch has one neighbour in each. Paths are short "
                "and many, but it comes only in powers of two and its top dimensions need long cables."),
            .credit = Message::tr("After Seitz (1985)."),
            .fields = {Field::Sizing, Field::Dimensions, Field::HostsPerSwitch, Field::LinksPerDirection},
            .size = size,
            .propose = propose};
}

} // namespace fp
