// Findings and fixes that quote another design. Each figure comes from a whole plan of that design.

#include "core/advice/advice.h"

#include "core/advice/trial_plans.h"
#include "core/design/field.h"
#include "core/editing/saved_design.h"
#include "core/sizing/resizing.h"
#include "core/sizing/subnet_manager.h"

#include <algorithm>

namespace fp {
namespace {

/// A smaller saving is not worth the reader's attention.
constexpr double worthMentioning = 0.05;

/// A cluster more than this many times the size of the step below it is not "just over" that step.
constexpr double nearStep = 1.25;

constexpr Count maxNodesGivenUp = 8;

class Adviser {
public:
    Adviser(Plan& plan, TrialPlans& trials, const Catalog& catalog, const JobContext& context)
        : plan_(plan), design_(trials.design()), trials_(trials), catalog_(catalog), context_{context.stop} {}

    void advise(FabricId fabric) {
        addManagerFixes(fabric);
        addFastUplinks(fabric);
        addFolding(fabric);
        // Nobody gives up nodes to save a tier of a storage or management fabric.
        if (!plan_.growth && fabric == plan_.design().mainFabric()) {
            addTierStep(fabric);
        }
        if (plan_.sizing.fabrics[fabric].spec.sizing == Sizing::Textbook) {
            addSaving(
                FindingCode::TextbookOverbuys, {{Field::Sizing, fabric}, idOf(Sizing::Compact)},
                Message::tr("Use compact sizing"),
                Message::tr("The textbook formula takes %1 switches. Compact sizing takes %2 and costs %3 less."));
        } else if (plan_.sizing.fabrics[fabric].keepsToRacks && tiersOf(plan_.sizing, fabric) > 1) {
            addSaving(FindingCode::SparseRacks, {{Field::Placement, fabric}, idOf(Placement::EndOfRow)},
                      Message::tr("Move leaves to the end of the row"),
                      Message::tr("A leaf for each rack leaves ports empty and takes %1 switches. End-of-row placement "
                                  "takes %2 and costs %3 less."));
        }
    }

private:
    struct Trial {
        Money cost;
        Percent saving;
    };

    std::optional<Trial> trial(std::span<const Edit> edits) const {
        const auto& other = trials_.with(edits);
        if (!other) {
            return std::nullopt;
        }
        return Trial{other->wholeCost, {share(wholeCost(plan_) - other->wholeCost, wholeCost(plan_))}};
    }

    static Length longestLink(const Plan& plan, FabricId fabric) {
        Length longest;
        for (const LinkId id : plan.wiring.linksOf[fabric]) {
            longest = facesHosts(plan.wiring.links[id].linkClass) ? longest : std::max(longest, plan.routedLengths[id]);
        }
        return longest;
    }

    /// What folding does, where it is asked for or would shorten the longest link by a tenth.
    void addFolding(FabricId fabric) {
        const bool folded = plan_.sizing.fabrics[fabric].spec.fold;
        const Edit edit{{Field::Fold, fabric}, !folded};
        const auto other = plan_.sizing.fabrics[fabric].family->reads(Field::Fold)
                               ? makePlan(edited(design_, {&edit, 1}), catalog_, context_)
                               : Finding();
        if (!other) {
            return;
        }
        const Plan& with = folded ? plan_ : *other;
        const Plan& without = folded ? *other : plan_;
        const Money saving = Money::fromUnits(std::round((wholeCost(without) - wholeCost(with)).units()));
        if (folded && longestLink(with, fabric) >= longestLink(without, fabric)) {
            plan_.findings.push_back(
                {Severity::Note,
                 FindingCode::Folding,
                 edit.where,
                 Message::tr(
                     "These rings are too short to gain by folding: the longest link is %1 with it and %2 without.")
                     .with(longestLink(with, fabric), longestLink(without, fabric)),
                 {{Message::tr("Unfold"), {edit}}}});
        } else if (folded || share(longestLink(with, fabric), longestLink(without, fabric)) < 0.9) {
            Message message = saving >= Money()
                                  ? Message::tr("Folding the rings takes the longest link from %1 to %2, and saves %3.")
                                  : Message::tr("Folding the rings takes the longest link from %1 to %2. Most other "
                                                "links double, so it costs %3 more.");
            // A torus that is folded to good effect has nothing to fix.
            plan_.findings.push_back({Severity::Note, folded ? FindingCode::Folded : FindingCode::Folding, edit.where,
                                      std::move(message).with(longestLink(without, fabric), longestLink(with, fabric),
                                                              distance(saving, Money())),
                                      folded ? std::vector<Fix>() : std::vector<Fix>{{Message::tr("Fold"), {edit}}}});
        }
    }

