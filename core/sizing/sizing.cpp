#include "core/sizing/sizing.h"

#include "core/design/field.h"
#include "core/design/validation.h"
#include "core/sizing/auto_placement.h"
#include "core/sizing/defaults.h"
#include "core/sizing/hall_fit.h"
#include "core/sizing/hosts.h"
#include "core/sizing/rack_filling.h"
#include "core/sizing/resizing.h"
#include "core/sizing/resolve.h"
#include "core/sizing/subnet_manager.h"
#include "core/support/limits.h"

namespace fp {
namespace {

using Problem = std::optional<Finding>;

Problem sizeFabric(SizedDesign& sized, FabricId id, bool byRack) {
    FabricPlan& fabric = sized.fabrics[id];
    fabric.request = {id,
                      fabric.spec,
                      sized.models[fabric.leaf].ports,
                      sized.models[fabric.spine].ports,
                      demandOf(sized, id, byRack),
                      sized.ports[id].hostLinks,
                      sized.ports[id].leaf.front().perCage > 1};
    fabric.request.hostLinks.hostsPerLeg = sized.feedback.fabrics[id].hostsPerLeg;
    // A tree takes each hall as a block. The other families need room for the ports that the halls leave empty.
    for (Count allowed = 0;;) {
        auto shape = fabric.family->size(fabric.request);
        if (!shape) {
            return shape.error();
        }
        fabric.shape = *shape;
        const Count lost = tiersOf(sized, id) > 0 ? 0 : portsLostToHalls(sized, id, fabric.facts().hostsPerSwitch);
        if (lost <= allowed) {
            break;
        }
        fabric.request.demand.runs.push_back({.blocks = 1, .ports = lost - allowed});
        allowed = lost;
    }
    const ByRole<Count>& switches = fabric.facts().counts.switches;
    if (const auto& circuit = sized.ports[id].circuitSwitch) {
        fabric.circuitSwitches = ceilDiv(fabric.facts().counts.links[LinkClass::Global], circuit->ports / 2);
    }
    fabric.managerPorts =
        (switches[Role::Leaf] + switches[Role::DirectSwitch]) * sized.models[fabric.leaf].managerPorts;
    return {};
}

/// A director is the only switch or a spine. Where one alone will not do, it goes above that speed's fixed switch.
void promoteDirector(SizedDesign& sized, FabricId id) {
    FabricPlan& fabric = sized.fabrics[id];
    const Fabric& asked = sized.design.fabrics[id];
    const Count radix = sized.ports[id].speed.fixed.radices.front();
    const Count directorPorts = sized.models[fabric.leaf].ports;
    fabric.leaf = sized.models.add(
        switchModel(sized.catalog->defaults(), sized.ports[id], {.radix = radix, .managed = asked.leaf.managed}));
    const Message cause =
        fabric.hostsPerSubnet > directorPorts
            ? Message::tr("%1 hosts do not fit one %2-port director").with(fabric.hostsPerSubnet, directorPorts)
            : Message::tr("The rails, pins or reserved ports take more than one switch");
    sized.findings.push_back(
        {Severity::Note, FindingCode::DirectorAsSpine, FieldRef(Field::SwitchRadix, id),
         (asked.spine ? Message::tr("%1, so the leaves are %2-port fixed switches, under the chosen spines.")
                      : Message::tr("%1, so directors are the spines over %2-port fixed leaves."))
             .with(cause, radix)});
}

Problem sizeWithoutRacks(SizedDesign& sized, FabricId id) {
    FabricPlan& fabric = sized.fabrics[id];
    const std::vector<Count> hosts = hostsBySubnet(sized, id);
    const auto [fewest, most] = std::ranges::minmax(hosts);
    fabric.hostsPerSubnet = most;
    if (fewest < most) {
        sized.findings.push_back({Severity::Warning, FindingCode::UnevenRails, FieldRef(Field::RailOnly, id),
                                  Message::tr("The unjoined rails have from %1 to %2 hosts, and each is built for the "
                                              "fullest. Give every node a port on each rail.")
                                      .with(fewest, most)});
    }
    Problem problem = sizeFabric(sized, id, false);
    if (sized.models[fabric.leaf].director && fabric.family->reads(Field::Tiers) &&
        (problem || tiersOf(sized, id) > 1)) {
        promoteDirector(sized, id);
        problem = sizeFabric(sized, id, false);
    }
    fabric.keepsToRacks = standsWithHosts(sized, id) && fabric.rails == 1;
    return problem;
}

Problem checkHeights(const SizedDesign& sized, FabricId id) {
    const FabricPlan& fabric = sized.fabrics[id];
    const bool hasSpines = fabric.facts().counts.switches[Role::Spine] > 0;
    for (const ModelId model : {fabric.leaf, hasSpines ? fabric.spine : fabric.leaf}) {
        const DeviceModel& device = sized.models[model];
        if (device.height > sized.networkRack.usable()) {
            const bool leaf = model == fabric.leaf;
            const bool generic = device.catalogId.empty();
            const FieldRef field(!generic ? Field::NetworkRack
                                 : leaf   ? Field::SwitchRadix
                                          : Field::SpineRadix,
                                 generic ? id : FabricId(0));
            const Count most = device.ports * sized.networkRack.usable().steps() / device.height.steps();
            return errorAt(FindingCode::RackHeight, field,
                           Message::tr("A switch of %1 ports takes %2, but the network rack has %3.")
                               .with(device.ports, device.height, sized.networkRack.usable()),
                           generic ? std::vector{setTo(field, most)} : std::vector<Fix>());
        }
    }
    return {};
}

Problem checkLinkLimit(const SizedDesign& sized) {
    Count links = 0;
    for (const FabricId id : sized.fabrics.ids()) {
        links += sized.formulaCounts(id).links.sum();
        if (links > limits::links) {
            return errorAt(FindingCode::Limit, {Field::Family, id},
                           Message::tr("The design needs at least %1 links, and the limit is %2. Use fewer nodes, "
                                       "compact sizing or fewer pinned counts.")
                               .with(links, limits::links));
        }
    }
    return {};
}

/// Sizes the fabrics whose leaves keep to racks, and an out-of-band one, which takes in the others' switches.
Outcome<SizedDesign> sizeByRack(SizedDesign sized) {
    for (const FabricId id : inBuildOrder(sized.design)) {
        FabricPlan& fabric = sized.fabrics[id];
        const bool outOfBand = sized.design.fabrics[id].outOfBand;
        if (outOfBand) {
            fabric.hostsPerSubnet = hostsBySubnet(sized, id).front();
        }
        if (Problem problem =
                fabric.keepsToRacks || outOfBand ? sizeFabric(sized, id, fabric.keepsToRacks) : Problem()) {
            return *problem;
        }
        const std::vector<Finding>& findings = fabric.facts().findings;
        sized.findings.insert(sized.findings.end(), findings.begin(), findings.end());
        planManagement(sized, id);
    }
    if (Problem problem = checkLinkLimit(sized)) {
        return *problem;
    }
    return sized;
}

/// Racks are filled to whole leaves, and leaves may keep to racks. So each fabric is sized first without regard to
/// racks, which tells the size of a leaf; then the racks are filled; then it is sized again, rack by rack.
Outcome<SizedDesign> sizeAll(SizedDesign filled) {
    for (const FabricId id : inBuildOrder(filled.design)) {
        if (Problem problem = sizeWithoutRacks(filled, id)) {
            return *problem;
        }
        if (Problem problem = checkHeights(filled, id)) {
            return *problem;
        }
    }
    if (Problem problem = fillAllRacks(filled)) {
        return *problem;
    }
    // Each round takes nodes out of a rack, so the rounds end.
    auto sized = sizeByRack(filled);
    while (sized && relieveRacks(*sized)) {
        filled.groups = sized->groups;
        sized = sizeByRack(filled);
    }
    return sized;
}

/// Settles the placements in `resolved`, and sizes it. Moving one fabric's leaves makes room for more nodes in a rack,
/// which fills the leaves of the others, so they are moved one at a time.
Outcome<SizedDesign> sizeWithPlacements(SizedDesign& resolved) {
    for (const FabricId id : resolved.fabrics.ids()) {
        resolved.fabrics[id].placement = firstPlacement(resolved, id);
    }
    const std::vector<FabricId> order = inBuildOrder(resolved.design);
    while (true) {
        auto sized = sizeAll(resolved);
        const auto moved = std::ranges::find_if(order, [&](FabricId id) {
            const bool assumed = !resolved.design.fabrics[id].placement && inHostRack(resolved.fabrics[id].placement);
            return sized ? belongsAtEndOfRow(*sized, id) : assumed;
        });
        if (moved == order.end()) {
            return sized;
        }
        resolved.fabrics[*moved].placement = Placement::EndOfRow;
    }
}

/// Holds the pods or groups of the first fabric to the size of a hall, where it can be built so.
void fitToHalls(SizedDesign& resolved, SizedDesign& sized) {
    const auto edit = groupSizeForHalls(sized);
    if (!edit) {
        return;
    }
    const FabricId id = resolved.design.firstFabric();
    SizedDesign fitted = resolved;
    Design pinned{.fabrics = fitted.design.fabrics};
    pinned.fabrics[id].topology = fitted.fabrics[id].spec;
    apply(pinned, *edit);
    fitted.fabrics[id].spec = pinned.fabrics[id].topology;
    fitted.findings.push_back({Severity::Note, FindingCode::FittedToHalls, edit->where,
                               Message::tr("\"%1\" is held to %2, so that each stays within a hall.")
                                   .with(infoOf(edit->where.field).label, valueText(edit->value))});
    if (auto smaller = sizeAll(fitted)) {
        sized = std::move(*smaller);
        resolved = std::move(fitted);
    }
}

/// Enlarges each fabric whose subnet managers need it. Where the pins forbid that, OpenSM runs on a node instead.
Outcome<SizedDesign> withManagerPorts(SizedDesign resolved, Outcome<SizedDesign> sized) {
    for (const FabricId id : resolved.fabrics.ids()) {
        FabricPlan& fabric = resolved.fabrics[id];
        fabric.reservedPorts = sized ? portsToReserve(*sized, id) : 0;
        if (fabric.reservedPorts == 0) {
            continue;
        }
        sized = sizeAll(resolved);
        const bool enlarged = sized && sized->fabrics[id].management->ports != ManagerPorts::Lacking;
        if (!enlarged && !resolved.design.fabrics[id].manager.reservePorts) {
            fabric.reservedPorts = 0;
            fabric.canBeEnlarged = false;
            sized = sizeAll(resolved);
        }
    }
    return sized;
}

/// The design as it is built: at its final size, and with the ports that its systems bring.
Design asBuilt(Design design, const Catalog& catalog) {
    for (NodeGroup& group : design.groups) {
        group.count = group.finalCount.value_or(group.count);
    }
    return withDefaultPorts(std::move(design), catalog);
}

Outcome<SizedDesign> checkAndResolve(const Design& design, const Catalog& base) {
    if (Problem problem = validate(design)) {
        return *problem;
    }
    CatalogPtr catalog = design.catalog.over(base);
    if (const auto problem = design.catalog.empty() ? std::nullopt : checkCatalog(*catalog)) {
        return Finding{.code = FindingCode::BadPart,
                       .message = Message::tr("A part of this design is wrong. %1").with(*problem)};
    }
    const Design built = asBuilt(design, *catalog);
    if (Problem problem = checkTotals(built)) {
        if (problem->code == FindingCode::Limit && design.grows()) {
            problem->field->field = Field::FinalCount;
        }
        return *problem;
    }
    if (const std::string& own = catalog->defaults().currency;
        design.quote.currency == own && design.quote.exchangeRate.value_or(1) != 1) {
        return errorAt(FindingCode::OutOfRange, Field::ExchangeRate,
                       Message::tr("The quote is in %1, as the catalog is, so the exchange rate can only be 1. Name "
                                   "the currency that it is for.")
                           .with(own),
                       {{Message::tr("Remove it"), {{Field::ExchangeRate, Auto()}}}});
    }
    return resolve(built, std::move(catalog));
}

} // namespace

Counts SizedDesign::formulaCounts(FabricId fabric) const {
    Counts counts = fabrics[fabric].facts().counts;
    for (const Role role : ByRole<Count>::keys()) {
        counts.switches[role] *= fabrics[fabric].subnets();
    }
    for (const LinkClass linkClass : ByClass<Count>::keys()) {
        counts.links[linkClass] *= fabrics[fabric].subnets();
    }
    counts.links[LinkClass::Host] = design.hostPorts(fabric);
    return counts;
}

Outcome<SizedDesign> sizeDesign(const Design& design, const Catalog& catalog, FloorFeedback feedback) {
    auto resolved = checkAndResolve(design, catalog);
    if (!resolved) {
        return resolved;
    }
    resolved->feedback = std::move(feedback);
    if (resolved->feedback.fabrics.empty()) {
        resolved->feedback.fabrics = IdVector<FabricId, FabricFeedback>(design.fabrics.size());
    }
    auto sized = sizeWithPlacements(*resolved);
    if (!sized) {
        return sized;
    }
    fitToHalls(*resolved, *sized);
    return withManagerPorts(std::move(*resolved), std::move(sized));
}

} // namespace fp
