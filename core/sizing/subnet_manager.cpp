#include "core/sizing/subnet_manager.h"

#include "core/design/field.h"

namespace fp {
namespace {

constexpr Count ufmAbove = 2000;
constexpr Count embeddedUpTo = 2;
constexpr Count unicastAddresses = 49151;

struct Census {
    Count endpoints = 0;

    Count switches = 0; ///< This and the rest are of one subnet.
    Count chips = 0;
    bool anyManaged = false; ///< And able to run the subnet manager.
    Count rating = 0;
};

Census censusOf(const SizedDesign& sized, FabricId id) {
    const FabricPlan& fabric = sized.fabrics[id];
    const ByRole<Count>& switches = fabric.facts().counts.switches;
    const Count upper = switches[Role::Spine] + switches[Role::Core];
    const DeviceModel& leaf = sized.models[fabric.leaf];
    const DeviceModel& spine = sized.models[fabric.spine];
    return {.endpoints = sized.design.hostPorts(id),
            .switches = switches.sum(),
            .chips = ((switches.sum() - upper) * leaf.chips) + (upper * spine.chips),
            .anyManaged = leaf.runsManager || (upper > 0 && spine.runsManager),
            .rating = std::max(leaf.managerNodes, upper > 0 ? spine.managerNodes : 0)};
}

/// The engine of the vendor's subnet manager, if the speed or either switch needs that.
std::string vendorRoutingOf(const SizedDesign& sized, FabricId id) {
    for (const ModelId model : {sized.fabrics[id].leaf, sized.fabrics[id].spine}) {
        const SwitchSpec* spec = findById(sized.catalog->switches, sized.models[model].catalogId);
        if (spec != nullptr && !spec->vendorRouting.empty()) {
            return spec->vendorRouting;
        }
    }
    return sized.ports[id].speed.vendorRouting;
}

void adviseRouting(Management& management, const SizedDesign& sized, FabricId id) {
    management.routing = sized.fabrics[id].facts().routing;
    if (std::string engine = vendorRoutingOf(sized, id); !engine.empty()) {
        management.needsVendorSoftware = true;
        management.routing.engine = std::move(engine);
        management.routing.reason = Message::tr("The open-source OpenSM does not support these switches. Route them "
                                                "with UFM, or with NVIDIA's own build of OpenSM.");
    }
}

void advise(Management& management, const ManagerChoice& choice, const Census& census) {
    if (management.needsVendorSoftware) {
        management.advised = ManagerKind::Ufm;
        management.reason = Message::tr("The open-source OpenSM does not support these switches, and NVIDIA's own "
                                        "build of it has no monitoring.");
    } else if (choice.telemetry) {
        management.advised = ManagerKind::Ufm;
        management.reason = Message::tr("Telemetry is required, and only UFM has its own.");
    } else if (census.endpoints > ufmAbove) {
        management.advised = ManagerKind::Ufm;
        management.reason =
            Message::tr("Above %1 endpoints, faults and congestion are hard to find without its monitoring.")
                .with(ufmAbove);
    } else if (census.switches <= embeddedUpTo && census.anyManaged) {
        management.advised = ManagerKind::Embedded;
        management.reason = Message::tr("A managed switch can run a fabric of one or two switches by itself.");
    } else {
        management.advised = ManagerKind::OpenSm;
        management.reason = Message::tr("It is free, and serves well up to %1 endpoints.").with(ufmAbove);
    }
}

void equip(Management& management, SizedDesign& sized, FabricId id) {
    const ManagerChoice& choice = sized.design.fabrics[id].manager;
    const bool ufm = management.kind == ManagerKind::Ufm;
    const ManagerSpec& spec = *findById(sized.catalog->managers, idOf(management.kind));
    management.model = sized.models.add(managerModel(spec, sized.ports[id].host));
    management.servers = !ufm && (choice.onNode == true || management.ports == ManagerPorts::OnNode) ? 0
                         : choice.standby.value_or(ufm)                                              ? 2
                                                                                                     : 1;
    management.portsPerServer = spec.ports;
    using Unit = License::Unit;
    const Unit unit = !ufm ? Unit::Fabric : spec.licensePerPort ? Unit::Port : Unit::Node;
    const Message openSm =
        management.needsVendorSoftware ? Message::tr("OpenSM, NVIDIA's build") : Message::tr("OpenSM, open source");
    management.license = {{.id = spec.licenseId,
                           .description = unit == Unit::Fabric ? openSm
                                          : unit == Unit::Node ? Message::tr("UFM licence, a node")
                                                               : Message::tr("UFM licence, a port"),
                           .price = spec.licensePrice},
                          unit};
}

void addChoiceFindings(std::vector<Finding>& findings, const Fabric& fabric, FabricId id, const Management& management,
                       const Census& census) {
    const ManagerChoice& choice = fabric.manager;
    const bool generic = !fabric.leafModel;
    const FieldRef field(Field::Manager, id);
    const Fix useAdvised{Message::tr("Use %1").with(labelOf(management.advised)), {{field, idOf(management.advised)}}};
    if (choice.kind == ManagerKind::Embedded && management.kind != ManagerKind::Embedded) {
        findings.push_back(
            {Severity::Warning, FindingCode::EmbeddedSmUnmanaged, field,
             Message::tr("No switch here can run the embedded subnet manager, which takes a managed one that has it. "
                         "OpenSM is planned in its place."),
             generic ? std::vector<Fix>{{Message::tr("Use managed switches"), {{{Field::SwitchManaged, id}, true}}},
                                        useAdvised}
                     : std::vector{useAdvised}});
    } else if (management.kind == ManagerKind::Embedded && census.switches > embeddedUpTo) {
        findings.push_back(
            {Severity::Warning,
             FindingCode::EmbeddedSmTooLarge,
             field,
             (census.rating == 0
                  ? Message::tr(
                        "The embedded subnet manager is advised for at most %1 switches, and this fabric has %2.")
                  : Message::tr(
                        "The embedded subnet manager is advised for at most %1 switches, and this fabric has %2. "
                        "The switch's maker rates it for %3 nodes."))
                 .with(embeddedUpTo, census.switches, census.rating),
             {useAdvised}});
    } else if (management.kind != management.advised && choice.kind != ManagerKind::Ufm) {
        findings.push_back(
            {Severity::Note,
             FindingCode::ManagerAdvice,
             field,
             Message::tr("The advised subnet manager is %1. %2").with(labelOf(management.advised), management.reason),
             {useAdvised}});
    }
    if (choice.onNode == true && management.kind == ManagerKind::Ufm) {
        findings.push_back({Severity::Warning,
                            FindingCode::IgnoredSetting,
                            FieldRef(Field::OnNode, id),
                            Message::tr("Only OpenSM can run on a node. UFM's appliances stay on the bill."),
                            {{Message::tr("Remove it"), {{{Field::OnNode, id}, Auto()}}}}});
    }
}

Finding uncabled(FabricId id, const Management& management, Count free) {
    Finding finding{Severity::Warning, FindingCode::ManagerUncabled, FieldRef(Field::Manager, id),
                    Message::tr("The subnet manager needs %1 switch {1:port|ports} and the nodes leave %2 free, so it "
                                "is on the bill but not fully cabled.")
                        .with(management.portsPerSubnet(), free)};
    if (free == 0) {
        finding.message = Message::tr("The nodes take every leaf port, so the subnet manager is on the bill but not "
                                      "cabled. It needs %1 {1:port|ports}.")
                              .with(management.portsPerSubnet());
    }
    return finding;
}

/// Decides what a manager does for which the nodes leave too few ports.
void settlePorts(Management& management, SizedDesign& sized, FabricId id) {
    const FabricPlan& fabric = sized.fabrics[id];
    const ManagerChoice& choice = sized.design.fabrics[id].manager;
    const bool reachable = sized.feedback.fabrics[id].managerRetries == 0 || fabric.reservedPorts > 0;
    if (management.servers == 0 || (fabric.freePorts() >= management.portsPerSubnet() && reachable)) {
        management.ports = fabric.reservedPorts > 0 ? ManagerPorts::Reserved : ManagerPorts::Free;
        return;
    }
    if (mayRunOnNode(management.kind, choice) || !fabric.canBeEnlarged) {
        management.kind = ManagerKind::OpenSm;
        management.ports = ManagerPorts::OnNode;
        equip(management, sized, id);
    } else {
        management.ports = ManagerPorts::Lacking;
    }
}

/// The advice adds the alternatives, each with its price.
std::optional<Finding> portsFinding(const SizedDesign& sized, FabricId id, const Management& management) {
    const FabricPlan& fabric = sized.fabrics[id];
    const FieldRef field(Field::Manager, id);
    if (management.ports == ManagerPorts::Lacking) {
        return uncabled(id, management, fabric.freePorts());
    }
    if (!fabric.canBeEnlarged) {
        return Finding{Severity::Warning, FindingCode::ManagerPorts, field,
                       Message::tr("The nodes leave too few switch ports for the subnet manager, and the fabric cannot "
                                   "be enlarged as it is specified. OpenSM runs on a node instead.")};
    }
    if (management.ports == ManagerPorts::OnNode && fabric.freePorts() > 0 && sized.design.grows()) {
        return Finding{
            Severity::Note, FindingCode::ManagerPorts, field,
            Message::tr("The first leaf has no port for a subnet manager server, so OpenSM runs on a node.")};
    }
    if (management.ports == ManagerPorts::OnNode) {
        return Finding{
            Severity::Note, FindingCode::ManagerPorts, field,
            Message::tr("The nodes leave no switch port for a subnet manager server, so OpenSM runs on a node.")};
    }
    if (management.ports == ManagerPorts::Reserved && !sized.design.fabrics[id].manager.reservePorts) {
        return Finding{Severity::Note, FindingCode::ManagerPorts, field,
                       Message::tr("The fabric is enlarged to give the subnet manager %1 switch {1:port|ports}.")
                           .with(management.portsPerSubnet())};
    }
    return std::nullopt;
}

} // namespace

void planManagement(SizedDesign& sized, FabricId fabric) {
    const ManagerChoice& choice = sized.design.fabrics[fabric].manager;
    if (sized.ports[fabric].speed.protocol == Protocol::Ethernet) {
        if (choice.kind != ManagerKind::OpenSm) {
            sized.findings.push_back(
                {Severity::Note,
                 FindingCode::ManagerNotApplicable,
                 FieldRef(Field::Manager, fabric),
                 Message::tr("Ethernet has no subnet manager, so %1 is not on the bill.").with(labelOf(choice.kind)),
                 {{Message::tr("Remove it"), {{{Field::Manager, fabric}, idOf(ManagerKind::OpenSm)}}}}});
        }
        return;
    }
    const Census census = censusOf(sized, fabric);
    Management management{.kind = choice.kind == ManagerKind::Embedded && !census.anyManaged ? ManagerKind::OpenSm
                                                                                             : choice.kind};
    adviseRouting(management, sized, fabric);
    advise(management, choice, census);
    if (management.kind != ManagerKind::Embedded) {
        equip(management, sized, fabric);
        settlePorts(management, sized, fabric);
    }
    addChoiceFindings(sized.findings, sized.design.fabrics[fabric], fabric, management, census);

    FabricPlan& plan = sized.fabrics[fabric];
    if (auto finding = portsFinding(sized, fabric, management)) {
        sized.findings.push_back(std::move(*finding));
    }
    const Count addresses =
        plan.hostsPerSubnet + std::min(plan.freePorts(), management.portsPerSubnet()) + census.chips;
    if (addresses > unicastAddresses) {
        sized.findings.push_back({Severity::Warning, FindingCode::LidLimit,
                                  FieldRef(Field::NodeCount, sized.design.mainGroup(fabric)),
                                  Message::tr("One subnet has %1 addresses, and its ports and switch chips need %2. "
                                              "Split it into planes or routed subnets, or use Ethernet.")
                                      .with(unicastAddresses, addresses)});
    }
    plan.management = std::move(management);
}

Count portsToReserve(const SizedDesign& sized, FabricId fabric) {
    const auto& management = sized.fabrics[fabric].management;
    if (!management || management->ports != ManagerPorts::Lacking ||
        sized.design.fabrics[fabric].manager.reservePorts == false) {
        return 0;
    }
    // Each time that the free ports proved out of reach, twice as many are asked for.
    constexpr Count maxDoublings = 16;
    return management->portsPerSubnet() << std::min(sized.feedback.fabrics[fabric].managerRetries, maxDoublings);
}

Message ethernetManagement() {
    return Message::tr(
        "Not applicable: Ethernet has no subnet manager. Such fabrics are usually run with NetQ or Spectrum-X.");
}

} // namespace fp
