// The fat-tree of Leiserson (1985) and Al-Fares, Loukissas and Vahdat (2008), built as a folded Clos.

#include "core/design/field.h"
#include "core/topology/family.h"
#include "core/topology/tree.h"

#include <algorithm>

namespace fp {
namespace {

struct NamedPin {
    Field field;
    Pin TopologySpec::* member;
};

constexpr std::array<NamedPin, 8> pins = {{{Field::Tiers, &TopologySpec::tiers},
                                           {Field::Cores, &TopologySpec::cores},
                                           {Field::Spines, &TopologySpec::spines},
                                           {Field::MinSpines, &TopologySpec::minSpines},
                                           {Field::SpinesPerPod, &TopologySpec::spinesPerPod},
                                           {Field::LeavesPerPod, &TopologySpec::leavesPerPod},
                                           {Field::LeafUp, &TopologySpec::leafUp},
                                           {Field::LeafDown, &TopologySpec::leafDown}}};

Role roleAt(Count level) {
    return level == 0 ? Role::Leaf : level == 1 ? Role::Spine : Role::Core;
}
LinkClass classAbove(Count level) {
    return level == 0 ? LinkClass::LeafSpine : level == 1 ? LinkClass::SpineCore : LinkClass::CoreCore;
}
bool isTextbook(const SizingRequest& request) {
    return request.spec.sizing == Sizing::Textbook;
}

std::optional<Tree> sizeTree(const SizingRequest& request) {
    return isTextbook(request) ? textbookTree(request) : compactTree(request);
}

Fix unpinAll(const SizingRequest& request) {
    Fix fix{Message::tr("Clear the pins")};
    for (const NamedPin& pin : pins) {
        if (request.spec.*pin.member) {
            fix.edits.push_back({request.at(pin.field), Auto()});
        }
    }
    return fix;
}

Count busiestLeaf(const SizingRequest& request, const Tree& tree) {
    if (isTextbook(request)) {
        return std::min(tree.leafDown,
                        request.demand.keptApart() ? request.demand.largestBlock() : request.demand.ports());
    }
    Count most = 0;
    for (const BlockRun& run : request.demand.runs) {
        most = std::max(most, ceilDiv(run.ports, std::max<Count>(1, ceilDiv(run.ports, tree.leafDown))));
    }
    return most;
}

/// A tier's uplinks, in links of the speed that it takes in.
Count capacityUp(const SizingRequest& request, const Tree& tree, Count level) {
    return tree.tiers[level].uplinks * (level == 0 ? request.hostLinks.slowdown : 1);
}

double ratioAt(const SizingRequest& request, const Tree& tree, Count level) {
    return quotient(level == 0 ? busiestLeaf(request, tree) : tree.downlinks(level), capacityUp(request, tree, level));
}

void addRatioFindings(std::vector<Finding>& findings, const SizingRequest& request, const Tree& tree) {
    const TopologySpec& spec = request.spec;
    const Fix unpin = unpinAll(request);
    const Fix compact = setTo(request.at(Field::Sizing), idOf(Sizing::Compact));
    if (isTextbook(request) && tree.height() == 3 &&
        (spec.oversubscription != Ratio() || spec.upperOversubscription != Ratio())) {
        findings.push_back(
            {Severity::Warning,
             FindingCode::RatioIgnored,
             request.at(Field::Oversubscription),
             Message::tr(
                 "The textbook three-tier tree is 1:1, whatever ratio is asked. Compact sizing builds the ratio."),
             {compact}});
        return;
    }
    for (Count level = 0; level + 1 < tree.height(); ++level) {
        const Ratio asked = level == 0 ? spec.oversubscription : spec.upperOversubscription;
        const ToOne built{ratioAt(request, tree, level)};
        const FieldRef field = request.at(level == 0 ? Field::Oversubscription : Field::UpperOversubscription);
        if (built.value <= asked.value()) {
            continue;
        }
        if (unpin.edits.empty()) {
            findings.push_back(
                {Severity::Note,
                 FindingCode::RatioRounded,
                 field,
                 Message::tr("The textbook formula rounds %1 to %2 host ports and %3 uplinks a leaf, which is %4.")
                     .with(asked.text(), tree.leafDown, tree.tiers[0].uplinks, built),
                 {compact}});
        } else {
            // Pinning both sides of a leaf states its ratio outright, so nothing is amiss.
            const Severity severity = level == 0 && spec.leafDown && spec.leafUp ? Severity::Note : Severity::Warning;
            findings.push_back({severity,
                                FindingCode::RatioOverridden,
                                field,
                                Message::tr("The pinned counts make tier %1 %2, where %3 was asked.")
                                    .with(level + 1, built, asked.text()),
                                {unpin}});
        }
    }
}

std::vector<Finding> findingsOf(const SizingRequest& request, const Tree& tree) {
    std::vector<Finding> findings;
    addRatioFindings(findings, request, tree);
    for (Count level = 1; level < tree.height(); ++level) {
        if (tree.evenAt(level)) {
            continue;
        }
        const TreeTier& below = tree.tiers[level - 1];
        const Field field = level > 1 ? Field::Cores : request.spec.spinesPerPod ? Field::SpinesPerPod : Field::Spines;
        findings.push_back({Severity::Warning,
                            FindingCode::UnevenBundles,
                            request.at(field),
                            Message::tr("%1 uplinks do not divide evenly among %2. They are spread as evenly as they "
                                        "go, but some paths will carry more than others.")
                                .with(below.width * below.uplinks, counted(tree.tiers[level].width, roleAt(level))),
                            {unpinAll(request)},
                            SelectedClass{request.fabric, classAbove(level - 1)}});
    }
    if (tree.height() == 2 && tree.tiers[1].width == 1 && tree.tiers[0].blocks > 1 && !request.spec.spines) {
        findings.push_back({Severity::Note,
                            FindingCode::SingleSpine,
                            request.at(Field::MinSpines),
                            Message::tr("One spine joins all %1 leaves, so its failure would split the fabric.")
                                .with(tree.tiers[0].blocks),
                            {{Message::tr("Use two spines"), {{request.at(Field::MinSpines), Count{2}}}}}});
    }
    return findings;
}

Routing routingOf(const Tree& tree) {
    const Message ethernet =
        Message::tr("All shortest paths have one length, so ECMP works. Few large flows, as in training, "
                    "need adaptive routing or packet spraying to fill them evenly.");
    if (tree.switches() <= 2 || tree.tiers[0].blocks == 1) {
        return {"minhop", Message::tr("With one leaf there is no tree to balance, and ftree would refuse it."),
                ethernet};
    }
    const bool regular = tree.even() && tree.tiers[0].blocks % tree.tiers[1].children == 0;
    return {"ftree",
            regular ? Message::tr("It spreads routes evenly over the uplinks of a fat-tree and cannot deadlock.")
                    : Message::tr("It spreads routes evenly and cannot deadlock. This tree is not fully "
                                  "symmetric, so give OpenSM the top tier as its root list."),
            ethernet};
}

/// What a leaf could take without changing the ratio. Racks are filled to this, not to the evened-out load.
Count leafCapacity(const SizingRequest& request, const Tree& tree) {
    const Ratio ratio = request.hostLinks.inLinks(request.spec.oversubscription);
    if (tree.height() == 1) {
        return request.hostsBeside(0);
    }
    // Each rail takes whole leaves, however few of their ports it fills.
    if (request.demand.rails > 1 && !request.demand.paired) {
        return request.demand.ports() / request.demand.leaves(tree.leafDown);
    }
    if (isTextbook(request) || request.spec.leafDown) {
        return tree.leafDown;
    }
    if (unpinAll(request).edits.empty()) {
        return request.hostsAt(ratio);
    }
    const Count up = tree.tiers[0].uplinks;
    return std::max(tree.leafDown, std::min(request.hostsBeside(up), ratio.downlinksFor(up)));
}

ShapeFacts factsOf(const SizingRequest& request, const Tree& tree) {
    const TreeTier& leaves = tree.tiers[0];
    ShapeFacts facts{.title = tree.height() == 1 ? Message::tr("Single switch")
                                                 : Message::tr("Fat-tree of %1 tiers").with(tree.height()),
                     .geometry = Tiered{tree.height(), request.demand.evenRails(), request.demand.paired},
                     .hostsPerSwitch = leafCapacity(request, tree),
                     .hostSidePorts = leaves.blocks * request.hostsBeside(leaves.uplinks),
                     .ratio = {1, Message::tr("end to end")},
                     .derived = {{Field::Tiers, tree.height()}, {Field::LeafDown, tree.leafDown}},
                     .routing = routingOf(tree),
                     .findings = findingsOf(request, tree),
                     .steps = explainTree(request, tree)};
    Message working;
    for (Count level = 0; level < tree.height(); ++level) {
        facts.counts.switches[roleAt(level)] += tree.tiers[level].switches();
        facts.counts.links[classAbove(level)] += tree.tiers[level].linksUp();
        if (level + 1 < tree.height()) {
            facts.ratio.value *= ratioAt(request, tree, level);
            const Message term = Message::plain("%1 / %2").with(
                level == 0 ? busiestLeaf(request, tree) : tree.downlinks(level), capacityUp(request, tree, level));
            working = working.empty() ? term : Message::plain("%1 × %2").with(working, term);
        }
    }
    if (tree.height() > 1) {
        facts.derived.insert({{Field::LeafUp, leaves.uplinks}, {Field::Spines, tree.tiers[1].switches()}});
        facts.steps.push_back({Message::tr("Built ratio"),
                               Message::tr("bandwidth down / up at each tier's worst switch"), working,
                               Message::of(ToOne{facts.ratio.value})});
    }
    if (tree.height() > 2) {
        facts.derived.insert({{Field::LeavesPerPod, tree.tiers[1].children},
                              {Field::SpinesPerPod, tree.tiers[1].width},
                              {Field::Cores, tree.tiers.back().width}});
    }
    return facts;
}

class FatTree final : public Shape {
public:
    FatTree(const SizingRequest& request, Tree tree)
        : Shape(factsOf(request, tree)), tree_(std::move(tree)), demand_(request.demand),
          textbook_(isTextbook(request)), legsPerCable_(request.hostLinks.legsPerCable) {}

