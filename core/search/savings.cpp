#include "core/search/savings.h"

#include "core/design/field.h"
#include "core/editing/dependent_edits.h"
#include "core/plan/workload.h"
#include "core/search/search.h"
#include "core/sizing/resizing.h"
#include "core/support/parallel.h"

#include <algorithm>

namespace fp {
namespace {

constexpr double worthMentioning = 0.001;
constexpr std::size_t maxWays = 8;
/// Another topology that delivers less than this share of today's throughput is no like-for-like change.
constexpr double likeForLike = 0.95;

struct Idea {
    Message label; ///< Empty to name the new shape.
    Design design;
    Message sacrifice;
};

/// Alternatives, of which the cheapest is shown.
struct Kind {
    FabricId fabric;
    std::vector<Idea> ideas;
    bool keepsThroughput = false;
};

class Ideas {
public:
    Ideas(const Plan& plan, FabricId id, const RatingBasis& basis, std::vector<Kind>& kinds)
        : plan_(plan), catalog_(plan.catalog()), base_(trialDesignOf(plan)), id_(id), now_(base_.fabrics[id]),
          byWorstPattern_(!basis.pattern), kinds_(kinds) {}

    void gather(double ratio) {
        addRatio(ratio);
        addFamilies(ratio);
        addSwitches();
        addSpeed();
        addCabling();
        addManager();
        if (id_ == base_.mainFabric() && !base_.grows()) {
            addSmallerSize();
        }
    }

private:
    void nextKind(bool keepsThroughput = false) { kinds_.push_back({id_, {}, keepsThroughput}); }

    void add(Message label, Design design, Message sacrifice = {}) {
        if (design != base_) {
            kinds_.back().ideas.push_back({std::move(label), std::move(design), std::move(sacrifice)});
        }
    }

    template <class Change>
    Design changed(const Change& change) const {
        Design design = base_;
        change(design.fabrics[id_]);
        return design;
    }

    void addRatio(double ratio) {
        constexpr auto steps = std::to_array<Ratio>({{3, 2}, {2, 1}, {3, 1}, {4, 1}, {7, 1}});
        const Family& family = *plan_.sizing.fabrics[id_].family;
        const auto* next = std::ranges::find_if(steps, [&](Ratio step) { return step.value() > ratio * 1.34; });
        nextKind();
        if (next != steps.end() && family.reads(Field::Oversubscription)) {
            add(Message::tr("Oversubscribe %1").with(next->text()),
                edited(base_, editsForRatio(plan_.sizing, id_, *next)));
        }
        nextKind();
        if (family.reads(Field::Sizing)) {
            add(Message::tr("Use compact sizing"), changed([](Fabric& to) { to.topology.sizing = Sizing::Compact; }),
                Message::tr("The textbook's regular shape"));
        }
    }

    void addFamilies(double ratio) {
        constexpr Count grain = 100;
        const double share = std::max(1.0, ratio);
        const std::array ratios = {Ratio(std::llround(share * grain), grain)};
        nextKind(true);
        for (const Family& family : families()) {
            const auto shapes = shapesOf(base_, catalog_, id_, now_, family, ratios);
            for (const Fabric& shape : shapes ? *shapes : std::vector<Fabric>()) {
                add({}, changed([&](Fabric& to) { to = shape; }), lostByChangingTo(family));
            }
        }
    }

    Message lostByChangingTo(const Family& family) const {
        if (now_.topology.ocs) {
            return Message::tr("The optical circuit switches");
        }
        if (family.id == families().front().id || tiersOf(plan_.sizing, id_) == 0) {
            return {};
        }
        // A rating by the worst pattern shows what skewed traffic gets, and one by a single pattern may hide it.
        if (plan_.sizing.fabrics[id_].rails > 1) {
            return byWorstPattern_ ? Message::tr("The rails")
                                   : Message::tr("The rails, and equal bandwidth under skewed traffic");
        }
        return byWorstPattern_ ? Message() : Message::tr("Equal bandwidth under skewed traffic");
    }

