#include "core/report/summary.h"

#include "core/design/field.h"
#include "core/sizing/subnet_manager.h"

namespace fp {
namespace {

SummarySection clusterSection(const Plan& plan) {
    const Design& design = plan.design();
    SummarySection section{Message::tr("Cluster and floor")};
    for (const auto& [field, text] :
         {std::pair(Field::Customer, design.customer), std::pair(Field::Author, design.author)}) {
        if (!text.empty()) {
            section.rows.push_back({infoOf(field).label, Message::of(text)});
        }
    }
    for (const GroupId id : plan.sizing.groups.ids()) {
        const GroupPlan& group = plan.sizing.groups[id];
        const DeviceModel& node = plan.sizing.models[group.model];
        section.rows.push_back(
            {plan.sizing.groups.size() == 1 ? Message::tr("Nodes")
                                            : Message::tr("Node group \"%1\"").with(design.groups[id].name),
             (node.catalogId.empty() ? Message::tr("%1 of %2 and %3 each, %4 a rack (%5)%7")
              : node.fillsRack       ? Message::tr("%1 × %6, each a rack of %3%7")
                                     : Message::tr("%1 × %6, of %2 and %3 each, %4 a rack (%5)%7"))
                 .with(group.nodes.size(), node.height, node.power, std::min(group.fill.perRack, group.nodes.size()),
                       group.rack.name, node.part.description,
                       design.groups[id].dualHomed ? Message::tr(", dual-homed") : Message())});
    }
    const Layout& layout = plan.layout;
    section.rows.push_back(
        {Message::tr("Racks"), Message::tr("%1 compute and %2 network, in %3 {3:row|rows}; up to %4 each")
                                   .with(layout.standing(false), layout.standing(true), layout.rows,
                                         plan.sizing.groups[GroupId(0)].rack.powerLimit)});
    if (layout.halls.size() > 1) {
        section.rows.push_back({Message::tr("Halls"),
                                Message::tr("%1, of up to %2 compute racks, %3 apart")
                                    .with(layout.halls.size(), *design.floor.racksPerHall, design.floor.hallDistance)});
    }
    section.rows.push_back(
        {Message::tr("Cable routes"), Message::tr("Row pitch %1, rise to the tray %2, slack factor %3")
                                          .with(design.floor.rowPitch, design.floor.rise, design.floor.slack)});
    RackId hottest(0);
    RackId heaviest(0);
    for (const RackId rack : layout.racks.ids()) {
        hottest = plan.rackPower[rack] > plan.rackPower[hottest] ? rack : hottest;
        heaviest = plan.weightOf(rack) > plan.weightOf(heaviest) ? rack : heaviest;
    }
    section.rows.push_back(
        {Message::tr("Power"),
         Message::tr("%1 in all; %2 for switches, managers and optics; the most in one rack, %3, is %4")
             .with(plan.totalPower(), plan.fabricPower, rackName(layout.racks[hottest]), plan.rackPower[hottest])});
    section.rows.push_back(
        {Message::tr("Weight"), Message::tr("%1 in all; %2 of cables; the heaviest rack, %3, is %4")
                                    .with(plan.totalWeight(), plan.cabling.weight, rackName(layout.racks[heaviest]),
                                          plan.weightOf(heaviest))});
    section.rows.push_back({Message::tr("Spares"), design.sparesPercent == 0
                                                       ? Message::tr("None")
                                                       : Message::plain("%1%").with(design.sparesPercent)});
    return section;
}

SummarySection growthSection(const Plan& plan) {
    const Growth& growth = *plan.growth;
    Count switches = 0;
    for (const Counts& counts : growth.counts) {
        switches += counts.switches.sum();
    }
    const Message size = Message::tr("%1, %2 {2:switch|switches}, %3 {3:rack|racks}, %4");
    return {
        Message::tr("Growth"),
        {{Message::tr("Today"),
          Message(size).with(counted(plan.design().nodes(), Role::Host), plan.switches(),
                             plan.layout.standing(false) + plan.layout.standing(true), plan.totalPower())},
         {Message::tr("At the final size"),
          Message(size).with(counted(growth.nodes, Role::Host), switches, plan.layout.racks.size(), growth.power)},
         {Message::tr("Cost"),
          Message::tr("%1 today and %2 later, at today's prices").with(plan.bom.total(), growth.later.total()), true}}};
}

SummarySection runningSection(const Plan& plan, const RunningCost& cost) {
    const RunningCostSpec& spec = plan.design().quote.running;
    return {Message::tr("Running cost over %1 {1:year|years}").with(cost.years),
            {{Message::tr("Energy"),
              Message::tr("%1, from %2 at a PUE of %3 and %4 %5 a kWh")
                  .with(cost.energy, plan.fabricPower, spec.pue, plan.design().quote.energyPrice(), plan.currency()),
              true},
             {Message::tr("Support"),
              Message::tr("%1, at %2% a year of %3 for switches, managers and licences")
                  .with(cost.support, spec.supportPercent, cost.supported),
              true},
             {Message::tr("With the purchase"), Message::of(plan.bom.total() + cost.total()), true}}};
}

/// The topology's pins and the media overrides, which are inputs too.
std::vector<SummaryRow> otherSettings(const Plan& plan, FabricId id) {
    std::vector<SummaryRow> settings;
    for (const FieldInfo& info : fieldTable()) {
        const bool media = info.field >= Field::HostMedia && info.field <= Field::WraparoundMedia;
        const bool pin = info.key.starts_with("topology.") && info.field > Field::Oversubscription &&
                         plan.sizing.fabrics[id].family->reads(info.field);
        if (!media && !pin && info.field != Field::Planes) {
            continue;
        }
        FieldValue value = valueOf(plan.design(), {info.field, id});
        if (info.field == Field::Rails || info.field == Field::Planes) {
            const Count built =
                info.field == Field::Rails ? plan.sizing.fabrics[id].rails : plan.sizing.fabrics[id].planes;
            value = built > 1 ? FieldValue(built) : Auto();
        }
        if (value != defaultOf(info.field)) {
            settings.push_back(
                {media ? Message::tr("Media: %1").with(info.label) : info.label,
                 info.access.type == FieldType::Flag ? Message::tr("Yes") : Message::of(valueText(value))});
        }
    }
    return settings;
}

SummarySection fabricSection(const Plan& plan, FabricId id) {
    const Fabric& asked = plan.design().fabrics[id];
    const FabricPlan& fabric = plan.sizing.fabrics[id];
    const ShapeFacts& facts = fabric.facts();
    const Counts& counts = plan.counts[id];
    std::vector<Message> switches;
    std::vector<Message> links;
    for (const Role role : ByRole<Count>::keys()) {
        if (counts.switches[role] > 0) {
            switches.push_back(counted(counts.switches[role], role));
        }
    }
    for (const LinkClass linkClass : ByClass<Count>::keys()) {
        if (counts.links[linkClass] > 0) {
            links.push_back(counted(counts.links[linkClass], linkClass));
        }
    }
    const Message built = Message::plain("%1 %2").with(ToOne{facts.ratio.value}, facts.ratio.basis);
    const FabricPorts& port = plan.sizing.ports[id];
    SummarySection section{.title = Message::tr("Fabric: %1").with(asked.name), .fabric = id};
    auto& rows = section.rows;
    rows.push_back({Message::tr("Topology"), facts.title});
    if (fabric.family->reads(Field::Sizing)) {
        rows.push_back({Message::tr("Sizing"), labelOf(fabric.spec.sizing)});
    }
    rows.push_back(
        {Message::tr("Speed"),
         Message::tr("%1, %2 Gb/s a port, %3").with(port.speed.id, port.speed.bandwidth.steps(), port.connector)});
    if (port.hostLinks.slowdown > 1) {
        rows.push_back(
            {Message::tr("Host speed"),
             (port.hostLinks.legs > 1 ? Message::tr("%1, %2 hosts a port through splitters") : Message::plain("%1"))
                 .with(port.host.speed.id, port.hostLinks.legs)});
    }
    rows.push_back({Message::tr("Switch"), plan.sizing.models[fabric.leaf].part.description});
    if (fabric.spine != fabric.leaf && counts.switches[Role::Spine] > 0) {
        rows.push_back({Message::tr("Spine switch"), plan.sizing.models[fabric.spine].part.description});
    }
    rows.push_back(
        {Message::tr("Built ratio"), !fabric.family->reads(Field::Oversubscription)
                                         ? built
                                         : (facts.ratio.value < 1 ? Message::tr("%1, with uplinks to spare (asked: %2)")
                                                                  : Message::tr("%1 (asked: %2)"))
                                               .with(built, fabric.spec.oversubscription.text())});
    rows.push_back({Message::tr("Placement"), labelOf(fabric.placement)});
    rows.push_back({Message::tr("Media"), labelOf(asked.media)});
    if (const StructuredCabling& structured = port.structured; structured.any()) {
        std::vector<Message> classes;
        for (const LinkClass linkClass : ByClass<bool>::keys()) {
            if (structured.classes[linkClass]) {
                classes.push_back(labelOf(linkClass));
            }
        }
        rows.push_back({Message::tr("Structured cabling"), Message::tr("%1; %2 of %3 mated connections")
                                                               .with(classes, structured.matedConnections(),
                                                                     plan.catalog().defaults().maxMatedConnections)});
    }
    std::ranges::move(otherSettings(plan, id), std::back_inserter(rows));
    rows.push_back({Message::tr("Switches"), Message::of(switches)});
    rows.push_back({Message::tr("Links"), Message::of(links)});
    for (SummaryRow& row : managementRows(plan, id)) {
        rows.push_back(std::move(row));
    }
    if (asked.flat.any()) {
        rows.push_back(
            {Message::tr("Prices"),
             Message::tr(
                 "Flat, for a budget: one for a switch, and one for each class of link with its cable and optics"),
             true});
    }
    if (plan.sizing.fabrics.size() > 1) {
        rows.push_back({Message::tr("Subtotal"), Message::of(plan.bom.totalOf(id)), true});
    }
    return section;
}

} // namespace

std::vector<SummaryRow> managementRows(const Plan& plan, FabricId id) {
    const FabricPlan& fabric = plan.sizing.fabrics[id];
    if (!fabric.management) {
        return {{Message::tr("Subnet manager"), ethernetManagement()},
                {Message::tr("Routing"), fabric.facts().routing.onEthernet}};
    }
    const Management& management = *fabric.management;
    const Message& kind = labelOf(management.kind);
    const Routing& routing = management.routing;
    return {{Message::tr("Subnet manager"), management.kind == ManagerKind::Embedded ? kind
                                            : management.servers == 0 ? Message::tr("%1, on a node").with(kind)
                                            : management.servers == 1 ? kind
                                                                      : Message::tr("%1, with a standby").with(kind)},
            {Message::tr("Advised manager"),
             Message::plain("%1. %2").with(labelOf(management.advised), management.reason), false, true},
            {Message::tr("Routing engine"), Message::plain("%1. %2").with(routing.engine, routing.reason)}};
}

std::vector<SummarySection> summarize(const Plan& plan) {
    std::vector<SummarySection> sections = {clusterSection(plan)};
    if (plan.growth) {
        sections.push_back(growthSection(plan));
    }
    if (const auto cost = plan.runningCost()) {
        sections.push_back(runningSection(plan, *cost));
    }
    for (const FabricId id : plan.sizing.fabrics.ids()) {
        sections.push_back(fabricSection(plan, id));
    }
    return sections;
}

bool concernsTheCustomer(const Finding& finding) {
    return finding.severity == Severity::Warning && finding.code != FindingCode::UnusedLink;
}

Message priceCaveat(const Plan& plan) {
    const Count placeholders = plan.bom.placeholders();
    const Quote& quote = plan.design().quote;
    const Message unpriced = quote.nics && quote.racks ? Message::tr("Nodes are not priced.")
                             : quote.nics              ? Message::tr("Nodes and racks are not priced.")
                             : quote.racks             ? Message::tr("Nodes and adapters are not priced.")
                                                       : Message::tr("Nodes, adapters and racks are not priced.");
    return (placeholders == 0 ? Message::tr("All prices were entered for this design. %4")
            : placeholders == std::ssize(plan.bom.lines)
                ? Message::tr("Prices are planning placeholders dated %1, not a quote. %4")
                : Message::tr("%2 of %3 prices are planning placeholders dated %1, not a quote. %4"))
        .with(plan.pricesDated(), placeholders, plan.bom.lines.size(), unpriced);
}

} // namespace fp