    void wire(SubnetWirer& wirer, const HostPorts& hosts) const override {
        std::vector<IdRange<DeviceId>> tiers;
        for (Count level = 0; level < tree_.height(); ++level) {
            const TreeTier& tier = tree_.tiers[level];
            const bool grouped = tree_.height() > 2 && level + 1 < tree_.height();
            const Count perGroup = !grouped ? 0 : level == 0 ? tree_.tiers[1].children : tier.width;
            tiers.push_back(wirer.addTier({roleAt(level), level + 1, tier.switches(), perGroup, tier.uplinks}));
        }
        if (!demand_.keptApart() && (textbook_ || tree_.height() == 1)) {
            fillInTurn(wirer, tiers[0], hosts, tree_.leafDown);
        } else {
            spreadHosts(wirer, tiers[0], hosts);
        }
        for (Count level = 1; level < tree_.height(); ++level) {
            joinTiers(wirer, level, tiers[level - 1], tiers[level]);
        }
    }

private:
    /// How many of a block's `size` hosts each of its leaves takes. The spread is even, and in whole breakout cables
    /// where the leaves have room for that.
    std::vector<Count> loadsOf(Count size, Count leaves, bool growing) const {
        std::vector<Count> loads;
        if (leaves == 0) {
            return loads;
        }
        const bool inCables = ceilDiv(ceilDiv(size, legsPerCable_), leaves) * legsPerCable_ <= tree_.leafDown;
        const Count unit = inCables ? legsPerCable_ : 1;
        const Count units = ceilDiv(size, unit);
        for (Count leaf = 0; leaf < leaves; ++leaf) {
            const Count turn = growing ? leaves - 1 - leaf : leaf;
            const Count evenLoad = ((units / leaves) + (turn < units % leaves ? 1 : 0)) * unit;
            loads.push_back(std::min(textbook_ ? tree_.leafDown : evenLoad, size));
            size -= loads.back();
        }
        return loads;
    }

