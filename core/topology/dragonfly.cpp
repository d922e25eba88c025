// The dragonfly of Kim, Dally, Scott and Abts (2008), in their letters: p hosts and h global ports a switch,
// a switches a group, g groups.

#include "core/design/field.h"
#include "core/support/limits.h"
#include "core/topology/lattice.h"
#include "core/topology/shortlist.h"

#include <algorithm>

namespace fp {
namespace {

struct Sizes {
    Count p = 0;
    Count a = 0;
    Count h = 0;
    Count g = 0;
    Pin perPair;

    /// The extents of a group, whose lines are cliques. A clique is the grid of one dimension.
    Extents within;

    Count localPorts() const { return Lattice{Grid::Kind::HyperX, within}.neighbors(); }
    Count pairs() const { return g * (g - 1) / 2; }
    Count globalLinks() const { return g == 1 ? 0 : perPair ? *perPair * pairs() : g * a * h / 2; }
    /// The global ports of the busiest switch.
    Count globalPortsUsed() const { return g == 1 ? 0 : perPair ? ceilDiv(*perPair * (g - 1), a) : h; }
};

Count balanced(const SizingRequest& request) {
    return (request.radix + 1) / 4;
}

/// What is not pinned keeps its balanced value, and shrinks only where the pins leave it too few ports.
Sizes sizesOf(const SizingRequest& request) {
    const TopologySpec& spec = request.spec;
    const Count even = std::max<Count>(1, balanced(request));
    const Count evenHosts = std::max<Count>(1, request.hostLinks.hostsOn(roundUp(even, request.hostLinks.grain)));
    Sizes sizes{spec.hostsPerSwitch.value_or(evenHosts), spec.switchesPerGroup.value_or(2 * even),
                spec.globalPorts.value_or(even), 0, spec.linksPerGroupPair};
    const Pin pinnedA = spec.groupDims ? product(*spec.groupDims) : spec.switchesPerGroup;
    const auto shapeGroup = [&] {
        sizes.a = pinnedA.value_or(sizes.a);
        sizes.within = spec.groupDims ? withoutOnes(*spec.groupDims) : Extents{sizes.a};
    };
    const auto shrink = [&](Count& value, const Pin& pin) {
        shapeGroup();
        const Count excess = request.hostLinks.portsFor(sizes.p) + sizes.localPorts() + sizes.h - request.radix;
        if (!pin && excess > 0) {
            value = std::max<Count>(1, value - excess);
        }
    };
    shrink(sizes.h, spec.globalPorts);
    shrink(sizes.a, pinnedA);
    shapeGroup();
    if (!spec.hostsPerSwitch) {
        sizes.p = std::clamp<Count>(request.hostsBeside(sizes.localPorts() + sizes.h), 1, sizes.p);
    }
    const Count routers = ceilDiv(request.demand.ports(), sizes.p);
    sizes.g = spec.groups.value_or(ceilDiv(routers, sizes.a));
    if (const Count fitted = ceilDiv(routers, sizes.g);
        spec.fitGroups && fitted < sizes.a && sizes.g <= (fitted * sizes.h) + 1) {
        sizes.a = fitted;
    }
    shapeGroup();
    return sizes;
}

std::optional<Finding> check(const SizingRequest& request, const Sizes& sizes) {
    const auto& [p, a, h, g, perPair, within] = sizes;
    const TopologySpec& spec = request.spec;
    const Count hosts = request.demand.ports();
    if (spec.groupDims && spec.switchesPerGroup.value_or(a) != a) {
        const FieldRef field = request.at(Field::SwitchesPerGroup);
        return errorAt(FindingCode::PinsConflict, field,
                       Message::tr("A group of %1 has %2 switches, not %3.")
                           .with(valueText(*spec.groupDims), a, *spec.switchesPerGroup),
                       {setTo(field, Auto()), setTo(request.at(Field::GroupDims), Auto())});
    }
    if (a > limits::hostPorts) {
        return errorAt(
            FindingCode::Limit, request.at(Field::GroupDims),
            Message::tr("A group of %1 would pass the limit of %2 links.").with(valueText(within), limits::links),
            {setTo(request.at(Field::GroupDims), Auto())});
    }
    if (const Count needed = request.hostLinks.portsFor(p) + sizes.localPorts() + h; needed > request.radix) {
        const Field field = spec.groupDims          ? Field::GroupDims
                            : spec.switchesPerGroup ? Field::SwitchesPerGroup
                            : spec.hostsPerSwitch   ? Field::HostsPerSwitch
                            : spec.globalPorts      ? Field::GlobalPorts
                                                    : Field::SwitchRadix;
        return errorAt(FindingCode::TooFewPorts, request.at(field),
                       Message::tr("A switch needs %1 host, %2 local and %3 global ports, %4 in all, but has %5.")
                           .with(request.hostLinks.portsFor(p), sizes.localPorts(), h, needed, request.radix),
                       {setTo(request.at(field), Auto()), setTo(request.at(Field::SwitchRadix), needed)});
    }
    if (g * a * p < hosts) {
        return errorAt(FindingCode::TooManyHosts, request.at(Field::Groups),
                       Message::tr("%1 {1:group holds|groups hold} %2 hosts, not %3.").with(g, g * a * p, hosts),
                       {setTo(request.at(Field::Groups), Auto())});
    }
    if (const Count most = (a * h) + 1; g > most) {
        const Message message = Message::tr("A group has %1 global ports, so there can be at most %2 {2:group|groups} "
                                            "with %3 hosts. This design needs %4 groups.")
                                    .with(a * h, most, most * a * p, g);
        return spec.groups ? errorAt(FindingCode::TooManyGroups, request.at(Field::Groups), message,
                                     {setTo(request.at(Field::Groups), most)})
                           : errorAt(FindingCode::TooManyHosts, request.at(Field::SwitchRadix), message);
    }
    if (perPair && *perPair * (g - 1) > a * h) {
        const FieldRef field = request.at(Field::LinksPerGroupPair);
        return errorAt(
            FindingCode::TooFewPorts, field,
            Message::tr("%1 links to each of %2 other {2:group|groups} need %3 global ports a group, but there are %4.")
                .with(*perPair, g - 1, *perPair * (g - 1), a * h),
            {setTo(field, a * h / (g - 1))});
    }
    return std::nullopt;
}

std::vector<Step> explain(const SizingRequest& request, const Sizes& sizes, const ShapeFacts& facts) {
    const auto& [p, a, h, g, perPair, within] = sizes;
    const Count even = balanced(request);
    const auto step = [](Message label, bool standard, const char* formula, Message working, Count value) {
        return standard ? Step{std::move(label), Message::plain(formula), std::move(working), Message::of(value)}
                        : Step{std::move(label), Message::tr("pinned, or fitted"), {}, Message::of(value)};
    };
    const Message quarter = Message::plain("⌊(%1 + 1) / 4⌋").with(request.radix);
    const Message global = Message::tr("Global links");
    const Count legs = request.hostLinks.legs;
    return {
        legs == 1 ? step(Message::tr("Hosts a switch, p"), p == even, "⌊(R + 1) / 4⌋", quarter, p)
                  : step(Message::tr("Hosts a switch, p"), p == even * legs, "s × ⌊(R + 1) / 4⌋",
                         Message::plain("%1 × %2").with(legs, quarter), p),
        step(Message::tr("Global ports a switch, h"), h == even, "⌊(R + 1) / 4⌋", quarter, h),
        step(Message::tr("Switches a group, a"), a * legs == 2 * p, legs == 1 ? "2p" : "2p / s",
             Message::plain("2 × %1").with(p / legs), a),
        step(Message::tr("Groups, g"), !request.spec.groups, "⌈N / (p × a)⌉",
             Message::plain("⌈%1 / (%2 × %3)⌉").with(request.demand.ports(), p, a), g),
        step(Message::tr("Routers"), true, "g × a", Message::plain("%1 × %2").with(g, a), g * a),
        step(Message::tr("Local links"), true, within.size() > 1 ? "g × a × Σ (S − 1) / 2" : "g × a × (a − 1) / 2",
             Message::plain("%1 × %2 × %3 / 2").with(g, a, sizes.localPorts()), facts.counts.links[LinkClass::Local]),
        g == 1    ? Step{global, Message::tr("none, with one group"), {}, Message::of(0)}
        : perPair ? step(global, true, "m × g × (g − 1) / 2",
                         Message::plain("%1 × %2 × %3 / 2").with(*perPair, g, g - 1), sizes.globalLinks())
                  : step(global, true, "⌊g × a × h / 2⌋", Message::plain("⌊%1 × %2 × %3 / 2⌋").with(g, a, h),
                         sizes.globalLinks()),
    };
}

ShapeFacts factsOf(const SizingRequest& request, const Sizes& sizes) {
    const auto& [p, a, h, g, perPair, within] = sizes;
    const Count hosts = request.demand.ports();
    ShapeFacts facts{.title = Message::tr("Dragonfly of %1 {1:group|groups}").with(g),
                     .geometry = Grouped{g, a, within.size() > 1 ? within : Extents()},
                     .hostsPerSwitch = p,
                     .hostSidePorts = g * a * request.hostsBeside(sizes.localPorts() + sizes.globalPortsUsed()),
                     .derived = {{Field::HostsPerSwitch, p},
                                 {Field::SwitchesPerGroup, a},
                                 {Field::GlobalPorts, h},
                                 {Field::Groups, g}},
                     .routing = {"nue",
                                 Message::tr("It routes any dragonfly without deadlock, even on one virtual "
                                             "lane. dfsssp finds shorter paths, but needs several lanes."),
                                 unequalPathsAdvice()}};
    facts.counts.switches[Role::DirectSwitch] = g * a;
    facts.counts.links[LinkClass::Local] = g * a * sizes.localPorts() / 2;
    facts.counts.links[LinkClass::Global] = sizes.globalLinks();
    if (g > 1) {
        facts.ratio = {quotient(std::min(hosts, p * a), 2 * sizes.globalLinks() / g), Message::tr("host to global")};
        facts.derived[Field::LinksPerGroupPair] = sizes.globalLinks() / sizes.pairs();
    } else {
        facts.ratio = {a == 1 ? 1 : quotient(std::min(hosts, p), sizes.localPorts()), Message::tr("host to local")};
    }
    facts.ratio.value /= static_cast<double>(a * g == 1 ? 1 : request.hostLinks.slowdown);
    facts.steps = explain(request, sizes, facts);
    const TopologySpec& spec = request.spec;
    if (const Count needed = ceilDiv(hosts, p);
        4 * needed < 3 * g * a && !spec.switchesPerGroup && !spec.groupDims && !spec.fitGroups) {
        facts.findings.push_back(idleSwitches(request, g * a, needed));
    }
    return facts;
}

class Dragonfly final : public Shape {
public:
    Dragonfly(const SizingRequest& request, const Sizes& sizes) : Shape(factsOf(request, sizes)), sizes_(sizes) {}

