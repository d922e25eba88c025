#include "core/design/field.h"
#include "core/design/field_rows.h"

namespace fp {
namespace {

using binding::accessBy;
using binding::ByPath;
using binding::spineAccess;

template <auto... Path>
FieldAccess ofFabric() {
    return accessBy<ByPath<Scope::Fabric, Path...>>();
}
template <auto Member>
FieldAccess ofTopology() {
    return ofFabric<&Fabric::topology, Member>();
}
template <auto Member>
FieldAccess ofManager() {
    return ofFabric<&Fabric::manager, Member>();
}

std::vector<FieldInfo> switchFields() {
    constexpr Scope scope = Scope::Fabric;
    const Message director = Message::tr("A director is a chassis with a tree of chips inside. It costs more a port "
                                         "than a fixed switch, but needs no cables inside and often saves a tier.");
    const Message managed = Message::tr("A managed switch has its own processor and can run the subnet manager. It "
                                        "costs more than its unmanaged twin.");
    return {
        {Field::FabricName, scope, "name", freeText(ofFabric<&Fabric::name>()), Message::tr("Fabric name"),
         Message::tr("Switches are named after this.")},
        {Field::OutOfBand, scope, "out_of_band", ofFabric<&Fabric::outOfBand>(), Message::tr("Out-of-band management"),
         Message::tr("This fabric takes in every node's BMC and the management ports of the other fabrics' managed "
                     "switches and managers.")},
        {Field::Speed, scope, "speed", ofFabric<&Fabric::speed>(), Message::tr("Speed"),
         Message::tr(
             "The speed of every port. It sets the connectors and the prices, and whether there is a subnet manager.")},
        {Field::HostSpeed, scope, "host_speed", ofFabric<&Fabric::hostSpeed>(), Message::tr("Host speed"),
         Message::tr("Slower hosts share a switch port through a splitter. Ratios compare bandwidth, not ports.")},
        {Field::SwitchModel, scope, "switch.id", ofFabric<&Fabric::leafModel>(), Message::tr("Switch"),
         Message::tr("A vendor's switch brings that vendor's cages, cables and optics, under their order codes.")},
        {Field::SwitchRadix,
         scope,
         "switch.radix",
         ofFabric<&Fabric::leaf, &GenericSwitch::radix>(),
         Message::tr("Switch ports"),
         Message::tr("The radix: more ports a switch hold more hosts in fewer tiers."),
         {2, limits::radix}},
        {Field::SwitchManaged, scope, "switch.managed", ofFabric<&Fabric::leaf, &GenericSwitch::managed>(),
         Message::tr("Managed switches"), managed},
        {Field::SwitchDirector, scope, "switch.director", ofFabric<&Fabric::leaf, &GenericSwitch::director>(),
         Message::tr("Switch is a director"), director},
        {Field::SpineModel, scope, "spine_switch.id", ofFabric<&Fabric::spineModel>(), Message::tr("Spine switch"),
         Message::tr("Spines and cores can be another switch than the leaves. Directors as spines often save a tier.")},
        {Field::SpineRadix,
         scope,
         "spine_switch.radix",
         spineAccess<&GenericSwitch::radix>(),
         Message::tr("Spine ports"),
         Message::tr("The radix of every switch above the leaves."),
         {2, limits::radix}},
        {Field::SpineManaged, scope, "spine_switch.managed", spineAccess<&GenericSwitch::managed>(),
         Message::tr("Managed spines"), managed},
        {Field::SpineDirector, scope, "spine_switch.director", spineAccess<&GenericSwitch::director>(),
         Message::tr("Spine is a director"), director},
        {Field::Planes,
         scope,
         "planes",
         ofFabric<&Fabric::planes>(),
         Message::tr("Planes"),
         Message::tr("Independent copies of the fabric, among which each node's ports are divided."),
         {1, 64}},
    };
}

std::vector<FieldInfo> topologyFields() {
    constexpr Scope scope = Scope::Fabric;
    using Spec = TopologySpec;
    return {
        {Field::Family, scope, "topology.kind", ofTopology<&Spec::family>(), Message::tr("Topology"),
         Message::tr("How the switches are joined.")},
        {Field::Sizing, scope, "topology.sizing", ofTopology<&Spec::sizing>(), Message::tr("Sizing"),
         Message::tr("What one would order, or the literature's formula.")},
        {Field::Oversubscription, scope, "topology.oversubscription", ofTopology<&Spec::oversubscription>(),
         Message::tr("Oversubscription"),
         Message::tr("A leaf's host bandwidth against its uplinks. At 1:1 all hosts can send at full rate. At 2:1 they "
                     "share half as many uplinks, which saves spines and optics.")},
        {Field::UpperOversubscription, scope, "topology.upper_oversubscription",
         ofTopology<&Spec::upperOversubscription>(), Message::tr("Upper ratio"),
         Message::tr(
             "The oversubscription of each tier between the leaves and the top. It slows traffic between pods only.")},
        {Field::Rails,
         scope,
         "topology.rails",
         ofTopology<&Spec::rails>(),
         Message::tr("Rails"),
         Message::tr("Port 1 of every node lands on one leaf, port 2 on the next, and so on, so that like GPUs are one "
                     "switch apart."),
         {1, limits::portsPerNode}},
        {Field::RailOnly, scope, "topology.rail_only", ofTopology<&Spec::railOnly>(),
         Message::tr("Leave rails unjoined"),
         Message::tr("Each rail is a fat-tree of its own. Traffic between rails crosses inside the nodes.")},
        {Field::Tiers,
         scope,
         "topology.tiers",
         ofTopology<&Spec::tiers>(),
         Message::tr("Tiers"),
         Message::tr("Levels of switches. Auto takes the fewest that hold the hosts."),
         {1, limits::tiers}},
        {Field::LeafDown, scope, "topology.leaf_down", ofTopology<&Spec::leafDown>(), Message::tr("Hosts a leaf"),
         Message::tr("The host links that each leaf is sized for."), portRange},
        {Field::LeafUp, scope, "topology.leaf_up", ofTopology<&Spec::leafUp>(), Message::tr("Uplinks a leaf"),
         Message::tr("The links from each leaf to the spines."), portRange},
        {Field::Spines, scope, "topology.spines", ofTopology<&Spec::spines>(), Message::tr("Spines"),
         Message::tr("The exact number of spines in a plane."), countRange},
        {Field::MinSpines, scope, "topology.min_spines", ofTopology<&Spec::minSpines>(), Message::tr("Fewest spines"),
         Message::tr("The fewest spines in a plane. With more of them, losing one costs less."), countRange},
        {Field::LeavesPerPod, scope, "topology.leaves_per_pod", ofTopology<&Spec::leavesPerPod>(),
         Message::tr("Leaves a pod"),
         Message::tr("The leaves that share a set of spines. Setting it asks for three tiers or more."), portRange},
        {Field::SpinesPerPod, scope, "topology.spines_per_pod", ofTopology<&Spec::spinesPerPod>(),
         Message::tr("Spines a pod"), Message::tr("The spines of each pod. Setting it asks for three tiers or more."),
         portRange},
        {Field::Cores, scope, "topology.cores", ofTopology<&Spec::cores>(), Message::tr("Cores"),
         Message::tr("The switches of the top tier, above the pods. Setting it asks for three tiers or more."),
         countRange},
        {Field::HostsPerSwitch, scope, "topology.hosts_per_switch", ofTopology<&Spec::hostsPerSwitch>(),
         Message::tr("Hosts a switch"), Message::tr("The host links of each switch."), portRange},
        {Field::SwitchesPerGroup, scope, "topology.switches_per_group", ofTopology<&Spec::switchesPerGroup>(),
         Message::tr("Switches a group"), Message::tr("The switches of a group, each linked to all the others."),
         portRange},
        {Field::GlobalPorts,
         scope,
         "topology.global_ports",
         ofTopology<&Spec::globalPorts>(),
         Message::tr("Global ports"),
         Message::tr("The ports of each router, or of each spine, that lead to other groups."),
         {0, limits::radix}},
        {Field::Groups, scope, "topology.groups", ofTopology<&Spec::groups>(), Message::tr("Groups"),
         Message::tr("Auto takes the fewest groups that hold the hosts."), countRange},
        {Field::LinksPerGroupPair, scope, "topology.links_per_group_pair", ofTopology<&Spec::linksPerGroupPair>(),
         Message::tr("Links a pair"),
         Message::tr("The global links between any two groups. Auto uses every global port."), countRange},
        {Field::Dims, scope, "topology.dims", ofTopology<&Spec::dims>(), Message::tr("Extents"),
         Message::tr(
             "The switches along each dimension, such as 8 x 8 x 4. Auto takes the most even that hold the hosts."),
         countRange},
        {Field::Dimensions,
         scope,
         "topology.dimensions",
         ofTopology<&Spec::dimensions>(),
         Message::tr("Dimensions"),
         Message::tr("More dimensions mean fewer hops and more cables. A hypercube can have any number, and the others "
                     "up to six."),
         {1, limits::cubeDimensions}},
        {Field::LinksPerDirection, scope, "topology.links_per_direction", ofTopology<&Spec::linksPerDirection>(),
         Message::tr("Links a direction"), Message::tr("The parallel links from a switch to each neighbour."),
         portRange},
    };
}

std::vector<FieldInfo> shapeFields() {
    constexpr Scope scope = Scope::Fabric;
    using Spec = TopologySpec;
    return {
        {Field::Fold, scope, "topology.fold", ofTopology<&Spec::fold>(), Message::tr("Fold the rings"),
         Message::tr(
             "Interleaves each ring on the floor. Every link then skips one place, and none spans the machine.")},
        {Field::FitGroups, scope, "topology.fit_groups", ofTopology<&Spec::fitGroups>(),
         Message::tr("Fit the groups to the nodes"),
         Message::tr("Groups are no larger than the nodes need. Otherwise they have the published, balanced size, and "
                     "the last may stand half empty.")},
        {Field::GroupDims, scope, "topology.group_dims", ofTopology<&Spec::groupDims>(), Message::tr("Group as a grid"),
         Message::tr("Extents such as 16 x 6 make each group a flattened butterfly in place of a clique: a larger "
                     "group on fewer local ports."),
         portRange},
        {Field::LeavesPerGroup, scope, "topology.leaves_per_group", ofTopology<&Spec::leavesPerGroup>(),
         Message::tr("Leaves a group"), Message::tr("The leaves that share a group's spines."), portRange},
        {Field::SpinesPerGroup, scope, "topology.spines_per_group", ofTopology<&Spec::spinesPerGroup>(),
         Message::tr("Spines a group"), Message::tr("Spines of the same number in each group form a plane."),
         portRange},
        {Field::GlobalWiring, scope, "topology.global", ofTopology<&Spec::globalWiring>(), Message::tr("Global wiring"),
         Message::tr("Auto is dense while a spine has a port for every other group, and sparse beyond.")},
        {Field::Ocs, scope, "topology.ocs", ofTopology<&Spec::ocs>(), Message::tr("Optical circuit switches"),
         Message::tr("Global links pass through circuit switches, which can rewire them without touching a cable. They "
                     "need single-mode optics.")},
    };
}

template <LinkClass Class>
FieldInfo flatLink(std::string_view key) {
    return {flatField(Class),
            Scope::Fabric,
            key,
            accessBy<binding::FlatLink<Class>>(),
            labelOf(Class),
            Message::tr("One price for each link of this class, cable and optics included, in place of the catalog's."),
            {0, limits::unitPriceAt(limits::highestExchangeRate).units()}};
}

std::vector<FieldInfo> flatFields() {
    return {
        {Field::FlatSwitch,
         Scope::Fabric,
         "flat_prices.switch",
         ofFabric<&Fabric::flat, &FlatPrices::perSwitch>(),
         Message::tr("Switch"),
         Message::tr("One price for every switch. Whatever has no flat price keeps its catalog price."),
         {0, limits::unitPriceAt(limits::highestExchangeRate).units()}},
        flatLink<LinkClass::Host>("flat_prices.links.host"),
        flatLink<LinkClass::Management>("flat_prices.links.management"),
        flatLink<LinkClass::LeafSpine>("flat_prices.links.leaf-spine"),
        flatLink<LinkClass::SpineCore>("flat_prices.links.spine-core"),
        flatLink<LinkClass::CoreCore>("flat_prices.links.core-core"),
        flatLink<LinkClass::Local>("flat_prices.links.local"),
        flatLink<LinkClass::Global>("flat_prices.links.global"),
        flatLink<LinkClass::Neighbor>("flat_prices.links.neighbor"),
        flatLink<LinkClass::Wraparound>("flat_prices.links.wraparound"),
    };
}

template <LinkClass Class>
FieldInfo classMedia(std::string_view key) {
    return {mediaField(Class),
            Scope::Fabric,
            key,
            accessBy<binding::OfClass<&Fabric::mediaByClass, Class>>(),
            labelOf(Class),
            Message::tr("The medium for this class of links alone. Where it does not reach, the cheapest that does is "
                        "used and counted.")};
}

std::vector<FieldInfo> cablingFields() {
    constexpr Scope scope = Scope::Fabric;
    return {
        {Field::Placement, scope, "placement", ofFabric<&Fabric::placement>(), Message::tr("Placement"),
         Message::tr("Where the leaf switches stand. Auto is top of rack, unless that would leave them mostly empty.")},
        {Field::Media, scope, "media", ofFabric<&Fabric::media>(), Message::tr("Media"),
         Message::tr("How each link's medium follows from its routed length.")},
        classMedia<LinkClass::Host>("media_by_class.host"),
        classMedia<LinkClass::Management>("media_by_class.management"),
        classMedia<LinkClass::LeafSpine>("media_by_class.leaf-spine"),
        classMedia<LinkClass::SpineCore>("media_by_class.spine-core"),
        classMedia<LinkClass::CoreCore>("media_by_class.core-core"),
        classMedia<LinkClass::Local>("media_by_class.local"),
        classMedia<LinkClass::Global>("media_by_class.global"),
        classMedia<LinkClass::Neighbor>("media_by_class.neighbor"),
        classMedia<LinkClass::Wraparound>("media_by_class.wraparound"),
        {Field::Connector, scope, "connector", ofFabric<&Fabric::connector>(), Message::tr("Connector"),
         Message::tr("The plug, at speeds that are sold with two.")},
        {Field::NodePortSet, scope, "node_ports", ofFabric<&Fabric::nodePorts>(), Message::tr("Nodes' ports"),
         Message::tr("Which ports of a system from the catalog this fabric takes. Auto gives the accelerators' to the "
                     "fabric on which the nodes have the most bandwidth.")},
        {Field::Workload, scope, "workload", ofFabric<&Fabric::workload>(), Message::tr("Workload"),
         Message::tr("What the fabric is for. A finding then says if its ratio is too thin for that.")},
        {Field::Manager, scope, "subnet_manager.kind", ofManager<&ManagerChoice::kind>(), Message::tr("Subnet manager"),
         Message::tr("What assigns addresses and routes on InfiniBand.")},
        {Field::Standby, scope, "subnet_manager.standby", ofManager<&ManagerChoice::standby>(),
         Message::tr("With a standby"), Message::tr("A second machine takes over when the first fails.")},
        {Field::Telemetry, scope, "subnet_manager.telemetry", ofManager<&ManagerChoice::telemetry>(),
         Message::tr("Telemetry is required"),
         Message::tr("The manager itself must watch congestion and health, which makes UFM the advised one.")},
        {Field::ReservePorts, scope, "subnet_manager.reserve_ports", ofManager<&ManagerChoice::reservePorts>(),
         Message::tr("Reserve ports for managers"),
         Message::tr("Enlarge the fabric if the nodes leave no port for the subnet managers. UFM does so by default.")},
        {Field::OnNode, scope, "subnet_manager.on_node", ofManager<&ManagerChoice::onNode>(),
         Message::tr("Run OpenSM on a node"),
         Message::tr("OpenSM shares a compute node, and needs no server or port of its own. It does so by default when "
                     "no switch port is free.")},
    };
}

template <LinkClass Class>
FieldInfo structuredClass(std::string_view key) {
    return {
        structuredField(Class),
        Scope::Fabric,
        key,
        accessBy<binding::OfClass<&Fabric::structured, Class>>(),
        labelOf(Class),
        Message::tr("Between racks, links of this class run through patch cords, panels and trunks, and so on fibre.")};
}

std::vector<FieldInfo> structuredFields() {
    return {
        structuredClass<LinkClass::Host>("structured.host"),
        structuredClass<LinkClass::Management>("structured.management"),
        structuredClass<LinkClass::LeafSpine>("structured.leaf-spine"),
        structuredClass<LinkClass::SpineCore>("structured.spine-core"),
        structuredClass<LinkClass::CoreCore>("structured.core-core"),
        structuredClass<LinkClass::Local>("structured.local"),
        structuredClass<LinkClass::Global>("structured.global"),
        structuredClass<LinkClass::Neighbor>("structured.neighbor"),
        structuredClass<LinkClass::Wraparound>("structured.wraparound"),
        {Field::Panel, Scope::Fabric, "structured.panel", ofFabric<&Fabric::panel>(), Message::tr("Patch panel"),
         Message::tr("Each panel adds mated connections, and a transceiver's reach allows for four.")},
        {Field::CrossConnect, Scope::Fabric, "structured.cross_connect", ofFabric<&Fabric::crossConnect>(),
         Message::tr("With a cross-connect"),
         Message::tr("Two more panels and a jumper at the upper end, where links can be patched without touching the "
                     "switches.")},
    };
}

} // namespace

std::vector<FieldInfo> fabricFields() {
    std::vector<FieldInfo> rows;
    for (const auto& part :
         {switchFields(), topologyFields(), shapeFields(), cablingFields(), structuredFields(), flatFields()}) {
        rows.insert(rows.end(), part.begin(), part.end());
    }
    return rows;
}

} // namespace fp
