#include "core/plan/plan_findings.h"

#include "core/design/field.h"
#include "core/plan/known_parts.h"
#include "core/plan/workload.h"
#include "core/support/lookup.h"
#include "core/support/text.h"

#include <algorithm>
#include <set>

namespace fp {
namespace {

/// Unpins the nodes per rack of every group that overloads a rack.
std::optional<Fix> fewerNodesPerRack(const Plan& plan, std::span<const RackId> overloaded) {
    std::set<GroupId> groups;
    for (const RackId rack : overloaded) {
        if (const GroupId group = plan.layout.racks[rack].nodeGroup;
            group.valid() && plan.design().groups[group].perRack) {
            groups.insert(group);
        }
    }
    std::optional<Fix> fix;
    for (const GroupId group : groups) {
        const Fix own = setTo({Field::PerRack, group}, plan.sizing.groups[group].fill.automatic);
        if (fix) {
            fix->label = Message::tr("Put fewer nodes in these racks");
            fix->edits.push_back(own.edits.front());
        } else {
            fix = own;
        }
    }
    return fix;
}

/// The setting that limits this rack's power and lowers no other rack's limit when it is raised.
FieldRef powerLimitOf(const Plan& plan, const Rack& rack) {
    if (rack.isNetwork()) {
        return Field::NetworkRackPower;
    }
    const GroupPlan& group = plan.sizing.groups[rack.nodeGroup];
    const bool isTheFloors = plan.sizing.groups.size() == 1 && !plan.design().groups[rack.nodeGroup].rackPower &&
                             group.rack.powerLimit == plan.sizing.networkRack.powerLimit;
    return isTheFloors ? FieldRef(Field::RackPower) : FieldRef(Field::GroupRackPower, rack.nodeGroup);
}

Fix higherPowerLimits(const Plan& plan, std::span<const RackId> overloaded) {
    std::map<FieldRef, double> kilowatts;
    for (const RackId rack : overloaded) {
        double& limit = kilowatts[powerLimitOf(plan, plan.layout.racks[rack])];
        limit = std::max(limit, std::ceil(plan.rackPower[rack].units()));
    }
    if (kilowatts.size() == 1) {
        return setTo(kilowatts.begin()->first, kilowatts.begin()->second);
    }
    Fix fix{Message::tr("Raise the power limits of these racks")};
    for (const auto& [field, limit] : kilowatts) {
        fix.edits.push_back({field, limit});
    }
    return fix;
}

void addRackPower(Plan& plan) {
    const Layout& layout = plan.layout;
    std::vector<RackId> over;
    for (const RackId rack : layout.racks.ids()) {
        if (plan.rackPower[rack] > layout.typeOf(rack).powerLimit) {
            over.push_back(rack);
        }
    }
    if (over.empty()) {
        return;
    }
    const RackId worst = std::ranges::max(over, {}, [&](RackId rack) { return plan.rackPower[rack]; });
    Finding finding{
        Severity::Warning, FindingCode::RackPower, Field::RackPower,
        (over.size() == 1 ? Message::tr("Rack %2 draws %3, over the limit of %4.")
                          : Message::tr("%1 racks are over their power limit. The worst, %2, draws %3 against %4."))
            .with(over.size(), rackName(layout.racks[worst]), plan.rackPower[worst], layout.typeOf(worst).powerLimit)};
    if (const GroupId group = layout.racks[worst].nodeGroup; group.valid() && plan.design().groups[group].perRack) {
        finding.field = FieldRef(Field::PerRack, group);
    }
    if (auto fewer = fewerNodesPerRack(plan, over)) {
        finding.fixes.push_back(std::move(*fewer));
    }
    finding.fixes.push_back(higherPowerLimits(plan, over));
    finding.subject = SelectedRacks{std::move(over)};
    plan.findings.push_back(std::move(finding));
}

void addRackLoad(Plan& plan) {
    const Layout& layout = plan.layout;
    std::vector<RackId> over;
    for (const RackId rack : layout.racks.ids()) {
        if (!layout.typeOf(rack).carries(plan.rackLoad[rack])) {
            over.push_back(rack);
        }
    }
    if (over.empty()) {
        return;
    }
    const RackId worst = std::ranges::max(over, {}, [&](RackId rack) { return plan.rackLoad[rack]; });
    const GroupId group = layout.racks[worst].nodeGroup;
    const auto fewer = fewerNodesPerRack(plan, over);
    plan.findings.push_back(
        {Severity::Warning, FindingCode::RackWeight,
         group.valid() ? FieldRef(Field::PerRack, group) : Field::NetworkRack,
         Message::tr("%1 {1:rack is over its|racks are over their} load limit. %2 carries %3 against %4.")
             .with(over.size(), rackName(layout.racks[worst]), plan.rackLoad[worst], layout.typeOf(worst).loadLimit),
         fewer ? std::vector{*fewer} : std::vector<Fix>(), SelectedRacks{std::move(over)}});
}

void addSiteFindings(Plan& plan) {
    const Layout& layout = plan.layout;
    const Floor& floor = plan.design().floor;
    if (const Count outside = std::ssize(floor.blocked) - std::ssize(layout.blocked); outside > 0) {
        plan.findings.push_back({Severity::Note, FindingCode::BlockedOutside, Field::Blocked,
                                 Message::tr("%1 blocked {1:position lies|positions lie} beyond the %2 {2:row|rows} of "
                                             "%3 slots that the racks take.")
                                     .with(outside, layout.rows, layout.slotCount())});
    }
    for (const MeasuredRun& run : floor.measured) {
        const RackId from = rackNamed(layout, run.from);
        const RackId to = rackNamed(layout, run.to);
        Message why = !from.valid() || !to.valid()
                          ? Message::tr("The length from %1 to %2 is not used: the floor has no rack %3.")
                      : from == to ? Message::tr("The length from %1 to %2 is not used: it takes two racks.")
                      : layout.measured.at(std::minmax(from, to)) != run.length
                          ? Message::tr("The length from %1 to %2 is given twice. The longer is used.")
                          : Message();
        if (!why.empty()) {
            plan.findings.push_back({Severity::Warning, FindingCode::MeasuredUnused, Field::Measured,
                                     std::move(why).with(inQuotes(run.from), inQuotes(run.to),
                                                         inQuotes(from.valid() ? run.to : run.from))});
        }
    }
}

void addFlatGaps(Plan& plan, FabricId id) {
    const FlatPrices& flat = plan.design().fabrics[id].flat;
    std::vector<Message> gaps;
    std::optional<Field> first;
    const auto lacks = [&](Field field, const Message& what) {
        first = first.value_or(field);
        gaps.push_back(what);
    };
    if (!flat.perSwitch) {
        lacks(Field::FlatSwitch, Message::tr("%1 {1:switch|switches}").with(plan.counts[id].switches.sum()));
    }
    for (const LinkClass linkClass : ByClass<Count>::keys()) {
        if (const Count links = plan.counts[id].links[linkClass]; links > 0 && !flat.perLink[linkClass]) {
            lacks(flatField(linkClass), counted(links, linkClass));
        }
    }
    if (!gaps.empty()) {
        plan.findings.push_back(
            {Severity::Note, FindingCode::FlatPriceMissing, FieldRef(*first, id),
             Message::tr("These have no flat price, and keep the prices of their parts: %1.").with(gaps)});
    }
}

/// The planner takes such a part only where it was asked for, or where no current one serves.
void addDiscontinued(Plan& plan, FabricId id) {
    std::vector<Message> parts;
    for (const BomLine& line : plan.bom.lines) {
        if (line.fabric == id && line.part.discontinued && plan.bom.find(id, line.part.id) == &line) {
            parts.push_back(Message::of(line.part.id));
        }
    }
    if (parts.empty()) {
        return;
    }
    Finding finding{Severity::Warning, FindingCode::DiscontinuedPart, FieldRef(Field::SwitchModel, id),
                    Message::tr("%1 {1:part is|parts are} no longer sold: %2.").with(parts.size(), parts)};
    Fix successors;
    for (const Field field : {Field::SwitchModel, Field::SpineModel}) {
        const SwitchSpec* spec = findById(plan.catalog().switches, valueText(valueOf(plan.design(), {field, id})));
        if (spec != nullptr && spec->discontinued && !spec->successor.empty()) {
            successors.label = Message::tr("Use the %1").with(upperCase(spec->successor));
            successors.edits.push_back({{field, id}, spec->successor});
        }
    }
    if (!successors.edits.empty()) {
        finding.fixes.push_back(std::move(successors));
    }
    plan.findings.push_back(std::move(finding));
}

void addDisplaced(Plan& plan) {
    const std::vector<DeviceId>& displaced = plan.layout.displaced;
    if (displaced.empty()) {
        return;
    }
    const FieldRef field(Field::Placement, plan.wiring.devices[displaced.front()].fabric);
    plan.findings.push_back(
        {Severity::Warning,
         FindingCode::SwitchDisplaced,
         field,
         Message::tr("%1 {1:switch has|switches have} no room beside the hosts and {1:stands|stand} in a network rack. "
                     "Put fewer nodes in a rack, or move the switches.")
             .with(displaced.size()),
         {setTo(field, idOf(Placement::EndOfRow))},
         SelectedDevices{displaced}});
}

void addIdlePrices(Plan& plan) {
    constexpr std::size_t maxNamed = 3;
    // Prices and links are shared, so another option may use what this one does not.
    if (plan.design().prices.empty() || plan.design().options.size() > 1) {
        return;
    }
    const KnownParts known(plan);
    Count idle = 0;
    std::vector<Message> named;
    for (const auto& [part, price] : plan.design().prices) {
        if (known.find(part) == nullptr && ++idle <= static_cast<Count>(maxNamed) + 1) {
            named.push_back(named.size() < maxNamed ? Message::of(inQuotes(part)) : Message::plain("…"));
        }
    }
    if (idle > 0) {
        plan.findings.push_back({Severity::Note, FindingCode::UnusedPrice, Field::Prices,
                                 Message::tr("%1 of your prices {1:is for a part that is|are for parts that are} "
                                             "neither on this bill nor in the catalog: %2.")
                                     .with(idle, named)});
    }
}

void addIdleLinks(Plan& plan) {
    if (plan.design().quote.links.empty() || plan.design().options.size() > 1) {
        return;
    }
    const KnownParts known(plan);
    for (const PurchaseLink& link : plan.design().quote.links) {
        const KnownParts::Match* match = known.find(link.part);
        if (match == nullptr) {
            plan.findings.push_back({Severity::Warning, FindingCode::UnusedLink, Field::PurchaseLinks,
                                     Message::tr("The purchase link for %1 is not used: no part has that code.")
                                         .with(inQuotes(link.part))});
        }
    }
}

} // namespace

void addPlanFindings(Plan& plan) {
    plan.findings.insert(plan.findings.end(), plan.cabling.findings.begin(), plan.cabling.findings.end());
    addRackPower(plan);
    addRackLoad(plan);
    addDisplaced(plan);
    addSiteFindings(plan);
    for (const FabricId id : plan.sizing.fabrics.ids()) {
        if (plan.design().fabrics[id].flat.any()) {
            addFlatGaps(plan, id);
        }
        addDiscontinued(plan, id);
        if (auto finding = workloadFinding(plan, id)) {
            plan.findings.push_back(std::move(*finding));
        }
    }
    addIdlePrices(plan);
    addIdleLinks(plan);
}

} // namespace fp