    /// A switch with fast uplinks that is run at the speed of its slow ports leaves them empty.
    void addFastUplinks(FabricId fabric) {
        const SwitchSpec* leaf =
            findById(plan_.catalog().switches, plan_.sizing.models[plan_.sizing.fabrics[fabric].leaf].catalogId);
        if (leaf == nullptr || plan_.sizing.ports[fabric].hostLinks.ownPorts > 0 || tiersOf(plan_.sizing, fabric) < 2) {
            return;
        }
        if (const auto uplinks = std::ranges::find(leaf->ports, PortUse::Uplink, &PortSet::use);
            uplinks != leaf->ports.end()) {
            const std::string& fast = uplinks->speeds.front();
            const std::string& slow = plan_.sizing.ports[fabric].speed.id;
            plan_.findings.push_back(
                {Severity::Warning,
                 FindingCode::IdleUplinks,
                 FieldRef(Field::Speed, fabric),
                 Message::tr("The switches are joined at %1, and their %2 uplinks stay empty.").with(slow, fast),
                 {{Message::tr("Join them at %1").with(fast),
                   {{{Field::Speed, fabric}, fast}, {{Field::HostSpeed, fabric}, slow}}}}});
        }
    }

    /// The other design is planned only if it has fewer switches, which sizing alone tells.
    void addSaving(FindingCode code, const Edit& edit, Message label, Message message) {
        const FabricId fabric(edit.where.owner);
        const auto sized = sizeDesign(edited(design_, {&edit, 1}), catalog_);
        const Count now = plan_.sizing.formulaCounts(fabric).switches.sum();
        const Count then = sized ? sized->formulaCounts(fabric).switches.sum() : now;
        if (const auto other = then < now ? trial({&edit, 1}) : std::nullopt;
            other && other->saving.fraction >= worthMentioning) {
            plan_.findings.push_back({Severity::Note,
                                      code,
                                      edit.where,
                                      std::move(message).with(now, then, other->saving),
                                      {{std::move(label), {edit}}}});
        }
    }

    void addTierStep(FabricId fabric) {
        const Count tiers = tiersOf(plan_.sizing, fabric);
        const GroupId group = plan_.design().mainGroup(fabric);
        const Count nodes = plan_.design().groups[group].count;
        const auto lower = [&](const SizedDesign& sized) { return tiersOf(sized, fabric) < tiers; };
        const auto nearest =
            sizeDesign(withNodes(design_, group, std::llround(static_cast<double>(nodes) / nearStep)), catalog_);
        if (tiers < 2 || !nearest || !lower(*nearest)) {
            return;
        }
        const Count fewer = maxNodesBelow(design_, catalog_, group, nodes, lower);
        const Edit edit{{Field::NodeCount, group}, fewer};
        const auto other = trial({&edit, 1});
        if (!other || other->saving.fraction < worthMentioning) {
            return;
        }
        const FabricPlan& now = plan_.sizing.fabrics[fabric];
        const Count then = sizeDesign(edited(design_, {&edit, 1}), catalog_)->fabrics[fabric].hostsPerSubnet;
        const Message hosts =
            (now.request.demand.ports() > now.hostsPerSubnet ? Message::tr("%1 host ports and those reserved")
             : now.subnets() > 1                             ? Message::tr("%1 host ports on each network")
             : now.hostsPerSubnet == plan_.design().nodes()  ? Message::tr("%1 hosts")
                                                             : Message::tr("%1 host ports"))
                .with(now.hostsPerSubnet);
        Message message = tiers == 2   ? Message::tr("%1 need a second tier; %2 fit on one switch and cost %3 less.")
                          : tiers == 3 ? Message::tr("%1 need a third tier; %2 fit in two and cost %3 less.")
                                       : Message::tr("%1 need %4 tiers; %2 fit in %5 and cost %3 less.");
        Finding finding{Severity::Note,
                        FindingCode::TierStep,
                        edit.where,
                        std::move(message).with(hosts, then, other->saving, tiers, tiers - 1),
                        {{Message::tr("Use %1 nodes").with(fewer), {edit}}}};
        if (auto fix = tiers == 3 ? directorSpines(fabric) : std::nullopt) {
            finding.fixes.push_back(std::move(*fix));
        }
        plan_.findings.push_back(std::move(finding));
    }

    /// Keeps every node and still saves the tier, if that comes cheaper.
    std::optional<Fix> directorSpines(FabricId fabric) const {
        const std::vector<Count>& radices = plan_.sizing.ports[fabric].speed.director.radices;
        if (radices.empty() || plan_.sizing.ports[fabric].vendor) {
            return std::nullopt;
        }
        const std::vector<Edit> edits = {{{Field::SpineRadix, fabric}, radices.front()},
                                         {{Field::SpineDirector, fabric}, true}};
        const auto other = trial(edits);
        if (!other || other->saving.fraction < worthMentioning) {
            return std::nullopt;
        }
        return Fix{Message::tr("Use directors as spines (%1 less)").with(other->saving), edits};
    }

    /// Only as many nodes are given up as free the subnet manager's ports.
    std::optional<Fix> fewerNodesForManager(FabricId fabric) const {
        const GroupId group = plan_.design().mainGroup(fabric);
        const NodeGroup& nodes = design_.groups[group];
        for (Count fewer = 1; fewer <= maxNodesGivenUp; ++fewer) {
            const Count count = nodes.finalCount.value_or(nodes.count) - fewer;
            const Edit edit{{nodes.finalCount ? Field::FinalCount : Field::NodeCount, group}, count};
            const auto sized = sizeDesign(edited(design_, {&edit, 1}), catalog_);
            if (sized && sized->fabrics[fabric].management->ports == ManagerPorts::Free) {
                return Fix{Message::tr("%1 {1:node|nodes} fewer").with(fewer), {edit}};
            }
        }
        return std::nullopt;
    }

