// Dragonfly+, of Shpiner, Haramaty, Eliad, Zdornov, Gafni and Zahavi (2017): p hosts and u uplinks a leaf, l leaves and
// s spines a group, h global ports a spine, g groups.

#include "core/design/field.h"
#include "core/topology/family.h"
#include "core/topology/global_rounds.h"
#include "core/topology/shortlist.h"

#include <algorithm>

namespace fp {
namespace {

struct Sizes {
    Count p = 0;
    Count u = 0;
    Count l = 0;
    Count s = 0;
    Count h = 0;
    Count g = 0;

    Count spineDown() const { return ceilDiv(l * u, s); }
};

/// Groups of equal size with few leaves to spare, each with the fewest spines that its leaves' uplinks divide among.
void fitGroups(Sizes& sizes, const SizingRequest& request) {
    const TopologySpec& spec = request.spec;
    sizes.l = spec.leavesPerGroup.value_or(ceilDiv(ceilDiv(request.demand.ports(), sizes.p), sizes.g));
    const Count room =
        sizes.g == 1 ? request.spineRadix : request.spineRadix - spec.globalPorts.value_or(request.spineRadix / 2);
    for (Count spines = sizes.s - 1; !spec.spinesPerGroup && spines >= std::min<Count>(2, sizes.l); --spines) {
        sizes.s = sizes.u % spines == 0 && sizes.l * sizes.u / spines <= room ? spines : sizes.s;
    }
}

/// What is not pinned takes half the ports, and shrinks only where the pins leave it fewer.
Sizes sizesOf(const SizingRequest& request) {
    const TopologySpec& spec = request.spec;
    const Count half = request.radix / 2;
    const Count spineHalf = request.spineRadix / 2;
    Sizes sizes;
    const Count roomUp = std::clamp<Count>(request.uplinksBeside(spec.hostsPerSwitch.value_or(1)), 1, half);
    sizes.s = spec.spinesPerGroup.value_or(spec.leafUp ? std::min(*spec.leafUp, request.radix) : roomUp);
    sizes.u = spec.leafUp.value_or(sizes.s);
    sizes.p =
        spec.hostsPerSwitch.value_or(std::max<Count>(1, request.hostsBeside(std::max(sizes.u, request.radix - half))));
    const Count roomDown = std::min(spineHalf, request.spineRadix - spec.globalPorts.value_or(0));
    sizes.l = spec.leavesPerGroup.value_or(std::max<Count>(1, roomDown * sizes.s / sizes.u));
    sizes.g = spec.groups.value_or(ceilDiv(request.demand.ports(), sizes.p * sizes.l));
    if (spec.fitGroups && sizes.g * sizes.l * sizes.p >= request.demand.ports()) {
        fitGroups(sizes, request);
    }
    const Count wanted = spec.fitGroups ? std::max(sizes.spineDown(), std::min(spineHalf, sizes.g - 1)) : spineHalf;
    sizes.h = spec.globalPorts.value_or(std::max<Count>(1, std::min(wanted, request.spineRadix - sizes.spineDown())));
    return sizes;
}

bool denseFits(const SizingRequest& request, const Sizes& sizes) {
    return sizes.g - 1 <= sizes.h && request.spec.linksPerGroupPair.value_or(sizes.s) >= sizes.s;
}

bool isDense(const SizingRequest& request, const Sizes& sizes) {
    return request.spec.globalWiring ? request.spec.globalWiring == GlobalWiring::Dense : denseFits(request, sizes);
}

GlobalRounds roundsOf(const SizingRequest& request, const Sizes& sizes, Pin perPair) {
    return GlobalRounds({sizes.g, sizes.s, sizes.h, perPair, !isDense(request, sizes) && denseFits(request, sizes)});
}

/// A refusal at the first of `fields` that is pinned, with unpinning it as a fix.
Finding atPin(const SizingRequest& request, FindingCode code, std::initializer_list<std::pair<Field, Pin>> fields,
              Message message, std::vector<Fix> fixes = {}) {
    const auto* pinned = std::ranges::find_if(fields, [](const auto& field) { return field.second.has_value(); });
    if (pinned != fields.end()) {
        fixes.push_back(setTo(request.at(pinned->first), Auto()));
    }
    return errorAt(code, request.at(pinned != fields.end() ? pinned->first : Field::SwitchRadix), std::move(message),
                   std::move(fixes));
}

std::optional<Finding> checkGroup(const SizingRequest& request, const Sizes& sizes) {
    const auto [p, u, l, s, h, g] = sizes;
    const TopologySpec& spec = request.spec;
    if (u < s) {
        return errorAt(
            FindingCode::PinsConflict, request.at(Field::LeafUp),
            Message::tr("A leaf must reach each of its group's %1 spines, but has %2 {2:uplink|uplinks}.").with(s, u),
            {setTo(request.at(Field::LeafUp), s), setTo(request.at(Field::SpinesPerGroup), u)});
    }
    if (const Count ports = request.hostLinks.portsFor(p); ports + u > request.radix) {
        return atPin(request, FindingCode::TooFewPorts,
                     {{Field::HostsPerSwitch, spec.hostsPerSwitch},
                      {Field::LeafUp, spec.leafUp},
                      {Field::SpinesPerGroup, spec.spinesPerGroup}},
                     Message::tr("A leaf needs %1 ports for hosts and %2 for uplinks, %3 in all, but has %4.")
                         .with(ports, u, ports + u, request.radix));
    }
    if (const Count global = g == 1 ? 0 : h; sizes.spineDown() + global > request.spineRadix) {
        const Count left = request.spineRadix - sizes.spineDown();
        return atPin(request, FindingCode::TooFewPorts,
                     {{Field::LeavesPerGroup, spec.leavesPerGroup},
                      {Field::GlobalPorts, spec.globalPorts},
                      {Field::LeafUp, spec.leafUp}},
                     Message::tr("A spine needs %1 ports for leaves and %2 global ports, %3 in all, but has %4.")
                         .with(sizes.spineDown(), global, sizes.spineDown() + global, request.spineRadix),
                     left > 0 ? std::vector{setTo(request.at(Field::GlobalPorts), left)} : std::vector<Fix>());
    }
    if (const Count hosts = request.demand.ports(); g * l * p < hosts) {
        return errorAt(FindingCode::TooManyHosts, request.at(Field::Groups),
                       Message::tr("%1 {1:group holds|groups hold} %2 hosts, not %3.").with(g, g * l * p, hosts),
                       {setTo(request.at(Field::Groups), ceilDiv(hosts, l * p))});
    }
    return std::nullopt;
}

std::optional<Finding> checkGlobal(const SizingRequest& request, const Sizes& sizes) {
    const auto [p, u, l, s, h, g] = sizes;
    const Pin& perPair = request.spec.linksPerGroupPair;
    const FieldRef wiring = request.at(Field::GlobalWiring);
    const FieldRef pair = request.at(Field::LinksPerGroupPair);
    const Fix sparse = setTo(wiring, idOf(GlobalWiring::Sparse));
    if (g > 2 && s * h < 2) {
        return atPin(
            request, FindingCode::TooManyGroups,
            {{Field::GlobalPorts, request.spec.globalPorts}, {Field::SpinesPerGroup, request.spec.spinesPerGroup}},
            Message::tr("A group has one global port, which joins two groups at most. This design needs %1.").with(g));
    }
    if (isDense(request, sizes) && g - 1 > h) {
        return errorAt(
            FindingCode::TooFewPorts, wiring,
            Message::tr("Dense wiring takes a port on every spine for each of the %1 other groups, and a spine has %2 "
                        "global ports. That holds %3 groups.")
                .with(g - 1, h, h + 1),
            {sparse, setTo(request.at(Field::GlobalPorts), g - 1)});
    }
    if (g > 1 && isDense(request, sizes) && !denseFits(request, sizes)) {
        return errorAt(
            FindingCode::PinsConflict, pair,
            Message::tr("Dense wiring joins two groups in each of %1 planes, which %2 {2:link|links} a pair cannot.")
                .with(s, *perPair),
            {setTo(pair, s), sparse});
    }
    if (perPair && roundsOf(request, sizes, perPair).portsUsed() > h) {
        Count most = std::min(*perPair - 1, s * h / (g - 1));
        while (most > 0 && roundsOf(request, sizes, most).portsUsed() > h) {
            --most;
        }
        return errorAt(
            FindingCode::TooFewPorts, pair,
            Message::tr(
                "%1 links to each of %2 other {2:group|groups} take %3 global ports on some spines, which have %4.")
                .with(*perPair, g - 1, roundsOf(request, sizes, perPair).portsUsed(), h),
            {setTo(pair, most > 0 ? FieldValue(most) : Auto())});
    }
    return std::nullopt;
}

std::vector<Step> explain(const SizingRequest& request, const Sizes& sizes, Count globalLinks) {
    const auto [p, u, l, s, h, g] = sizes;
    const TopologySpec& spec = request.spec;
    const auto half = [&](Message label, const Pin& pin, Count value, Count radix) {
        return !pin && value == radix / 2
                   ? Step{std::move(label), Message::plain("⌊R / 2⌋"), Message::plain("⌊%1 / 2⌋").with(radix),
                          Message::of(value)}
                   : Step{std::move(label),
                          pin ? Message::tr("pinned") : Message::tr("fitted to the nodes and ports"),
                          {},
                          Message::of(value)};
    };
    const auto step = [](Message label, const char* formula, Message working, Count value) {
        return Step{std::move(label), Message::plain(formula), std::move(working), Message::of(value)};
    };
    const Message global = Message::tr("Global links");
    return {half(Message::tr("Hosts a leaf, p"), spec.hostsPerSwitch, p, request.radix),
            half(Message::tr("Uplinks a leaf, u"), spec.leafUp, u, request.radix),
            half(Message::tr("Leaves a group, l"), spec.leavesPerGroup, l, request.spineRadix),
            half(Message::tr("Spines a group, s"), spec.spinesPerGroup, s, request.radix),
            half(Message::tr("Global ports a spine, h"), spec.globalPorts, h, request.spineRadix),
            spec.groups ? Step{Message::tr("Groups, g"), Message::tr("pinned"), {}, Message::of(g)}
                        : step(Message::tr("Groups, g"), "⌈N / (p × l)⌉",
                               Message::plain("⌈%1 / (%2 × %3)⌉").with(request.demand.ports(), p, l), g),
            step(Message::tr("Switches"), "g × (l + s)", Message::plain("%1 × (%2 + %3)").with(g, l, s), g * (l + s)),
            step(Message::tr("Leaf-spine links"), "g × l × u", Message::plain("%1 × %2 × %3").with(g, l, u), g * l * u),
            g == 1 ? Step{global, Message::tr("none, with one group"), {}, Message::of(0)}
            : spec.linksPerGroupPair
                ? step(global, "m × g × (g − 1) / 2",
                       Message::plain("%1 × %2 × %3 / 2").with(*spec.linksPerGroupPair, g, g - 1), globalLinks)
            : globalLinks == s * (g * h / 2)
                ? step(global, "s × ⌊g × h / 2⌋", Message::plain("%1 × ⌊%2 × %3 / 2⌋").with(s, g, h), globalLinks)
                : step(global, "s × h × ⌊g / 2⌋", Message::plain("%1 × %2 × ⌊%3 / 2⌋").with(s, h, g), globalLinks)};
}

std::vector<Finding> findingsOf(const SizingRequest& request, const Sizes& sizes, const GlobalRounds& rounds) {
    const auto [p, u, l, s, h, g] = sizes;
    std::vector<Finding> findings;
    if (u % s != 0) {
        findings.push_back(
            {Severity::Warning,
             FindingCode::UnevenBundles,
             request.at(Field::LeafUp),
             Message::tr(
                 "%1 uplinks do not divide evenly among %2. They are spread as evenly as they go, but some paths will "
                 "carry more than others.")
                 .with(u, counted(s, Role::Spine)),
             {setTo(request.at(Field::LeafUp), u / s * s)},
             SelectedClass{request.fabric, LinkClass::LeafSpine}});
    }
    if (!rounds.joinsEveryPair()) {
        findings.push_back(
            {Severity::Warning, FindingCode::GroupsUnjoined, request.at(Field::GlobalPorts),
             Message::tr("A group's %1 global ports do not reach all %2 others, so some traffic crosses a third group.")
                 .with(s * h, g - 1)});
    }
    if (const Count needed = ceilDiv(request.demand.ports(), p);
        !request.spec.fitGroups && !request.spec.leavesPerGroup && 4 * needed < 3 * g * l) {
        findings.push_back(idleSwitches(request, g * l, needed));
    }
    return findings;
}

ShapeFacts factsOf(const SizingRequest& request, const Sizes& sizes, const GlobalRounds& rounds) {
    const auto [p, u, l, s, h, g] = sizes;
    const bool dense = isDense(request, sizes);
    const Count hosts = request.demand.ports();
    const Count slowdown = request.hostLinks.slowdown;
    ShapeFacts facts{
        .title = (g == 1  ? Message::tr("Dragonfly+ of one group")
                  : dense ? Message::tr("Dense dragonfly+ of %1 groups")
                          : Message::tr("Sparse dragonfly+ of %1 groups"))
                     .with(g),
        .geometry = Grouped{.groups = g,
                            .perGroup = l + s,
                            .leaves = l,
                            .sparse = !dense,
                            .everyPairJoined = rounds.joinsEveryPair()},
        .hostsPerSwitch = p,
        .hostSidePorts = g * l * request.hostsBeside(u),
        .ratio = {quotient(std::min(hosts, p), u * slowdown), Message::tr("at the leaves")},
        .derived = {{Field::HostsPerSwitch, p},
                    {Field::LeafUp, u},
                    {Field::LeavesPerGroup, l},
                    {Field::SpinesPerGroup, s},
                    {Field::GlobalPorts, h},
                    {Field::Groups, g},
                    {Field::GlobalWiring, idOf(dense ? GlobalWiring::Dense : GlobalWiring::Sparse)}},
        .routing = {"nue",
                    Message::tr(
                        "It routes any dragonfly+ without deadlock on one virtual lane; dfsssp needs "
                        "about three. Adaptive routing, which this topology wants, takes NVIDIA's subnet manager."),
                    unequalPathsAdvice()},
        .findings = findingsOf(request, sizes, rounds),
        .steps = explain(request, sizes, rounds.links()),
        .rewiresAsItGrows = !request.spec.linksPerGroupPair};
    facts.counts.switches[Role::Leaf] = g * l;
    facts.counts.switches[Role::Spine] = g * s;
    facts.counts.links[LinkClass::LeafSpine] = g * l * u;
    facts.counts.links[LinkClass::Global] = rounds.links();
    if (g > 1) {
        facts.derived[Field::LinksPerGroupPair] = rounds.links() / (g * (g - 1) / 2);
        if (const double global = quotient(std::min(hosts, p * l) * g, 2 * rounds.links() * slowdown);
            global >= facts.ratio.value) {
            facts.ratio = {global, Message::tr("host to global")};
        }
    }
    return facts;
}

class DragonflyPlus final : public Shape {
public:
    DragonflyPlus(const SizingRequest& request, const Sizes& sizes, const GlobalRounds& rounds)
        : Shape(factsOf(request, sizes, rounds)), sizes_(sizes), rounds_(rounds) {}

