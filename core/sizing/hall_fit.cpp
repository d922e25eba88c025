#include "core/sizing/hall_fit.h"

namespace fp {

std::optional<Edit> groupSizeForHalls(const SizedDesign& sized) {
    const FabricId id = sized.design.firstFabric();
    const FabricPlan& fabric = sized.fabrics[id];
    const Pin& perHall = sized.design.floor.racksPerHall;
    const auto& derived = fabric.facts().derived;
    const auto usual = fabric.family->groupSize ? derived.find(*fabric.family->groupSize) : derived.end();
    if (!perHall || usual == derived.end() || valueOf(sized.design, {usual->first, id}) != FieldValue() ||
        fabric.spec.groupDims || fabric.spec.groups || fabric.spec.sizing == Sizing::Textbook) {
        return std::nullopt;
    }
    const GroupId main = sized.design.mainGroup(id);
    const RackFill& fill = sized.groups[main].fill;
    const Count portsInRack =
        fill.perRack * ceilDiv(sized.design.groups[main].portsOn(sized.design.fabrics[id]), fabric.subnets());
    const Count hosts = fabric.facts().hostsPerSwitch;
    const auto* tiered = std::get_if<Tiered>(&fabric.facts().geometry);
    const Count lanes = tiered != nullptr ? tiered->rails : 1;
    const Count fits = (tiered != nullptr && fabric.keepsToRacks ? *perHall * ceilDiv(portsInRack, hosts)
                                                                 : *perHall * portsInRack / hosts) /
                       lanes * lanes;
    if (fill.racks <= *perHall || fits < 2 || fits >= std::get<Count>(usual->second)) {
        return std::nullopt;
    }
    return Edit{{usual->first, id}, fits};
}

} // namespace fp
