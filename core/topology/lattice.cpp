#include "core/topology/lattice.h"

#include "core/design/field.h"
#include "core/support/limits.h"

#include <algorithm>

namespace fp {
namespace {

using Kind = Grid::Kind;

/// The field that set the size, which is the one to change when it is wrong.
FieldRef sizeField(const SizingRequest& request) {
    return request.at(request.spec.dims         ? Field::Dims
                      : request.spec.dimensions ? Field::Dimensions
                                                : Field::SwitchRadix);
}

Finding tooFewPorts(const SizingRequest& request, const Lattice& lattice, Count needed) {
    const TopologySpec& spec = request.spec;
    const FieldRef field = spec.linksPerDirection ? request.at(Field::LinksPerDirection)
                           : spec.hostsPerSwitch  ? request.at(Field::HostsPerSwitch)
                                                  : sizeField(request);
    std::vector<Fix> fixes = {setTo(request.at(Field::SwitchRadix), needed)};
    if (field.field != Field::SwitchRadix) {
        fixes.insert(fixes.begin(), setTo(field, Auto()));
    }
    return errorAt(
        FindingCode::TooFewPorts, field,
        Message::tr("A switch needs %1 for hosts and %2 in each of %3 directions, %4 ports in all, but has %5.")
            .with(request.hostLinks.portsFor(lattice.hosts), lattice.bundle, lattice.neighbors(), needed,
                  request.radix),
        fixes);
}

std::optional<Finding> check(const SizingRequest& request, const Lattice& lattice) {
    const FieldRef size = sizeField(request);
    const std::vector<Fix> unpin =
        size.field == Field::SwitchRadix ? std::vector<Fix>() : std::vector{setTo(size, Auto())};
    const std::string extents = valueText(lattice.extents.empty() ? Extents{1} : lattice.extents);
    if (const Count asked = request.spec.dims ? lattice.dimensions() : request.spec.dimensions.value_or(1);
        lattice.kind != Kind::Hypercube && asked > limits::gridDimensions) {
        return errorAt(FindingCode::Limit, size,
                       Message::tr("%1 dimensions are asked for, and this topology can have up to %2.")
                           .with(asked, limits::gridDimensions),
                       {setTo(size, request.spec.dims ? FieldValue() : limits::gridDimensions)});
    }
    if (product(lattice.extents) > limits::links) {
        return errorAt(FindingCode::Limit, size,
                       Message::tr("A grid of %1 would pass the limit of %2 links.").with(extents, limits::links),
                       unpin);
    }
    if (const Count needed = request.hostLinks.portsFor(lattice.hosts) + (lattice.neighbors() * lattice.bundle);
        needed > request.radix) {
        return tooFewPorts(request, lattice, needed);
    }
    if (const Count room = product(lattice.extents) * lattice.hosts; room < request.demand.ports()) {
        return errorAt(FindingCode::TooManyHosts, size,
                       Message::tr("A grid of %1 with %2 {2:host|hosts} a switch holds %3 hosts, not %4.")
                           .with(extents, lattice.hosts, room, request.demand.ports()),
                       unpin);
    }
    return std::nullopt;
}

Counts countsOf(const Lattice& lattice) {
    const Count points = product(lattice.extents);
    Counts counts;
    counts.switches[Role::DirectSwitch] = points;
    for (const Count extent : lattice.extents) {
        const Count lines = lattice.bundle * points / extent;
        counts.links[LinkClass::Neighbor] +=
            lines * (lattice.kind == Kind::HyperX ? extent * (extent - 1) / 2 : extent - 1);
        counts.links[LinkClass::Wraparound] += lattice.kind == Kind::Torus ? lines : 0;
    }
    return counts;
}

/// The fewest links across the middle of one dimension.
Count cutOf(const Lattice& lattice) {
    Count fewest = std::numeric_limits<Count>::max();
    for (const Count extent : lattice.extents) {
        const Count perLine = lattice.kind == Kind::Torus ? 2 : lattice.kind == Kind::HyperX ? extent * extent / 4 : 1;
        fewest = std::min(fewest, perLine * lattice.bundle * product(lattice.extents) / extent);
    }
    return fewest;
}

std::vector<Step> explain(const SizingRequest& request, const Lattice& lattice, const LatticeWording& wording) {
    const TopologySpec& spec = request.spec;
    const bool textbook = spec.sizing == Sizing::Textbook;
    const Message pinned = Message::tr("pinned");
    const Message one = Message::tr("one, in the textbook");
    Step hosts{Message::tr("Hosts a switch, p"),
               spec.hostsPerSwitch ? pinned
               : textbook          ? one
                                   : Message::tr("what the links leave"),
               {},
               Message::of(lattice.hosts)};
    if (!spec.hostsPerSwitch && !textbook && lattice.hosts == request.radix / 2) {
        hosts = {hosts.label, Message::plain("⌊R / 2⌋"), Message::plain("⌊%1 / 2⌋").with(request.radix), hosts.result};
    }
    if (lattice.extents.empty()) {
        return {hosts, {Message::tr("Routers"), Message::tr("one holds all hosts"), {}, Message::of(1)}};
    }
    Step bundle{
        Message::tr("Links a direction, b"), spec.linksPerDirection ? pinned : one, {}, Message::of(lattice.bundle)};
    if (!spec.linksPerDirection && !textbook) {
        bundle.formula = Message::tr("⌊(R − host ports) / directions⌋");
        bundle.working = Message::plain("⌊(%1 − %2) / %3⌋")
                             .with(request.radix, request.hostLinks.portsFor(lattice.hosts), wording.directions);
    }
    std::vector<Step> steps = {hosts, wording.points, bundle};
    steps.insert(steps.end(), wording.links.begin(), wording.links.end());
    return steps;
}

void addFindings(ShapeFacts& facts, const SizingRequest& request, const Lattice& lattice) {
    const TopologySpec& spec = request.spec;
    const Count points = product(lattice.extents);
    if (spec.dims && spec.dimensions.value_or(lattice.dimensions()) != lattice.dimensions()) {
        const FieldRef field = request.at(Field::Dimensions);
        facts.findings.push_back({Severity::Warning,
                                  FindingCode::IgnoredSetting,
                                  field,
                                  Message::tr("The extents %1 are built, although %2 dimensions are asked for.")
                                      .with(valueText(*spec.dims), *spec.dimensions),
                                  {setTo(field, Auto()), setTo(request.at(Field::Dims), Auto())}});
    }
    if (const Count idle = points - ceilDiv(request.demand.ports(), facts.hostsPerSwitch);
        spec.dims && 4 * idle > points) {
        facts.findings.push_back({Severity::Note,
                                  FindingCode::IdleRouters,
                                  request.at(Field::Dims),
                                  Message::tr("%1 of the %2 routers have no host.").with(idle, points),
                                  {setTo(request.at(Field::Dims), Auto())}});
    }
}

ShapeFacts factsOf(const SizingRequest& request, const Lattice& lattice, const Counts& counts,
                   const LatticeWording& wording) {
    const Count points = product(lattice.extents);
    const Extents shown = points == 1 ? Extents{1} : lattice.extents;
    // Fewer hosts than a switch could take, where that spreads them over the whole grid.
    const Count load = request.spec.hostsPerSwitch ? lattice.hosts : ceilDiv(request.demand.ports(), points);
    ShapeFacts facts{.title = points == 1 ? Message::tr("Single switch") : wording.title,
                     .geometry = Grid{shown, lattice.kind},
                     .counts = counts,
                     .hostsPerSwitch = load,
                     .hostSidePorts = points * request.hostsBeside(lattice.neighbors() * lattice.bundle),
                     .ratio = {1, Message::tr("at the bisection")},
                     .derived = {{Field::Dims, shown},
                                 {Field::Dimensions, std::max<Count>(1, lattice.dimensions())},
                                 {Field::HostsPerSwitch, lattice.hosts},
                                 {Field::LinksPerDirection, lattice.bundle}},
                     .routing = wording.routing,
                     .steps = explain(request, lattice, wording)};
    if (points <= 2) {
        facts.routing.engine = "minhop";
        facts.routing.reason = Message::tr("With one or two switches, shortest paths cannot deadlock.");
    }
    addFindings(facts, request, lattice);
    if (points > 1) {
        const Count cut = cutOf(lattice) * request.hostLinks.slowdown;
        const Count half = std::min(request.demand.ports(), ceilDiv(load * points, 2));
        facts.ratio.value = quotient(half, cut);
        facts.steps.push_back({Message::tr("Built ratio"), Message::tr("hosts in the fuller half / links across"),
                               Message::plain("%1 / %2").with(half, cut), Message::of(ToOne{facts.ratio.value})});
    }
    return facts;
}

class LatticeShape final : public Shape {
public:
    LatticeShape(ShapeFacts facts, Lattice lattice, bool folded)
        : Shape(std::move(facts)), lattice_(std::move(lattice)), folded_(folded) {}

