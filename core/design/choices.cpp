#include "core/design/choices.h"

namespace fp {

template <>
std::span<const Choice> choices<Sizing>() {
    static const std::vector<Choice> all = {
        {"compact", Message::tr("Compact"),
         Message::tr("Compact is what one would order: the fewest switches that keep the ratio, with parallel links "
                     "where they save a switch.")},
        {"textbook", Message::tr("Textbook"),
         Message::tr("Textbook follows the published formulas exactly. They describe a topology at its largest, so at "
                     "smaller sizes they overbuy.")},
    };
    return all;
}

template <>
std::span<const Choice> choices<NodeKind>() {
    static const std::vector<Choice> all = {{"compute", Message::tr("Compute nodes")},
                                            {"storage", Message::tr("Storage nodes")},
                                            {"login", Message::tr("Login and service nodes")}};
    return all;
}

template <>
std::span<const Choice> choices<NodePortSet>() {
    static const std::vector<Choice> all = {
        {"main", Message::tr("The accelerators'"),
         Message::tr("The fabric takes a system's main ports, one for each accelerator.")},
        {"auxiliary", Message::tr("The storage cards'"),
         Message::tr("The fabric takes the ports of a system's storage and in-band cards.")},
    };
    return all;
}

template <>
std::span<const Choice> choices<Workload>() {
    static const std::vector<Choice> all = {
        {"training", Message::tr("Training"),
         Message::tr("All nodes send at once, and each step waits for the slowest.")},
        {"expert-parallel", Message::tr("Expert-parallel"),
         Message::tr("All-to-all in every layer, which placement cannot keep local.")},
        {"inference", Message::tr("Inference"), Message::tr("Most traffic stays within a few nodes.")},
        {"storage", Message::tr("Storage"), Message::tr("Bursts, such as checkpoints, that the servers limit first.")},
        {"management", Message::tr("Management"), Message::tr("Light traffic, but for images sent to all nodes.")},
    };
    return all;
}

template <>
std::span<const Choice> choices<GlobalWiring>() {
    static const std::vector<Choice> all = {
        {"dense", Message::tr("Dense"),
         Message::tr("Each spine links to its peer in every other group, so any two leaves are "
                     "three hops apart on every plane. It takes a port a group.")},
        {"sparse", Message::tr("Sparse"),
         Message::tr("Each spine reaches only some groups. That holds many more of them, with "
                     "fewer shortest paths between any two.")},
    };
    return all;
}

template <>
std::span<const Choice> choices<Placement>() {
    static const std::vector<Choice> all = {
        {"tor", Message::tr("Top of rack"),
         Message::tr("Top of rack puts switches above their hosts, so host links are short copper. A leaf serves one "
                     "rack only, so sparse racks take more leaves.")},
        {"bay", Message::tr("Mid-rack bay"),
         Message::tr("A networking bay puts switches at mid-height of their hosts' rack. It takes as many as top of "
                     "rack, with the shortest host cables.")},
        {"eor", Message::tr("End of row"),
         Message::tr("End of row puts switches in network racks at the end of each row. Leaves fill up whatever a rack "
                     "holds, but host links become optical.")},
        {"central", Message::tr("Central"),
         Message::tr("Central puts all switches together in the middle of the floor. Links between them are short, and "
                     "host links are the longest.")},
    };
    return all;
}

template <>
std::span<const Choice> choices<ManagerKind>() {
    static const std::vector<Choice> all = {
        {"opensm", Message::tr("OpenSM"),
         Message::tr("OpenSM is free and runs on a server with one fabric port. It routes the fabric; you add your own "
                     "telemetry (ibdiagnet, Prometheus, Grafana).")},
        {"ufm", Message::tr("UFM"),
         Message::tr("UFM takes appliances and a licence a node. It adds telemetry, congestion and health monitoring, "
                     "predictive analytics and a REST API.")},
        {"embedded", Message::tr("Embedded"),
         Message::tr("The embedded manager runs on a managed switch and adds nothing to the bill. It suits one or two "
                     "switches.")},
    };
    return all;
}

template <>
std::span<const Choice> choices<Role>() {
    static const std::vector<Choice> all = {
        {"host", Message::tr("Node")},         {"manager", Message::tr("Subnet manager")},
        {"panel", Message::tr("Patch panel")}, {"ocs", Message::tr("Circuit switch")},
        {"leaf", Message::tr("Leaf")},         {"spine", Message::tr("Spine")},
        {"core", Message::tr("Core")},         {"router", Message::tr("Router")},
    };
    return all;
}

template <>
std::span<const Choice> choices<LinkClass>() {
    static const std::vector<Choice> all = {
        {"host", Message::tr("Host")},
        {"management", Message::tr("Management")},
        {"leaf-spine", Message::tr("Leaf to spine")},
        {"spine-core", Message::tr("Spine to core")},
        {"core-core", Message::tr("Core to core")},
        {"local", Message::tr("Local")},
        {"global", Message::tr("Global")},
        {"neighbor", Message::tr("Neighbour")},
        {"wraparound", Message::tr("Wraparound")},
    };
    return all;
}

template <>
std::span<const Choice> choices<MediaPreference>() {
    static const std::vector<Choice> all = [] {
        std::vector<Choice> preferences = {
            {"auto", Message::tr("Cheapest that reaches"),
             Message::tr(
                 "Each link gets the cheapest medium that fits and reaches. Generic passive copper reaches 3 m, active "
                 "copper 5 m, active optical 30 m and multimode 100 m; a vendor's parts often less.")},
            {"prefer-copper", Message::tr("Prefer copper"),
             Message::tr("Copper wherever it reaches, for the least power and the fewest failures. A finding counts "
                         "the links that are too long for it.")},
            {"prefer-fiber", Message::tr("Prefer fibre"),
             Message::tr("The cheapest optical choice for every link. Fibre is thin and light, which helps airflow, "
                         "but costs and draws more than copper.")},
        };
        preferences.insert(preferences.end(), choices<Medium>().begin(), choices<Medium>().end());
        return preferences;
    }();
    return all;
}

template <>
std::span<const Choice> choices<Category>() {
    static const std::vector<Choice> all = {
        {"switch", Message::tr("Switches")},
        {"cable", Message::tr("Cables")},
        {"transceiver", Message::tr("Transceivers")},
        {"fiber", Message::tr("Fibres")},
        {"link", Message::tr("Links, at flat prices")},
        {"panel", Message::tr("Patch panels")},
        {"ocs", Message::tr("Circuit switches")},
        {"management", Message::tr("Management")},
        {"license", Message::tr("Licences")},
        {"nic", Message::tr("Adapters")},
        {"rack", Message::tr("Racks")},
        {"service", Message::tr("Services")},
    };
    return all;
}

Message counted(Count count, Role role) {
    switch (role) {
    case Role::Host:
        return Message::tr("%1 {1:node|nodes}").with(count);
    case Role::Manager:
        return Message::tr("%1 subnet {1:manager|managers}").with(count);
    case Role::Panel:
        return Message::tr("%1 patch {1:panel|panels}").with(count);
    case Role::Ocs:
        return Message::tr("%1 circuit {1:switch|switches}").with(count);
    case Role::Leaf:
        return Message::tr("%1 {1:leaf|leaves}").with(count);
    case Role::Spine:
        return Message::tr("%1 {1:spine|spines}").with(count);
    case Role::Core:
        return Message::tr("%1 {1:core|cores}").with(count);
    case Role::DirectSwitch:
        return Message::tr("%1 {1:router|routers}").with(count);
    }
    return {};
}

Message counted(Count count, LinkClass linkClass) {
    switch (linkClass) {
    case LinkClass::Host:
        return Message::tr("%1 host {1:link|links}").with(count);
    case LinkClass::Management:
        return Message::tr("%1 management {1:link|links}").with(count);
    case LinkClass::LeafSpine:
        return Message::tr("%1 leaf-spine {1:link|links}").with(count);
    case LinkClass::SpineCore:
        return Message::tr("%1 spine-core {1:link|links}").with(count);
    case LinkClass::CoreCore:
        return Message::tr("%1 core-core {1:link|links}").with(count);
    case LinkClass::Local:
        return Message::tr("%1 local {1:link|links}").with(count);
    case LinkClass::Global:
        return Message::tr("%1 global {1:link|links}").with(count);
    case LinkClass::Neighbor:
        return Message::tr("%1 neighbour {1:link|links}").with(count);
    case LinkClass::Wraparound:
        return Message::tr("%1 wraparound {1:link|links}").with(count);
    }
    return {};
}

} // namespace fp
