#include "core/support/limits.h"
#include "core/topology/lattice.h"
#include "core/topology/shortlist.h"

namespace fp {
namespace {

/// What uniform traffic puts on the busiest bundle of a line of `extent` switches that each send 1.
double busiestShare(Grid::Kind kind, Count extent) {
    const double acrossTheMiddle = quotient(extent * extent / 4, extent);
    return kind == Grid::Kind::Torus    ? acrossTheMiddle / 2
           : kind == Grid::Kind::HyperX ? quotient(1, extent)
                                        : acrossTheMiddle;
}

} // namespace

std::vector<TopologySpec> latticeShapes(const SizingRequest& request, Grid::Kind kind,
                                        Extents (*extentsFor)(Count points, Count dimensions)) {
    const Count ports = request.demand.ports();
    const bool cube = kind == Grid::Kind::Hypercube;
    std::vector<TopologySpec> specs;
    Count leanest = std::numeric_limits<Count>::max();
    for (Count dimensions = 1; dimensions <= (cube ? 1 : limits::gridDimensions); ++dimensions) {
        Shortlist shortlist(2);
        for (Count most = std::min(ports, request.hostsBeside(1)); most >= 1; --most) {
            Lattice lattice{kind, extentsFor(ceilDiv(ports, most), dimensions)};
            const Count points = product(lattice.extents);
            // Twice the switches of a shape already found are not worth a plan.
            if (points / 2 > leanest) {
                break;
            }
            lattice.hosts = ceilDiv(ports, points);
            for (const Count extent : lattice.extents) {
                lattice.bundle = std::max(
                    lattice.bundle, wholeLinks(linksFilledBy(lattice.hosts, request) * busiestShare(kind, extent)));
            }
            const Count used = lattice.bundle * lattice.neighbors();
            if (points == 1 || (!cube && lattice.dimensions() != dimensions) ||
                used > request.uplinksBeside(lattice.hosts)) {
                continue;
            }
            leanest = std::min(leanest, points);
            if (TopologySpec* spec = shortlist.offer(request, points * request.radix, points * used / 2)) {
                spec->dimensions = cube ? Pin(lattice.dimensions()) : Pin();
                spec->dims = cube ? std::nullopt : std::optional(lattice.extents);
                spec->hostsPerSwitch = lattice.hosts;
                spec->linksPerDirection = lattice.bundle;
            }
        }
        shortlist.appendTo(specs);
    }
    return specs;
}

} // namespace fp
