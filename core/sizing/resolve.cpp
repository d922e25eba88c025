#include "core/sizing/resolve.h"

#include "core/design/field.h"
#include "core/sizing/defaults.h"
#include "core/sizing/hosts.h"
#include "core/support/lookup.h"

#include <algorithm>

namespace fp {
namespace {

using Problem = std::optional<Finding>;

Outcome<RackSpec> resolveRack(const Design& design, const Catalog& catalog, const std::optional<std::string>& own,
                              FieldRef field) {
    const std::string& id = own ? *own : design.floor.rack;
    const RackSpec* found = findById(catalog.racks, id);
    if (found == nullptr) {
        return unknownChoice(own ? field : FieldRef(Field::Rack), id, idsOf(catalog.racks));
    }
    RackSpec rack = *found;
    rack.powerLimit = design.floor.rackPower.value_or(rack.powerLimit);
    return rack;
}

/// The fabric without the settings that its family does not read, each of which gets a warning.
Fabric withoutIgnored(SizedDesign& sized, FabricId id, const Family& family) {
    Design design{.fabrics = sized.design.fabrics};
    for (const FieldInfo& info : fieldTable()) {
        const FieldRef field(info.field, id);
        if (family.reads(info.field) || valueOf(design, field) == defaultOf(info.field)) {
            continue;
        }
        const Edit reset{field, defaultOf(info.field)};
        apply(design, reset);
        // A family with one sizing gives the same answer for both, so either may be asked for. One rail
        // is what every family has.
        const bool oneRail = info.field == Field::Rails && sized.design.fabrics[id].topology.rails == 1;
        if (info.field != Field::Sizing && !oneRail) {
            sized.findings.push_back({Severity::Warning,
                                      FindingCode::IgnoredSetting,
                                      field,
                                      Message::tr("\"%1\" has no meaning for the topology \"%2\", and is ignored.")
                                          .with(info.label, family.label),
                                      {{Message::tr("Remove it"), {reset}}}});
        }
    }
    return design.fabrics[id];
}

Problem checkPlanesAndRails(const Design& design, FabricId id, const FabricPlan& fabric) {
    Count maxPorts = 0;
    for (const NodeGroup& group : design.groups) {
        const Count ports = group.portsOn(design.fabrics[id]);
        if (ports % fabric.planes != 0) {
            const FieldRef field(Field::Planes, id);
            return errorAt(FindingCode::PortsDoNotDivide, field,
                           Message::tr("The nodes %1 have %2 {2:port|ports}, which cannot be divided evenly among %3 "
                                       "planes. Give them a multiple of %3.")
                               .with(inQuotes(group.name), ports, fabric.planes),
                           {setTo(field, std::gcd(ports, fabric.planes))});
        }
        maxPorts = std::max(maxPorts, ports / fabric.planes);
    }
    if (fabric.rails > maxPorts) {
        const FieldRef field(Field::Rails, id);
        return errorAt(FindingCode::PortsDoNotDivide, field,
                       Message::tr("%1 rails need %1 ports a node on each plane, but no node has more than %2.")
                           .with(fabric.rails, maxPorts),
                       {setTo(field, maxPorts)});
    }
    return {};
}

Problem checkOutOfBand(const SizedDesign& sized, FabricId id, const FabricPlan& plan) {
    const FieldRef field(Field::OutOfBand, id);
    const auto& fabrics = sized.design.fabrics;
    const Message why = std::ranges::count(fabrics, true, &Fabric::outOfBand) > 1
                            ? Message::tr("A switch has one management port, so only one fabric can be out-of-band.")
                        : sized.ports[id].speed.protocol != Protocol::Ethernet
                            ? Message::tr("Management ports are Ethernet, so an out-of-band fabric must be too.")
                        : !plan.family->reads(Field::Rails) || plan.planes > 1 || plan.rails > 1
                            ? Message::tr("An out-of-band fabric is a plain fat-tree, with one plane and no rails.")
                            : Message();
    return why.empty() ? Problem()
                       : errorAt(FindingCode::OutOfBand, field, why,
                                 {{Message::tr("Make it an ordinary fabric"), {{field, false}}}});
}

Problem checkDualHoming(const SizedDesign& sized, GroupId id) {
    const NodeGroup& group = sized.design.groups[id];
    const FieldRef field(Field::DualHomed, id);
    const Fix undo{Message::tr("Home them to one leaf"), {{field, false}}};
    bool any = false;
    for (const FabricId fabric : sized.fabrics.ids()) {
        const Fabric& asked = sized.design.fabrics[fabric];
        any = any || (!asked.outOfBand && group.portsOn(asked) >= 2);
        if (const Family& family = *sized.fabrics[fabric].family;
            alternatesLeaves(sized, fabric, id) && !family.reads(Field::Rails)) {
            return errorAt(FindingCode::DualHoming, field,
                           Message::tr("The topology \"%1\" has no pairs of leaves to home the nodes %2 to. Use a "
                                       "fat-tree, or two planes.")
                               .with(family.label, inQuotes(group.name)),
                           {undo});
        }
    }
    return any ? Problem()
               : errorAt(FindingCode::DualHoming, field,
                         Message::tr("The nodes %1 have no two ports on any one fabric, so they cannot be dual-homed.")
                             .with(inQuotes(group.name)),
                         {undo});
}

Problem resolveGroup(SizedDesign& sized, GroupId id, DeviceId first) {
    const Catalog& catalog = *sized.catalog;
    const NodeGroup& group = sized.design.groups[id];
    const NodeSpec* spec = group.model ? findById(catalog.nodes, *group.model) : nullptr;
    if (group.model && spec == nullptr && !sameKeyword(*group.model, "generic")) {
        return unknownChoice({Field::NodeModel, id}, *group.model, idsOf(catalog.nodes));
    }
    const bool rackScale = spec != nullptr && !spec->rack.empty();
    auto rack =
        resolveRack(sized.design, catalog, rackScale && !group.rack ? spec->rack : group.rack, {Field::GroupRack, id});
    if (!rack) {
        return rack.error();
    }
    rack->powerLimit = group.rackPower.value_or(rack->powerLimit);
    const CatalogDefaults& defaults = catalog.defaults();
    const Height height =
        group.height.value_or(spec != nullptr ? spec->height : defaults.nodeHeight / rack->nodesAbreast);
    const Weight usual =
        spec != nullptr ? spec->weight : defaults.nodeWeightPerUnit * std::max(height, rackUnits(1)).steps() / 2;
    DeviceModel model = nodeModel(height, group.power.value_or(spec != nullptr ? spec->power : defaults.nodePower),
                                  group.weight.value_or(usual));
    if (spec != nullptr) {
        model.catalogId = spec->id;
        model.part.description = Message::of(spec->name);
        model.fillsRack = rackScale;
    }
    sized.groups.add({sized.models.add(std::move(model)), *rack, {first, group.count}});
    return {};
}

Problem resolveFabric(SizedDesign& sized, FabricId id) {
    const Fabric& asked = sized.design.fabrics[id];
    const Family* family = findById(families(), asked.topology.family);
    if (family == nullptr) {
        return unknownChoice({Field::Family, id}, asked.topology.family, idsOf(families()));
    }

    const Fabric fabric = withoutIgnored(sized, id, *family);
    FabricPlan plan{.family = family,
                    .spec = fabric.topology,
                    .planes = planesOf(sized.design, *sized.catalog, id),
                    .rails = family->reads(Field::Rails) ? railsOf(sized.design, *sized.catalog, id) : 1};
    if (Problem problem = checkPlanesAndRails(sized.design, id, plan)) {
        return problem;
    }

    if (Problem problem = resolvePorts(sized, id, fabric, plan)) {
        return problem;
    }
    // On a single switch, like GPUs are one switch apart without any rails.
    const Count oneSwitch = sized.ports[id].hostLinks.hostsBeside(sized.models[plan.leaf].ports, 0);
    if (!plan.spec.rails && !plan.spec.railOnly && sized.design.hostPorts(id) <= oneSwitch * plan.planes) {
        plan.rails = 1;
    }
    sized.fabrics.add(std::move(plan));
    return fabric.outOfBand ? checkOutOfBand(sized, id, sized.fabrics[id]) : Problem();
}

} // namespace

Finding unknownChoice(FieldRef field, const std::string& typed, const std::vector<std::string>& known) {
    return errorAt(FindingCode::UnknownChoice, field, notOneOf(typed, known),
                   {setTo(field, nearestKeyword(typed, known).value_or(known.front()))});
}

Outcome<SizedDesign> resolve(const Design& design, CatalogPtr shared) {
    SizedDesign sized{.design = design, .catalog = std::move(shared)};
    const Catalog& catalog = *sized.catalog;
    if (const auto rack = resolveRack(design, catalog, std::nullopt, Field::Rack); !rack) {
        return rack.error();
    }
    const auto networkRack = resolveRack(design, catalog, design.floor.networkRack, Field::NetworkRack);
    if (!networkRack) {
        return networkRack.error();
    }
    sized.networkRack = *networkRack;
    sized.networkRack.powerLimit = design.floor.networkRackPower.value_or(networkRack->powerLimit);

    DeviceId first(0);
    for (const GroupId id : design.groups.ids()) {
        if (Problem problem = resolveGroup(sized, id, first)) {
            return *problem;
        }
        first = first + design.groups[id].count;
    }
    for (const FabricId id : design.fabrics.ids()) {
        if (Problem problem = resolveFabric(sized, id)) {
            return *problem;
        }
    }
    for (const GroupId id : design.groups.ids()) {
        if (Problem problem = resolveNics(sized, id)) {
            return *problem;
        }
        if (Problem problem = design.groups[id].dualHomed ? checkDualHoming(sized, id) : Problem()) {
            return *problem;
        }
    }
    return sized;
}

} // namespace fp
