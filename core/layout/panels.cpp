#include "core/layout/placement.h"
#include "core/routing/route.h"

namespace fp {

std::vector<Load> panelAllowances(const PlacementRequest& request) {
    const Wiring& wiring = request.wiring;
    const IdRange<DeviceId> gear = wiring.devices.idsFrom(DeviceId(request.design.nodes()));
    std::vector<Load> loads(gear.size());
    for (const FabricId fabric : request.ports.ids()) {
        const StructuredCabling& structured = request.ports[fabric].structured;
        if (!structured.any()) {
            continue;
        }
        std::vector<Count> ends(gear.size());
        // A leaf in its hosts' rack reaches them directly.
        const bool hostsBeside = request.leavesKeepToRacks[fabric];
        for (const LinkId id : wiring.linksOf[fabric]) {
            const Link& link = wiring.links[id];
            if (structured.classes[link.linkClass] && !(hostsBeside && link.linkClass == LinkClass::Host)) {
                ends[gear.offsetOf(link.b)] += structured.panelsAtUpperEnd();
                if (gear.contains(link.a)) {
                    ++ends[gear.offsetOf(link.a)];
                }
            }
        }
        for (std::size_t index = 0; index < ends.size(); ++index) {
            const Count panels = structured.panelsFor(ends[index]);
            loads[index].height += structured.panel.height * panels;
            loads[index].weight += structured.panel.weight * panels;
        }
    }
    return loads;
}

IdVector<RackId, Count> panelsNeeded(const PlacementRequest& request, const Layout& layout, FabricId fabric) {
    const StructuredCabling& structured = request.ports[fabric].structured;
    IdVector<RackId, Count> ends(layout.racks.size());
    for (const LinkId id : request.wiring.linksOf[fabric]) {
        const Link& link = request.wiring.links[id];
        if (structured.classes[link.linkClass] &&
            routeBetween(layout, request.design.floor, link.a, link.b).viaTray()) {
            ++ends[layout.positions[link.a].rack];
            ends[layout.positions[link.b].rack] += structured.panelsAtUpperEnd();
        }
    }
    for (Count& count : ends) {
        count = structured.panelsFor(count);
    }
    return ends;
}

void addPanels(const PlacementRequest& request, Wiring& wiring, Layout& layout) {
    for (const FabricId fabric : request.ports.ids()) {
        const StructuredCabling& structured = request.ports[fabric].structured;
        if (!structured.any()) {
            continue;
        }
        const IdVector<RackId, Count> panels = panelsNeeded(request, layout, fabric);
        for (const RackId rack : panels.ids()) {
            for (Count index = 0; index < panels[rack]; ++index) {
                wiring.devices.add({.model = structured.model,
                                    .role = Role::Panel,
                                    .fabric = fabric,
                                    .index = static_cast<std::uint32_t>(index)});
                layout.positions.add({rack});
            }
        }
    }
}

} // namespace fp