    /// A switch's ports are its hosts, then any free ones, then local links, then global links.
    void wire(SubnetWirer& wirer, const HostPorts& hosts) const override {
        const Count a = sizes_.a;
        const auto routers =
            wirer.addTier({Role::DirectSwitch, 1, sizes_.g * a, a, sizes_.localPorts() + sizes_.globalPortsUsed()});
        fillInTurn(wirer, routers, hosts, sizes_.p);
        Count stride = 1;
        for (const Count extent : sizes_.within) {
            for (Count from = 0; from < routers.size(); ++from) {
                for (Count ahead = extent - 1 - (from % a / stride % extent), to = from + stride; ahead > 0;
                     --ahead, to += stride) {
                    wirer.linkPeers(routers[from], routers[to], LinkClass::Local);
                }
            }
            stride *= extent;
        }
        std::vector<Count> used(sizes_.g);
        // A group's switches take its global links in turn. Each round starts further on, by a step of the group's
        // own, so that the links between two groups do not keep joining the same two switches.
        const auto nextOf = [&](Count group) {
            const Count link = used[group]++;
            return routers[(group * a) + ((link + (link / a * group)) % a)];
        };
        for (Count from = 0; from < sizes_.g; ++from) {
            for (Count to = from + 1; to < sizes_.g; ++to) {
                for (Count left = bundle(from, to); left > 0; --left) {
                    wirer.linkPeers(nextOf(from), nextOf(to), LinkClass::Global);
                }
            }
        }
    }

private:
    /// Ports that do not divide among all peers go to the nearest groups round the ring, and an odd one across it.
    Count bundle(Count from, Count to) const {
        const auto& [p, a, h, g, perPair, within] = sizes_;
        if (perPair) {
            return *perPair;
        }
        const Count spare = a * h % (g - 1);
        const bool near = std::min(to - from, g - (to - from)) <= spare / 2;
        const bool across = spare % 2 == 1 && from < g / 2 && to == from + (g / 2);
        return (a * h / (g - 1)) + (near || across ? 1 : 0);
    }