    /// Each block's hosts go evenly over its leaves. The leaves of rails alternate, so that a pod has all rails.
    void spreadHosts(SubnetWirer& wirer, IdRange<DeviceId> leaves, const HostPorts& hosts) const {
        struct LeafLoad {
            Count hall = 0;
            Count round = 0;
            std::span<const HostPort> hosts;
        };
        std::vector<LeafLoad> loads;
        std::span<const HostPort> left = hosts.ports;
        Count block = 0;
        for (const BlockRun& run : demand_.runs) {
            const Count count = ceilDiv(run.ports, tree_.leafDown);
            for (const Count end = block + run.blocks; block < end; ++block) {
                Count round = 0;
                for (const Count taken : loadsOf(hosts.blockSizes[block], count, hosts.growing)) {
                    loads.push_back({.hall = block / demand_.rails, .round = round++, .hosts = left.first(taken)});
                    left = left.subspan(taken);
                }
            }
        }
        if (demand_.rails > 1) {
            std::ranges::stable_sort(loads, {}, [](const LeafLoad& load) { return std::pair(load.hall, load.round); });
        }
        for (Count leaf = 0; leaf < std::ssize(loads); ++leaf) {
            wirer.attachHosts(leaves[leaf], loads[leaf].hosts);
        }
    }