    std::vector<Fix> managerAlternatives(FabricId fabric) const {
        const ManagerPorts ports = plan_.sizing.fabrics[fabric].management->ports;
        std::vector<Fix> fixes;
        if (auto fewer = fewerNodesForManager(fabric)) {
            fixes.push_back(std::move(*fewer));
        }
        if (ports != ManagerPorts::Reserved) {
            const bool hasRoom = ports == ManagerPorts::OnNode && plan_.sizing.fabrics[fabric].freePorts() > 0;
            fixes.push_back({hasRoom ? Message::tr("Add a server for it") : Message::tr("Enlarge the fabric"),
                             {{{Field::ReservePorts, fabric}, true}}});
        }
        if (ports != ManagerPorts::OnNode) {
            fixes.push_back({Message::tr("Run OpenSM on a node"),
                             {{{Field::Manager, fabric}, idOf(ManagerKind::OpenSm)}, {{Field::OnNode, fabric}, true}}});
        }
        return fixes;
    }

    /// Prices the other ways to give the subnet manager its ports.
    void addManagerFixes(FabricId fabric) {
        const auto finding = std::ranges::find_if(plan_.findings, [&](const Finding& each) {
            return (each.code == FindingCode::ManagerUncabled || each.code == FindingCode::ManagerPorts) &&
                   each.field == FieldRef(Field::Manager, fabric);
        });
        if (finding == plan_.findings.end()) {
            return;
        }
        for (Fix& fix : managerAlternatives(fabric)) {
            if (const auto other = trial(fix.edits)) {
                const Money extra = Money::fromUnits(std::round((other->cost - wholeCost(plan_)).units()));
                fix.label = Message::plain("%1 (%2%3)").with(fix.label, extra < Money() ? "" : "+", extra);
                finding->fixes.push_back(std::move(fix));
            }
        }
    }

    Plan& plan_;
    const Design& design_;
    TrialPlans& trials_;
    const Catalog& catalog_;
    JobContext context_;
};

/// For too many hosts, adds the most nodes that fit.
void addMostNodes(Finding& refused, const Design& design, const Catalog& catalog) {
    if ((refused.code != FindingCode::TooManyHosts && refused.code != FindingCode::Limit) || !refused.field ||
        infoOf(refused.field->field).scope == Scope::Design) {
        return;
    }
    const bool ofFabric = infoOf(refused.field->field).scope == Scope::Fabric;
    const GroupId group = ofFabric ? design.mainGroup(FabricId(refused.field->owner)) : GroupId(refused.field->owner);
    const auto any = [](const SizedDesign&) { return true; };
    if (const Count most = maxNodesBelow(design, catalog, group, design.groups[group].count, any)) {
        refused.fixes.push_back({Message::tr("Use %1 {1:node|nodes}").with(most), {{{Field::NodeCount, group}, most}}});
    }
}

void nameFabrics(Plan& plan) {
    for (Finding& finding : plan.findings) {
        if (plan.sizing.fabrics.size() > 1 && finding.field && infoOf(finding.field->field).scope == Scope::Fabric) {
            finding.message = Message::plain("%1: %2").with(plan.design().fabrics[FabricId(finding.field->owner)].name,
                                                            finding.message);
        }
    }
}

} // namespace

Outcome<Plan> makeAdvisedPlan(const Design& design, const Catalog& catalog, const JobContext& context) {
    auto plan = makePlan(design, catalog, context.part(0, 0.5));
    TrialPlans trials(design, catalog, context);
    if (!plan) {
        Finding refused = plan.error();
        addMostNodes(refused, design, catalog);
        trials.keepWorkingFixes(refused);
        return refused;
    }
    Adviser adviser(*plan, trials, catalog, context);
    for (const FabricId fabric : design.fabrics.ids()) {
        adviser.advise(fabric);
        context.reportProgress(0.5 + (0.5 * quotient(fabric.index() + 1, design.fabrics.size())));
    }
    trials.keepWorkingFixes(plan->findings);
    nameFabrics(*plan);
    if (const std::size_t changed = design.catalog.empty() ? 0 : catalogUpdate(design, catalog).changes.size();
        changed > 0) {
        plan->findings.push_back(
            {.severity = Severity::Note,
             .code = FindingCode::CatalogOutdated,
             .message = Message::tr("This design keeps the parts and prices that it was saved with. The built-in "
                                    "catalog now differs in %1 {1:entry|entries}.")
                            .with(changed)});
    }
    // Among the notes, money to be saved comes before a matter of taste.
    std::ranges::stable_sort(plan->findings, {}, [](const Finding& finding) {
        return std::pair(finding.severity, finding.code == FindingCode::ManagerAdvice);
    });
    return plan;
}

} // namespace fp
