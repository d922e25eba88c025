// HyperX, of Ahn, Binkert, Davis, McLaren and Schreiber (2009), and its regular case, the flattened butterfly of Kim,
// Dally and Abts (2007).

#include "core/design/field.h"
#include "core/support/limits.h"
#include "core/topology/lattice.h"

#include <algorithm>

namespace fp {
namespace {

enum class Extent : std::uint8_t { Free, Equal };

template <Extent Rule>
LatticeWording describe(const SizingRequest& request, const Lattice& lattice, const Counts& counts) {
    const std::string extents = valueText(lattice.extents);
    return {(lattice.dimensions() == 1 ? Rule == Extent::Equal
                                             ? Message::tr("One-dimensional flattened butterfly of %1 routers")
                                             : Message::tr("One-dimensional HyperX of %1 routers")
             : Rule == Extent::Equal ? Message::tr("Flattened butterfly of %1")
                                       : Message::tr("HyperX of %1"))
                .with(extents),
            {"nue",
             Message::tr("It routes any HyperX without deadlock, even on one virtual lane. dfsssp finds shorter "
                         "paths, but needs more lanes as dimensions are added."),
             Message::tr(
                 "Neighbours have one shortest path, which plain ECMP overloads under skewed traffic. Use weighted or "
                 "adaptive routing that can take a detour.")},
            {Message::tr("Routers, P"),
             request.spec.dims ? Message::tr("the product of the extents")
                               : Message::tr("the fewest dimensions with P ≥ N / p"),
             Message::of(extents), Message::of(product(lattice.extents))},
            lattice.neighbors(),
            {{Message::tr("Neighbour links"), Message::tr("b × P × Σ (extent − 1) / 2"),
              Message::plain("%1 × %2 × %3 / 2").with(lattice.bundle, product(lattice.extents), lattice.neighbors()),
              Message::of(counts.links[LinkClass::Neighbor])}}};
}

Extents equalExtents(Count points, Count dimensions) {
    const Extents even = evenExtents(points, dimensions);
    return even.empty() ? even : Extents(even.size(), even.front());
}

Lattice latticeFor(const SizingRequest& request, Extent rule, Count hosts, Count dimensions) {
    const Count points = ceilDiv(request.demand.ports(), hosts);
    return {Grid::Kind::HyperX, (rule == Extent::Equal ? equalExtents : evenExtents)(points, dimensions), hosts};
}

template <Extent Rule>
std::vector<TopologySpec> propose(const SizingRequest& request) {
    return latticeShapes(request, Grid::Kind::HyperX, Rule == Extent::Equal ? equalExtents : evenExtents);
}

/// The most hosts a switch, and then the fewest dimensions, that leave a port for every neighbour.
Lattice smallest(const SizingRequest& request, Extent rule) {
    const TopologySpec& spec = request.spec;
    Lattice lattice;
    for (Count hosts = usualHosts(request, 0); hosts >= spec.hostsPerSwitch.value_or(1); --hosts) {
        for (Count n = spec.dimensions.value_or(1); n <= spec.dimensions.value_or(limits::gridDimensions); ++n) {
            lattice = latticeFor(request, rule, hosts, n);
            if (lattice.neighbors() * spec.linksPerDirection.value_or(1) <= request.uplinksBeside(hosts)) {
                return lattice;
            }
        }
    }
    return lattice;
}

template <Extent Rule>
Outcome<ShapePtr> size(const SizingRequest& request) {
    const auto& dims = request.spec.dims;
    Lattice lattice = dims ? Lattice{Grid::Kind::HyperX, withoutOnes(*dims)} : smallest(request, Rule);
    if (Rule == Extent::Equal &&
        std::ranges::adjacent_find(lattice.extents, std::not_equal_to()) != lattice.extents.end()) {
        return errorAt(FindingCode::PinsConflict, request.at(Field::Dims),
                       Message::tr("A flattened butterfly has equal extents, and %1 has not. That is a HyperX.")
                           .with(valueText(*dims)),
                       {{Message::tr("Make it a HyperX"), {{request.at(Field::Family), std::string("hyperx")}}},
                        setTo(request.at(Field::Dims), Auto())});
    }
    lattice.hosts = dims ? usualHosts(request, lattice.neighbors()) : lattice.hosts;
    lattice.bundle = usualBundle(request, lattice.hosts, lattice.neighbors());
    return latticeShape(request, lattice, describe<Rule>);
}

} // namespace

Family hyperXFamily() {
    return {.id = "hyperx",
            .label = Message::plain("HyperX"),
            .help = Message::tr(
                "A HyperX joins every switch to all others in its row, its column and so on: one hop a dimension, "
                "with no spines. Most cables leave the rack, and it needs adaptive routing."),
            .credit = Message::tr("After Ahn, Binkert, Davis, McLaren and Schreiber (2009)."),
            .fields = {Field::Sizing, Field::Dimensions, Field::Dims, Field::HostsPerSwitch, Field::LinksPerDirection},
            .size = size<Extent::Free>,
            .propose = propose<Extent::Free>};
}

Family flattenedButterflyFamily() {
    Family family = hyperXFamily();
    family.id = "flattened-butterfly";
    family.label = Message::tr("Flattened butterfly");
    family.help =
        Message::tr("A flattened butterfly is a HyperX whose extents are all equal. It takes about half a fat-tree's "
                    "cables on even traffic, but comes in fewer sizes and needs adaptive routing.");
    family.credit = Message::tr("After Kim, Dally and Abts (2007).");
    family.size = size<Extent::Equal>;
    family.propose = propose<Extent::Equal>;
    return family;
}

} // namespace fp
