#include "core/sizing/rack_filling.h"

#include "core/design/field.h"
#include "core/sizing/hosts.h"
#include "core/sizing/resizing.h"

namespace fp {
namespace {

/// A leaf in its hosts' rack brings the panels of its uplinks with it.
DeviceModel withItsPanels(const SizedDesign& sized, FabricId id) {
    const FabricPlan& fabric = sized.fabrics[id];
    const StructuredCabling& structured = sized.ports[id].structured;
    DeviceModel leaf = sized.models[fabric.leaf];
    Count ends = structured.classes[LinkClass::Host] && !fabric.keepsToRacks
                     ? fabric.facts().hostsPerSwitch * structured.panelsAtUpperEnd()
                     : 0;
    for (const LinkClass linkClass :
         {LinkClass::LeafSpine, LinkClass::Local, LinkClass::Global, LinkClass::Neighbor, LinkClass::Wraparound}) {
        const Counts& counts = fabric.facts().counts;
        const Count perLink = linkClass == LinkClass::LeafSpine ? 1 : 1 + structured.panelsAtUpperEnd();
        const bool atLeaf = linkClass == LinkClass::LeafSpine || counts.switches[Role::DirectSwitch] > 0;
        ends += atLeaf && structured.classes[linkClass]
                    ? ceilDiv(counts.links[linkClass] * perLink,
                              counts.switches[Role::Leaf] + counts.switches[Role::DirectSwitch])
                    : 0;
    }
    if (ends > 0) {
        leaf.height += structured.panel.height * structured.panelsFor(ends);
        leaf.weight += structured.panel.weight * structured.panelsFor(ends);
    }
    return leaf;
}

FillRequest fillRequestOf(const SizedDesign& sized, GroupId id) {
    const GroupPlan& group = sized.groups[id];
    FillRequest request{id, group.nodes.size(), sized.design.groups[id].perRack, sized.models[group.model], group.rack};
    for (const FabricId fabricId : sized.fabrics.ids()) {
        const FabricPlan& fabric = sized.fabrics[fabricId];
        const StructuredCabling& structured = sized.ports[fabricId].structured;
        const Count ports = sized.design.groups[id].portsOn(sized.design.fabrics[fabricId]);
        if (ports > 0 && standsWithHosts(sized, fabricId) && !request.node.fillsRack) {
            const Count sides = alternatesLeaves(sized, fabricId, id) ? 2 : 1;
            request.switches.push_back({.model = withItsPanels(sized, fabricId),
                                        .hostsPerSwitch = fabric.facts().hostsPerSwitch,
                                        .portsPerNode = roundUp(ports, sides * fabric.planes),
                                        .separateSets = fabric.keepsToRacks ? fabric.planes * sides : 1,
                                        .fabric = fabricId});
        }
        if (ports > 0 && structured.classes[LinkClass::Host] && !fabric.keepsToRacks) {
            request.panels.push_back({.model = sized.models[structured.model],
                                      .hostsPerSwitch = structured.panel.ports,
                                      .portsPerNode = ports,
                                      .fabric = fabricId});
        }
    }
    return request;
}

} // namespace

bool standsWithHosts(const SizedDesign& sized, FabricId fabric) {
    const FabricPlan& plan = sized.fabrics[fabric];
    return inHostRack(plan.placement) && !sized.models[plan.leaf].director;
}

std::optional<Finding> fillAllRacks(SizedDesign& sized) {
    for (const GroupId id : sized.groups.ids()) {
        const auto fill = fillRacks(fillRequestOf(sized, id));
        if (!fill) {
            return fill.error();
        }
        sized.groups[id].fill = *fill;
    }
    return std::nullopt;
}

bool relieveRacks(SizedDesign& sized) {
    bool relieved = false;
    for (const GroupId id : sized.groups.ids()) {
        FillRequest request = fillRequestOf(sized, id);
        if (request.perRack) {
            continue;
        }
        for (InRackSwitches& switches : request.switches) {
            if (const FabricPlan& fabric = sized.fabrics[switches.fabric];
                fabric.keepsToRacks && tiersOf(sized, switches.fabric) > 1) {
                switches.hostsPerSwitch = std::get<Count>(fabric.facts().derived.at(Field::LeafDown));
            }
        }
        RackFill& fill = sized.groups[id].fill;
        const auto refilled = fillRacks(request);
        if (refilled && refilled->most() > 0 && refilled->most() < std::min(fill.perRack, request.nodes)) {
            fill = *refilled;
            relieved = true;
        }
    }
    return relieved;
}

} // namespace fp