    /// A block's uplinks, in order, are cut into equal stretches, one a parent. Where they do not divide, each child
    /// starts its stretches a little later than the one before, so that the odd links fall on all parents alike.
    void joinTiers(SubnetWirer& wirer, Count level, IdRange<DeviceId> lower, IdRange<DeviceId> upper) const {
        const TreeTier& below = tree_.tiers[level - 1];
        const TreeTier& tier = tree_.tiers[level];
        const Count perChild = below.width * below.uplinks;
        const Count stretch = perChild * tier.children;
        const LinkClass linkClass = classAbove(level - 1);
        for (Count child = 0; child < below.blocks; ++child) {
            const Count start = (child % tier.children) * tier.width;
            Count parent = (child / tier.children * tier.width) + (start / stretch);
            Count covered = start % stretch;
            for (const DeviceId from : IdRange(lower[child * below.width], below.width)) {
                for (Count uplink = 0; uplink < below.uplinks; ++uplink) {
                    wirer.linkUp(from, upper[parent], linkClass);
                    covered += tier.children * tier.width;
                    if (covered >= stretch) {
                        covered -= stretch;
                        ++parent;
                    }
                }
            }
        }
    }

    Tree tree_;
    HostDemand demand_;
    bool textbook_;
    Count legsPerCable_;
};

Pin nearestThatWorks(SizingRequest request, const NamedPin& pin) {
    constexpr Count reach = 4;
    const Count asked = *(request.spec.*pin.member);
    for (Count step = 1; step <= reach; ++step) {
        for (const Count value : {asked + step, asked - step}) {
            request.spec.*pin.member = value;
            if (value >= 1 && static_cast<double>(value) <= infoOf(pin.field).range.most && sizeTree(request)) {
                return value;
            }
        }
    }
    return std::nullopt;
}

Finding refusePins(const SizingRequest& request) {
    const TopologySpec& spec = request.spec;
    std::vector<Message> pinned;
    std::vector<Fix> fixes;
    for (const NamedPin& pin : pins) {
        if (!(spec.*pin.member)) {
            continue;
        }
        pinned.push_back(Message::plain("%1 = %2").with(infoOf(pin.field).label, *(spec.*pin.member)));
        SizingRequest without = request;
        (without.spec.*pin.member).reset();
        if (fixes.size() < 2 && sizeTree(without)) {
            fixes.push_back(setTo(request.at(pin.field), Auto()));
            if (const Pin near = fixes.size() == 1 ? nearestThatWorks(request, pin) : Pin()) {
                fixes.push_back(setTo(request.at(pin.field), *near));
            }
        }
    }
    if (fixes.empty()) {
        fixes.push_back(unpinAll(request));
    }
    const FieldRef field = fixes[0].edits[0].where;
    const HostLinks& hostLinks = request.hostLinks;
    if (hostLinks.ownPorts > 0 && spec.leafDown.value_or(1) > request.hostsBeside(spec.leafUp.value_or(1))) {
        return errorAt(FindingCode::TooFewPorts, field,
                       Message::tr("This leaf has %1 ports for hosts and %2 for uplinks.")
                           .with(hostLinks.ownPorts, request.uplinksBeside(0)),
                       fixes);
    }
    const Count used = hostLinks.portsFor(spec.leafDown.value_or(1)) + spec.leafUp.value_or(1);
    if (used > request.radix) {
        return errorAt(FindingCode::TooFewPorts, field,
                       Message::tr("A leaf would need %1 ports for its hosts and uplinks, but the switch has %2.")
                           .with(used, request.radix),
                       fixes);
    }
    return errorAt(FindingCode::PinsConflict, field,
                   Message::tr("No fat-tree of %1-port switches holds %2 host {2:port|ports} with %3. Every leaf must "
                               "reach each spine of its pod, and all pods have as many spines.")
                       .with(request.radix, request.demand.ports(), pinned),
                   fixes);
}

Finding refuse(const SizingRequest& request) {
    SizingRequest free = request;
    for (const NamedPin& pin : pins) {
        (free.spec.*pin.member).reset();
    }
    const Count hosts = request.demand.ports();
    if (sizeTree(free)) {
        return refusePins(request);
    }
    if (isTextbook(request)) {
        return errorAt(
            FindingCode::TooManyHosts, request.at(Field::Sizing),
            Message::tr("The textbook tree has at most three tiers, which with %1-port switches do not hold %2 hosts.")
                .with(request.radix, hosts),
            {setTo(request.at(Field::Sizing), idOf(Sizing::Compact))});
    }
    for (const bool upper : {false, true}) {
        const Ratio ratio = upper ? request.spec.upperOversubscription : request.spec.oversubscription;
        const Count radix = upper ? request.spineRadix : request.radix;
        const FieldRef field = request.at(upper ? Field::UpperOversubscription : Field::Oversubscription);
        if ((upper ? ratio.downlinksOf(radix) : request.hostsAt(request.hostLinks.inLinks(ratio))) == 0) {
            return errorAt(
                FindingCode::TooFewPorts, field,
                Message::tr("At %1, a %2-port switch has no port left to face down.").with(ratio.text(), radix),
                {setTo(field, Ratio())});
        }
    }
    return errorAt(
        FindingCode::TooManyHosts, request.at(Field::SwitchRadix),
        Message::tr("Even eight tiers of %1-port switches do not hold %2 hosts. Use a switch with more ports.")
            .with(std::min(request.radix, request.spineRadix), hosts));
}

Outcome<ShapePtr> sizeFatTree(const SizingRequest& request) {
    auto tree = sizeTree(request);
    if (!tree) {
        return refuse(request);
    }
    return ShapePtr(std::make_shared<FatTree>(request, std::move(*tree)));
}

/// Thin at the leaves or above them, in the fewest tiers or with full leaves, and with a second spine.
std::vector<TopologySpec> proposeTrees(const SizingRequest& request) {
    const Ratio ratio = request.spec.oversubscription;
    std::vector<TopologySpec> specs(4, request.spec);
    std::swap(specs[1].oversubscription, specs[1].upperOversubscription);
    specs[2].leafDown = std::max<Count>(1, request.hostsAt(request.hostLinks.inLinks(ratio)));
    specs[3].minSpines = request.spec.minSpines.value_or(2);
    return specs;
}

} // namespace

Family fatTreeFamily() {
    return {.id = "fat-tree",
            .label = Message::tr("Fat-tree"),
            .help = Message::tr("A fat-tree joins leaves through spines, and pods through cores. It gives every pair "
                                "of hosts the same bandwidth, whatever the traffic."),
            .credit = Message::tr("After Leiserson (1985) and Al-Fares, Loukissas and Vahdat (2008)."),
            .fields = {Field::Sizing, Field::Oversubscription, Field::UpperOversubscription, Field::Rails,
                       Field::RailOnly, Field::Tiers, Field::LeafDown, Field::LeafUp, Field::Spines, Field::MinSpines,
                       Field::LeavesPerPod, Field::SpinesPerPod, Field::Cores, Field::SpineModel, Field::SpineRadix,
                       Field::SpineManaged, Field::SpineDirector},
            .size = sizeFatTree,
            .propose = proposeTrees,
            .groupSize = Field::LeavesPerPod};
}

} // namespace fp