    void addSwitches() {
        nextKind();
        if (!now_.leafModel && plan_.sizing.ports[id_].speed.protocol == Protocol::InfiniBand) {
            add(Message::tr("Use unmanaged switches"), changed([](Fabric& to) { to.leaf.managed = false; }),
                Message::tr("Each switch's own processor and management port"));
        }
        nextKind();
        for (const Fabric& other : hardwareOf(plan_.sizing, usualSpace(plan_.sizing, id_))) {
            const SwitchSpec* spec = findById(catalog_.switches, other.leafModel.value_or(""));
            add(spec != nullptr ? Message::tr("Use the %1").with(spec->name)
                : other.spine   ? Message::tr("Use %1-port directors as spines")
                                    .with(other.spine->radixAt(plan_.sizing.ports[id_].speed))
                : other.leaf.director
                    ? Message::tr("Use one %1-port director").with(other.leaf.radixAt(plan_.sizing.ports[id_].speed))
                    : Message::tr("Use %1-port switches").with(other.leaf.radixAt(plan_.sizing.ports[id_].speed)),
                changed([&](Fabric& to) { to = other; }),
                spec != nullptr && !spec->managed && plan_.sizing.models[plan_.sizing.fabrics[id_].leaf].managed
                    ? Message::tr("Each switch's own processor and management port")
                    : Message());
        }
    }

    void addSpeed() {
        const SpeedSpec& host = plan_.sizing.ports[id_].host.speed;
        nextKind();
        for (const SpeedSpec& speed : catalog_.speeds) {
            if (speed.protocol == host.protocol && speed.bandwidth * 2 == host.bandwidth && !now_.hostSpeed &&
                !now_.flat.any()) {
                add(Message::tr("Run at %1").with(speed.id),
                    applyWithDependents(base_, catalog_, {{Field::Speed, id_}, speed.id}),
                    Message::tr("Half of each port's rate"));
            }
        }
    }

    void addCabling() {
        nextKind();
        for (const Placement placement : EnumArray<Placement::Central, bool>::keys()) {
            add(Message::tr("Placement: %1").with(labelOf(placement)),
                changed([&](Fabric& to) { to.placement = placement; }),
                inHostRack(placement) == inHostRack(plan_.sizing.fabrics[id_].placement) ? Message()
                : inHostRack(placement) ? Message::tr("Room and power in the nodes' racks")
                                        : Message::tr("Racks that are cabled within themselves"));
        }
        nextKind();
        add(Message::tr("Take the cheapest media"), changed([](Fabric& to) {
                to.media = MediaPreference::Auto;
                to.mediaByClass = {};
            }),
            Message::tr("The media that were asked for"));
        nextKind();
        add(Message::tr("Cable directly"), changed([](Fabric& to) { to.structured = {}; }),
            Message::tr("Patch panels and trunks"));
    }

    void addManager() {
        const auto& management = plan_.sizing.fabrics[id_].management;
        nextKind();
        if (management && management->kind == ManagerKind::Ufm) {
            add(Message::tr("Manage it with OpenSM"), changed([](Fabric& to) {
                    to.manager.kind = ManagerKind::OpenSm;
                    to.manager.telemetry = false;
                }),
                Message::tr("UFM's monitoring, and adaptive routing"));
        }
    }