    Sizes sizes_;
};

Outcome<ShapePtr> sizeDragonfly(const SizingRequest& request) {
    const Sizes sizes = sizesOf(request);
    if (auto problem = check(request, sizes)) {
        return *problem;
    }
    return ShapePtr(std::make_shared<Dragonfly>(request, sizes));
}

std::vector<TopologySpec> proposeDragonflies(const SizingRequest& request) {
    const Count ports = request.demand.ports();
    Shortlist shortlist(6);
    for (Count p = std::min(ports, request.hostsBeside(2)); p >= 1; --p) {
        const Count routers = ceilDiv(ports, p);
        const double load = linksFilledBy(p, request);
        for (Count a = 2; a < std::min(routers, request.uplinksBeside(p) + 1); ++a) {
            const Count g = ceilDiv(routers, a);
            const Count least = std::max(wholeLinks(load * quotient(g - 1, g)), ceilDiv(g - 1, a));
            for (const Count h : {least, roundUp(least * a, g - 1) / a, roundUp(least, g - 1)}) {
                // A packet takes a second local hop unless its switch has a link to the group that it is for.
                const double localHops = 2 - std::min(1.0, quotient(h, g - 1));
                if (a != ceilDiv(routers, g) || a - 1 + h > request.uplinksBeside(p) ||
                    load * localHops > static_cast<double>(a)) {
                    continue;
                }
                if (TopologySpec* spec = shortlist.offer(request, g * a * request.radix, g * a * (a - 1 + h) / 2)) {
                    spec->hostsPerSwitch = p;
                    spec->switchesPerGroup = a;
                    spec->globalPorts = h;
                }
            }
        }
    }
    std::vector<TopologySpec> specs;
    shortlist.appendTo(specs);
    return specs;
}

} // namespace

Family dragonflyFamily() {
    return {.id = "dragonfly",
            .label = Message::tr("Dragonfly"),
            .help =
                Message::tr("A dragonfly joins the switches of a group to each other, and each group to every other. "
                            "It needs few long cables, but relies on adaptive routing under skewed traffic."),
            .credit = Message::tr("After Kim, Dally, Scott and Abts (2008)."),
            .fields = {Field::FitGroups, Field::GroupDims, Field::HostsPerSwitch, Field::SwitchesPerGroup,
                       Field::GlobalPorts, Field::Groups, Field::LinksPerGroupPair},
            .size = sizeDragonfly,
            .propose = proposeDragonflies,
            .groupSize = Field::SwitchesPerGroup};
}

} // namespace fp
