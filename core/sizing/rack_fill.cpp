#include "core/sizing/rack_fill.h"

#include "core/design/field.h"
#include "core/support/limits.h"

#include <algorithm>

namespace fp {
namespace {

Height heightOf(std::span<const InRackSwitches> all, Count nodes) {
    Height height;
    for (const InRackSwitches& each : all) {
        height += each.model.height * each.neededFor(nodes);
    }
    return height;
}

Height heightOf(const FillRequest& request, Count nodes) {
    return request.node.height * nodes + heightOf(request.switches, nodes) + heightOf(request.panels, nodes);
}

Weight weightOf(std::span<const InRackSwitches> all, Count nodes) {
    Weight weight;
    for (const InRackSwitches& each : all) {
        weight += each.model.weight * each.neededFor(nodes);
    }
    return weight;
}

Weight weightOf(const FillRequest& request, Count nodes) {
    return request.node.weight * nodes + weightOf(request.switches, nodes) + weightOf(request.panels, nodes);
}

Power powerOf(const FillRequest& request, Count nodes) {
    Power power = request.node.power * nodes;
    for (const InRackSwitches& switches : request.switches) {
        power += switches.model.peakPower() * switches.neededFor(nodes);
    }
    return power;
}

template <class Fits>
Count mostThat(const Fits& fits) {
    Count works = 0;
    for (Count fails = limits::hostPorts + 1; fails - works > 1;) {
        const Count middle = (works + fails) / 2;
        (fits(middle) ? works : fails) = middle;
    }
    return works;
}

Count inWholeSwitches(const FillRequest& request, Count nodes) {
    if (request.switches.empty() || request.nodes <= nodes) {
        return nodes;
    }
    const InRackSwitches& first = request.switches.front();
    const Count ports = first.portsPerNode / first.separateSets;
    const Count whole = nodes * ports / first.hostsPerSwitch * first.hostsPerSwitch / ports;
    return whole > 0 ? whole : nodes;
}

} // namespace

Outcome<RackFill> fillRacks(const FillRequest& request) {
    const Height usable = request.rack.usable();
    RackFill fill{.byHeight = mostThat([&](Count nodes) { return heightOf(request, nodes) <= usable; }),
                  .byPower = mostThat([&](Count nodes) { return powerOf(request, nodes) <= request.rack.powerLimit; }),
                  .byWeight = mostThat([&](Count nodes) { return request.rack.carries(weightOf(request, nodes)); })};
    if (fill.byHeight == 0) {
        const bool nodeAlone = request.node.height > usable;
        return errorAt(
            FindingCode::RackHeight, nodeAlone ? FieldRef(Field::NodeHeight, request.group) : FieldRef(Field::Rack),
            (nodeAlone ? Message::tr("One node takes %1, but the rack has %2.")
                       : Message::tr("One node with its switches and panels takes %1, but the rack has %2. Place the "
                                     "switches at the end of the row, cable the nodes directly, or use a taller rack."))
                .with(nodeAlone ? request.node.height : heightOf(request, 1), usable));
    }
    fill.automatic = inWholeSwitches(request, std::max<Count>(1, fill.most()));
    fill.perRack = request.perRack.value_or(fill.automatic);
    if (fill.perRack > fill.byHeight) {
        const FieldRef field(Field::PerRack, request.group);
        return errorAt(
            FindingCode::RackHeight, field,
            (request.switches.empty() && request.panels.empty()
                 ? Message::tr("%1 nodes take %2, but the rack has %3. At most %4 fit.")
                 : Message::tr("%1 nodes and their network gear take %2, but the rack has %3. At most %4 fit."))
                .with(fill.perRack, heightOf(request, fill.perRack), usable, fill.byHeight),
            {setTo(field, fill.byHeight), setTo(field, Auto())});
    }
    fill.panels = heightOf(request.panels, fill.perRack);
    fill.panelWeight = weightOf(request.panels, fill.perRack);
    fill.racks = ceilDiv(request.nodes, fill.perRack);
    return fill;
}

} // namespace fp