    /// The size nearby that sheds the most switches beyond its share.
    void addSmallerSize() {
        constexpr Count samples = 160;
        constexpr double furthest = 0.2;
        constexpr Count maxManagerPorts = 8;
        constexpr double weightOfNodes = 1.1;
        const GroupId group = base_.mainGroup(id_);
        const Count nodes = base_.groups[group].count;
        const auto switchesOf = [&](const SizedDesign& sized) { return sized.formulaCounts(id_).switches.sum(); };
        double bestGain = 0;
        Count bestSwitches = 0;
        for (Count step = 1; step <= samples; ++step) {
            const Count shed = std::llround(std::ceil(furthest * quotient(step * nodes, samples)));
            const auto sized = sizeDesign(withNodes(base_, group, nodes - shed), catalog_);
            const double gain = !sized ? 0
                                       : 1 - quotient(switchesOf(*sized), switchesOf(plan_.sizing)) -
                                             (weightOfNodes * quotient(shed, nodes));
            if (gain > bestGain) {
                bestGain = gain;
                bestSwitches = switchesOf(*sized);
            }
        }
        const auto asFew = [&](const SizedDesign& sized) { return switchesOf(sized) <= bestSwitches; };
        nextKind();
        if (const Count fewer = bestSwitches > 0 ? maxNodesBelow(base_, catalog_, group, nodes, asFew) : 0) {
            // A size that fills every port may leave none for the subnet manager.
            for (Count size = fewer; size > std::max<Count>(0, fewer - maxManagerPorts - 1); --size) {
                const auto sized = sizeDesign(withNodes(base_, group, size), catalog_);
                const auto& management = sized ? sized->fabrics[id_].management : std::nullopt;
                if (sized && (!management || sized->fabrics[id_].freePorts() >= management->portsPerSubnet())) {
                    add(Message::tr("Use %1 {1:node|nodes}, just under a cost step").with(size), sized->design);
                    return;
                }
            }
        }
    }

    const Plan& plan_;
    const Catalog& catalog_;
    Design base_;
    FabricId id_;
    Fabric now_;
    bool byWorstPattern_;
    std::vector<Kind>& kinds_;
};

std::optional<Saving> bestOf(Kind& kind, const Plan& plan, const Rating& before, const RatingBasis& basis,
                             const JobContext& context) {
    Rater rater(basis);
    std::optional<Saving> best;
    for (Idea& idea : kind.ideas) {
        const auto other = planTrial(idea.design, plan.catalog(), kind.fabric, before, context);
        const Money toBeat = best ? best->after.cost : Money::fromUnits(before.cost.units() * (1 - worthMentioning));
        // What is only put off until the cluster grows is no saving.
        if (!other || other->bom.total() >= toBeat ||
            other->bom.total() + countsOf(*other, kind.fabric).laterCost >= before.cost + before.laterCost) {
            continue;
        }
        const auto after = rater.rate(*other, kind.fabric, context);
        if (!after) {
            continue;
        }
        const double was = before.graph.throughput.value;
        const double is = after->graph.throughput.value;
        if ((kind.keepsThroughput && is < likeForLike * was) || tooSlowForWorkload(*other, kind.fabric, basis, is) ||
            (after->nodes < before.nodes && after->costPerEndpoint >= before.costPerEndpoint)) {
            continue;
        }
        Message label = idea.label.empty() ? Message::tr("Reshape: %1").with(after->shape) : idea.label;
        if (plan.sizing.fabrics.size() > 1 && after->nodes == before.nodes) {
            label = Message::plain("%1: %2").with(plan.design().fabrics[kind.fabric].name, label);
        }
        best = {{std::move(label), editsBetween(trialDesignOf(plan), idea.design)}, idea.sacrifice, before, *after};
        best->newlyMarginal = workloadFinding(*other, kind.fabric) && !workloadFinding(plan, kind.fabric);
    }
    return best;
}

} // namespace

std::vector<Saving> waysToSave(const Plan& plan, const RatingBasis& basis, const JobContext& context) {
    Rater rater(basis);
    IdVector<FabricId, Rating> before;
    std::vector<Kind> kinds;
    for (const FabricId fabric : plan.sizing.fabrics.ids()) {
        const auto rating = rater.rate(plan, fabric, context);
        before.add(rating ? *rating : Rating());
        if (rating && !context.stop.stop_requested()) {
            Ideas(plan, fabric, basis, kinds).gather(rating->ratio);
        }
    }
    std::vector<std::optional<Saving>> found(kinds.size());
    forEachOnThreads(std::ssize(kinds), 0, context, [&](Count item) {
        found[item] = bestOf(kinds[item], plan, before[kinds[item].fabric], basis, {context.stop});
    });
    std::vector<Saving> ways;
    for (std::optional<Saving>& way : found) {
        if (way) {
            ways.push_back(std::move(*way));
        }
    }
    std::ranges::stable_sort(ways, std::greater(), &Saving::amount);
    ways.resize(std::min(ways.size(), maxWays));
    return ways;
}

} // namespace fp