    /// A switch's highest ports are its links in dimension order.
    void wire(SubnetWirer& wirer, const HostPorts& hosts) const override {
        const auto routers = wirer.addTier(
            {Role::DirectSwitch, 1, product(lattice_.extents), 0, lattice_.neighbors() * lattice_.bundle});
        HostQueue queue(hosts);
        for (const std::int32_t point : floorOrder(lattice_.extents, folded_, facts().hostsPerSwitch, hosts.floor)) {
            wirer.attachHosts(routers[point], queue.take(facts().hostsPerSwitch));
        }
        const auto join = [&](Count from, Count to, LinkClass linkClass) {
            for (Count link = 0; link < lattice_.bundle; ++link) {
                wirer.linkPeers(routers[from], routers[to], linkClass);
            }
        };
        Count stride = 1;
        for (const Count extent : lattice_.extents) {
            for (Count point = 0; point < routers.size(); ++point) {
                const Count ahead = extent - 1 - (point / stride % extent);
                for (Count step = 1; step <= (lattice_.kind == Kind::HyperX ? ahead : std::min<Count>(ahead, 1));
                     ++step) {
                    join(point, point + (step * stride), LinkClass::Neighbor);
                }
                if (ahead == 0 && lattice_.kind == Kind::Torus) {
                    join(point, point - ((extent - 1) * stride), LinkClass::Wraparound);
                }
            }
            stride *= extent;
        }
    }

private:
    Lattice lattice_;
    bool folded_;
};

} // namespace

Count Lattice::neighbors() const {
    Count all = 0;
    for (const Count extent : extents) {
        all += kind == Kind::Torus ? 2 : kind == Kind::HyperX ? extent - 1 : std::min<Count>(2, extent - 1);
    }
    return all;
}

Count product(const Extents& extents) {
    constexpr Count plenty = Count{1} << 40;
    Count points = 1;
    for (const Count extent : extents) {
        points = std::min(points * extent, plenty);
    }
    return points;
}

Extents withoutOnes(Extents extents) {
    std::erase(extents, 1);
    return extents;
}

Extents evenExtents(Count points, Count dimensions) {
    const auto root = static_cast<Count>(std::pow(static_cast<double>(points), 1 / static_cast<double>(dimensions)));
    Extents extents(dimensions, std::max<Count>(1, root - 1));
    for (Count turn = 0; product(extents) < points; ++turn) {
        ++extents[turn % dimensions];
    }
    return withoutOnes(std::move(extents));
}

Count usualHosts(const SizingRequest& request, Count neighbors) {
    const TopologySpec& spec = request.spec;
    const Count ports =
        std::clamp<Count>(request.radix - (neighbors * spec.linksPerDirection.value_or(1)), 1, request.radix / 2);
    return spec.hostsPerSwitch.value_or(
        spec.sizing == Sizing::Textbook ? 1 : std::max<Count>(1, request.hostsBeside(request.radix - ports)));
}

Count usualBundle(const SizingRequest& request, Count hosts, Count directions) {
    const bool textbook = request.spec.sizing == Sizing::Textbook;
    return request.spec.linksPerDirection.value_or(
        textbook ? 1 : std::max<Count>(1, request.uplinksBeside(hosts) / std::max<Count>(1, directions)));
}

Outcome<ShapePtr> latticeShape(const SizingRequest& request, const Lattice& lattice,
                               LatticeWording (*describe)(const SizingRequest&, const Lattice&, const Counts&)) {
    if (auto problem = check(request, lattice)) {
        return *problem;
    }
    const Counts counts = countsOf(lattice);
    return ShapePtr(std::make_shared<LatticeShape>(
        factsOf(request, lattice, counts, describe(request, lattice, counts)), lattice, request.spec.fold));
}

} // namespace fp
