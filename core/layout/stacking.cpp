#include "core/design/field.h"
#include "core/layout/placement.h"

#include <algorithm>

namespace fp {
namespace {

/// What is still free in a rack, and what its networking bay holds.
struct Stack {
    Height floor;
    Height ceiling;
    Height bayHeight;
    Height bayNext;
};

/// Nodes stand from the bottom up. With a bay they stand half below and half above it, as near mid-height as fits.
void stackNodes(Layout& layout, IdRange<DeviceId> nodes, Height height, Stack& stack) {
    Count below = nodes.size();
    Height next = stack.floor;
    if (stack.bayHeight > Height()) {
        // Half-unit nodes go in pairs, so that the bay starts on a whole unit.
        const Count pair = height.steps() % 2 == 0 ? 1 : 2;
        below = (nodes.size() + 1) / 2 / pair * pair;
        const RackSpec& rack = layout.typeOf(layout.positions[nodes[0]].rack);
        const Height centered = rack.cooling + ((rack.usable() - stack.bayHeight) / 2) - (height * below);
        const Height highest = stack.ceiling - stack.bayHeight - (height * nodes.size());
        next = rackUnits(std::clamp(centered, stack.floor, highest).steps() / 2);
        stack.bayNext = next + height * below;
    }
    for (const DeviceId node : nodes) {
        if (nodes.offsetOf(node) == below) {
            next += stack.bayHeight;
        }
        layout.positions[node].bottom = next;
        next += height;
    }
}

/// Placing kept room for more panels than came. Only a device too large for a rack with its own panels can overfill
/// one.
std::optional<Finding> recount(const PlacementRequest& request, Layout& layout) {
    const auto& devices = request.wiring.devices;
    for (Rack& rack : layout.racks) {
        rack.used = Height();
    }
    for (const DeviceId id : devices.ids()) {
        Rack& rack = layout.racks[layout.positions[id].rack];
        rack.used += request.models[devices[id].model].height;
        if (rack.used > layout.types[rack.type].usable() && devices[id].role == Role::Panel) {
            return errorAt(
                FindingCode::RackHeight, {Field::Panel, devices[id].fabric},
                Message::tr("Rack %1 has no room for all its patch panels. Use a denser panel or a taller rack, "
                            "or cable these links directly.")
                    .with(rackName(rack)));
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Finding> stackDevices(const PlacementRequest& request, Layout& layout) {
    const auto& devices = request.wiring.devices;
    const bool panelled =
        std::ranges::any_of(request.ports, [](const FabricPorts& ports) { return ports.structured.any(); });
    if (auto problem = panelled ? recount(request, layout) : std::nullopt) {
        return problem;
    }
    IdVector<RackId, Stack> stacks;
    for (const Rack& rack : layout.racks) {
        stacks.add({layout.types[rack.type].cooling, layout.types[rack.type].height});
    }

    std::vector<DeviceId> gear;
    for (const DeviceId id : devices.idsFrom(DeviceId(request.design.nodes()))) {
        gear.push_back(id);
    }
    std::ranges::stable_partition(gear, [&](DeviceId id) { return devices[id].role == Role::Panel; });
    std::vector<DeviceId> inBays;
    for (const DeviceId id : gear) {
        const DeviceModel& model = request.models[devices[id].model];
        RackPosition& seat = layout.positions[id];
        Stack& stack = stacks[seat.rack];
        if (request.placements[devices[id].fabric] == Placement::Bay && !layout.racks[seat.rack].isNetwork() &&
            devices[id].role != Role::Panel) {
            inBays.push_back(id);
            stack.bayHeight += model.height;
        } else if (model.director) {
            seat.bottom = std::exchange(stack.floor, stack.floor + model.height);
        } else {
            seat.bottom = stack.ceiling = stack.ceiling - model.height;
        }
    }
    for (const RackId id : IdRange(RackId(0), layout.computeRacks)) {
        const Rack& rack = layout.racks[id];
        stackNodes(layout, rack.nodes, request.models[request.groups[rack.nodeGroup].model].height, stacks[id]);
    }
    for (const DeviceId id : inBays) {
        Stack& stack = stacks[layout.positions[id].rack];
        layout.positions[id].bottom =
            std::exchange(stack.bayNext, stack.bayNext + request.models[devices[id].model].height);
    }
    return std::nullopt;
}

} // namespace fp
