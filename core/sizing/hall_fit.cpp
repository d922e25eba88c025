#include "core/sizing/hall_fit.h"

namespace fp {
namespace {

/// Returns true if the size of the fabric's pods or groups may be chosen freely.
bool hasAutomaticGroupSize(const SizedDesign& sized, FabricId id) {
    const FabricPlan& fabric = sized.fabrics[id];
    const std::optional<Field>& field = fabric.family->groupSize;
    if (!field || !fabric.facts().derived.contains(*field)) {
        return false;
    }
    const bool isSet =
        valueOf(sized.design, {*field, id}) != FieldValue() || fabric.spec.groupDims || fabric.spec.groups;
    return !isSet && fabric.spec.sizing != Sizing::Textbook;
}

/// Returns the number of host-facing switches that the nodes of one data hall fill, in whole rail groups.
Count switchesPerHall(const SizedDesign& sized, FabricId id, Count racksPerHall) {
    const FabricPlan& fabric = sized.fabrics[id];
    const GroupId main = sized.design.mainGroup(id);
    const Count portsPerNode = ceilDiv(sized.design.groups[main].portsOn(sized.design.fabrics[id]), fabric.subnets());
    const Count portsPerRack = sized.groups[main].fill.perRack * portsPerNode;
    const Count hostsPerSwitch = fabric.facts().hostsPerSwitch;
    const auto* tiered = std::get_if<Tiered>(&fabric.facts().geometry);
    if (tiered == nullptr) {
        return racksPerHall * portsPerRack / hostsPerSwitch;
    }
    const Count leaves = fabric.keepsToRacks ? racksPerHall * ceilDiv(portsPerRack, hostsPerSwitch)
                                             : racksPerHall * portsPerRack / hostsPerSwitch;
    return leaves / tiered->rails * tiered->rails;
}

} // namespace

std::optional<Edit> groupSizeForHalls(const SizedDesign& sized) {
    const FabricId id = sized.design.firstFabric();
    const Pin& racksPerHall = sized.design.floor.racksPerHall;
    if (!racksPerHall || !hasAutomaticGroupSize(sized, id)) {
        return std::nullopt;
    }
    const FabricPlan& fabric = sized.fabrics[id];
    const Field field = *fabric.family->groupSize;
    const Count racks = sized.groups[sized.design.mainGroup(id)].fill.racks;
    const Count size = switchesPerHall(sized, id, *racksPerHall);
    if (racks <= *racksPerHall || size < 2 || size >= std::get<Count>(fabric.facts().derived.at(field))) {
        return std::nullopt;
    }
    return Edit{{field, id}, size};
}

} // namespace fp
