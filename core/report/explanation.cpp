#include "core/report/explanation.h"

#include "core/routing/route.h"
#include "core/support/text.h"

namespace fp {
namespace {

Chapter countsChapter(const Plan& plan, FabricId id) {
    const FabricPlan& fabric = plan.sizing.fabrics[id];
    const Count hosts = fabric.request.demand.ports();
    Chapter chapter{Chapter::Topic::Sizing, fabric.facts().title, fabric.family->credit};
    if (fabric.subnets() > 1) {
        chapter.note =
            Message::tr("%1 The counts are for one of %2 separate networks.").with(chapter.note, fabric.subnets());
    }
    if (plan.growth) {
        chapter.note = Message::tr("%1 They are those of the final size.").with(chapter.note);
    }
    chapter.steps = {
        {Message::tr("Host ports"),
         hosts == fabric.hostsPerSubnet ? Message::plain("N") : Message::tr("N, with ports reserved or evened out"),
         {},
         Message::of(hosts)},
        {Message::tr("Switch ports"), Message::plain("R"), {}, Message::of(fabric.request.radix)}};
    if (const FabricPorts& ports = plan.sizing.ports[id]; ports.hostLinks.legs > 1) {
        chapter.steps.push_back(
            {Message::tr("Hosts a port"), Message::tr("s = port speed / host speed"),
             Message::plain("%1 / %2").with(ports.speed.bandwidth.steps(), ports.host.speed.bandwidth.steps()),
             Message::of(ports.hostLinks.legs)});
    }
    chapter.steps.insert(chapter.steps.end(), fabric.facts().steps.begin(), fabric.facts().steps.end());
    return chapter;
}

Chapter racksChapter(const Plan& plan) {
    Chapter chapter{
        Chapter::Topic::Racks, Message::tr("Racks"),
        Message::tr("Height and power include the switches that stand in the rack, with optics in every port.")};
    for (const GroupId id : plan.sizing.groups.ids()) {
        const RackFill& fill = plan.sizing.groups[id].fill;
        const NodeGroup& group = plan.design().groups[id];
        const auto named = [&](const Message& label) {
            return plan.sizing.groups.size() == 1 ? label : Message::plain("%1 (%2)").with(label, group.name);
        };
        Step perRack{named(Message::tr("Nodes a rack")), Message::tr("pinned"), {}, Message::of(fill.perRack)};
        if (!group.perRack) {
            const bool rounded = fill.perRack < std::min(fill.byHeight, fill.byPower);
            perRack.formula = rounded ? Message::tr("min(by height, by power), in whole switches")
                                      : Message::tr("min(by height, by power), at least 1");
            perRack.working = Message::plain("min(%1, %2)").with(fill.byHeight, fill.byPower);
        }
        chapter.steps.push_back(perRack);
        chapter.steps.push_back({named(Message::tr("Compute racks")), Message::tr("⌈nodes / nodes a rack⌉"),
                                 Message::plain("⌈%1 / %2⌉").with(group.finalCount.value_or(group.count), fill.perRack),
                                 Message::of(fill.racks)});
    }
    const Layout& layout = plan.layout;
    if (layout.halls.size() == 1) {
        chapter.steps.push_back({Message::tr("Rows"), Message::tr("⌈compute racks / racks a row⌉"),
                                 Message::plain("⌈%1 / %2⌉").with(layout.computeRacks, layout.racksPerRow),
                                 Message::of(ceilDiv(layout.computeRacks, layout.racksPerRow))});
    } else {
        chapter.steps.push_back(
            {Message::tr("Halls"), Message::tr("each filled with whole pods or groups"),
             Message::tr("%1 racks, up to %2 each").with(layout.computeRacks, *plan.design().floor.racksPerHall),
             Message::of(layout.halls.size())});
    }
    chapter.steps.push_back({Message::tr("Network racks"),
                             Message::tr("filled by height and power, near their links"),
                             {},
                             Message::of(layout.networkRacks())});
    return chapter;
}

Step lengthStep(const Plan& plan, LinkId id) {
    const Link& link = plan.wiring.links[id];
    const Floor& floor = plan.design().floor;
    const Route route = routeBetween(plan.layout, floor, link.a, link.b);
    const CableKind& kind = plan.cabling.kindOf(id);
    const double vertical = std::round(route.verticalMillimeters) / 1000;
    Step step{.label = Message::plain("%1, %2 – %3")
                           .with(labelOf(link.linkClass), rackName(plan.rackOf(link.a)), rackName(plan.rackOf(link.b))),
              .result =
                  Message::plain("%1 → %2 %3").with(plan.routedLengths[id], kind.length, upperCase(idOf(kind.medium)))};
    switch (route.kind) {
    case Route::Kind::OverTray:
        step.formula = Message::tr("(along + across + 2 × rise) × slack");
        step.working = Message::plain("(%1 + %2 + 2 × %3) × %4")
                           .with(route.alongRow.units(), route.acrossRows.units(), floor.rise.units(), floor.slack);
        break;
    case Route::Kind::Measured:
        step.formula = Message::tr("as measured");
        step.working = Message::of(route.fixed.units());
        break;
    case Route::Kind::SideBySide:
        step.formula = Message::tr("(height apart + dressing + rack width) × slack");
        step.working = Message::plain("(%1 + %2 + %3) × %4")
                           .with(vertical, route.fixed.units(), route.alongRow.units(), floor.slack);
        break;
    case Route::Kind::WithinRack:
        step.label = Message::plain("%1, %2").with(labelOf(link.linkClass), rackName(plan.rackOf(link.a)));
        step.formula = Message::tr("(height apart + dressing) × slack");
        step.working = Message::plain("(%1 + %2) × %3").with(vertical, route.fixed.units(), floor.slack);
        break;
    }
    if (const DeviceId circuit = plan.wiring.circuitOf(id); circuit.valid()) {
        const auto to = [&](DeviceId end) {
            return routeBetween(plan.layout, floor, end, circuit).length(floor.slack).units();
        };
        step.formula = Message::tr("to the circuit switch + from it");
        step.working = Message::plain("%1 + %2").with(to(link.a), to(link.b));
    }
    if (kind.form == CableForm::Trunk) {
        step.formula = Message::tr("cord + %1 + cord").with(step.formula);
        step.working = Message::plain("%1 + %2 + %3")
                           .with(cordRoute(plan.layout, link.a).length(floor.slack).units(), step.working,
                                 cordRoute(plan.layout, link.b).length(floor.slack).units());
    }
    return step;
}

Chapter lengthsChapter(const Plan& plan, FabricId fabric) {
    ByClass<LinkId> longest;
    for (const LinkId id : plan.wiring.links.ids()) {
        const Link& link = plan.wiring.links[id];
        LinkId& best = longest[link.linkClass];
        if (link.fabric == fabric && (!best.valid() || plan.routedLengths[id] > plan.routedLengths[best])) {
            best = id;
        }
    }
    Chapter chapter{
        Chapter::Topic::Lengths, Message::tr("The longest link of each class"),
        Message::tr("Every link is measured like this, in metres, and ordered in the next length that is sold.")};
    for (const LinkClass linkClass : ByClass<LinkId>::keys()) {
        if (longest[linkClass].valid()) {
            chapter.steps.push_back(lengthStep(plan, longest[linkClass]));
        }
    }
    return chapter;
}

} // namespace

std::vector<Chapter> explain(const Plan& plan, FabricId fabric) {
    return {countsChapter(plan, fabric), racksChapter(plan), lengthsChapter(plan, fabric)};
}

Design withOtherSizing(Design design, FabricId fabric) {
    Sizing& sizing = design.fabrics[fabric].topology.sizing;
    sizing = sizing == Sizing::Compact ? Sizing::Textbook : Sizing::Compact;
    return design;
}

} // namespace fp