    /// Spine i of every group is in plane i. Uplinks that do not divide start one spine on at each leaf.
    void wire(SubnetWirer& wirer, const HostPorts& hosts) const override {
        const auto [p, u, l, s, h, g] = sizes_;
        const auto leaves = wirer.addTier({Role::Leaf, 1, g * l, l, u});
        const auto spines = wirer.addTier({Role::Spine, 2, g * s, s, rounds_.portsUsed()});
        fillInTurn(wirer, leaves, hosts, p);
        for (Count leaf = 0; leaf < g * l; ++leaf) {
            const Count firstOdd = leaf % l * (u % s) % s;
            for (Count spine = 0; spine < s; ++spine) {
                for (Count links = (u / s) + ((spine + s - firstOdd) % s < u % s ? 1 : 0); links > 0; --links) {
                    wirer.linkUp(leaves[leaf], spines[(leaf / l * s) + spine], LinkClass::LeafSpine);
                }
            }
        }
        rounds_.forEachLink([&](Count plane, Count from, Count to) {
            wirer.linkPeers(spines[(std::min(from, to) * sizes_.s) + plane],
                            spines[(std::max(from, to) * sizes_.s) + plane], LinkClass::Global);
        });
    }

private:
    Sizes sizes_;
    GlobalRounds rounds_;
};

Outcome<ShapePtr> size(const SizingRequest& request) {
    const Sizes sizes = sizesOf(request);
    for (const auto check : {checkGroup, checkGlobal}) {
        if (auto problem = check(request, sizes)) {
            return *problem;
        }
    }
    return ShapePtr(
        std::make_shared<DragonflyPlus>(request, sizes, roundsOf(request, sizes, request.spec.linksPerGroupPair)));
}

/// Only shapes whose global links come out even among the groups, since the thinnest bundle sets the throughput.
void offerGroups(Shortlist& shortlist, const SizingRequest& request, Count p, Count l) {
    const Count g = ceilDiv(request.demand.ports(), p * l);
    const double load = linksFilledBy(p, request);
    const Count perPair = wholeLinks(load * quotient(l, g));
    for (Count s = std::max<Count>(1, l * wholeLinks(load) / request.spineRadix); s <= request.uplinksBeside(p); ++s) {
        const Count u = roundUp(wholeLinks(load), s);
        const Count h = ceilDiv(perPair * (g - 1), s);
        const Count dense = roundUp(h, g - 1);
        for (const Count global : {dense, g - 1 > h ? h : dense}) {
            if (u > request.uplinksBeside(p) || (l * u / s) + global > request.spineRadix) {
                continue;
            }
            const Count switchPorts = g * ((l * request.radix) + (s * request.spineRadix));
            if (TopologySpec* spec = shortlist.offer(request, switchPorts, (g * l * u) + (g * s * global / 2))) {
                spec->hostsPerSwitch = p;
                spec->leafUp = u;
                spec->leavesPerGroup = l;
                spec->spinesPerGroup = s;
                spec->globalPorts = global;
            }
        }
    }
}

std::vector<TopologySpec> propose(const SizingRequest& request) {
    constexpr Count leafSizesTried = 6;
    const Count fullest = request.hostsAt(request.hostLinks.inLinks(request.spec.oversubscription));
    Shortlist shortlist(6);
    for (Count p = fullest; p > std::max<Count>(0, fullest - leafSizesTried); --p) {
        const Count leaves = ceilDiv(request.demand.ports(), p);
        for (Count l = 1; l < std::min(leaves, request.spineRadix); ++l) {
            if (l == ceilDiv(leaves, ceilDiv(leaves, l))) {
                offerGroups(shortlist, request, p, l);
            }
        }
    }
    std::vector<TopologySpec> specs;
    shortlist.appendTo(specs);
    return specs;
}

} // namespace

Family dragonflyPlusFamily() {
    return {.id = "dragonfly-plus",
            .label = Message::tr("Dragonfly+"),
            .help = Message::tr(
                "A dragonfly+ joins leaf-spine groups spine to spine, with no core tier. That saves a fat-tree's "
                "cores and half its long cables, but traffic between two groups needs adaptive routing."),
            .credit = Message::tr("After Shpiner, Haramaty, Eliad, Zdornov, Gafni and Zahavi (2017)."),
            .fields = {Field::FitGroups, Field::HostsPerSwitch, Field::LeavesPerGroup, Field::SpinesPerGroup,
                       Field::LeafUp, Field::GlobalPorts, Field::Groups, Field::LinksPerGroupPair, Field::GlobalWiring,
                       Field::Ocs, Field::SpineModel, Field::SpineRadix, Field::SpineManaged, Field::SpineDirector},
            .size = size,
            .propose = propose,
            .groupSize = Field::LeavesPerGroup};
}

} // namespace fp
