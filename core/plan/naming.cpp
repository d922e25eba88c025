#include "core/plan/naming.h"

#include "core/design/field.h"
#include "core/plan/cables.h"
#include "core/plan/link_details.h"
#include "core/plan/name_pattern.h"
#include "core/plan/names.h"
#include "core/support/fingerprint.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace fp {
namespace {

std::vector<std::string> keysOf(Field field) {
    if (field == Field::CablePattern) {
        return {"n",      "fabric",   "class",  "a_device", "a_port", "a_rack",
                "a_unit", "b_device", "b_port", "b_rack",   "b_unit", "usual"};
    }
    if (field == Field::NodePattern) {
        return {"n", "group", "rack", "unit", "row", "hall", "usual"};
    }
    return {"n", "fabric", "role", "plane", "tier", "pod", "rack", "unit", "row", "hall", "usual"};
}

BlankValue placeOf(const Plan& plan, DeviceId id, std::string_view key) {
    const Rack& rack = plan.rackOf(id);
    if (key == "rack") {
        return rackName(rack);
    }
    return key == "unit"  ? static_cast<Count>(plan.layout.positions[id].unit())
           : key == "row" ? rack.row
                          : rack.hall + 1;
}

/// The items whose names cannot be used.
template <class Item>
struct NameFaults {
    std::optional<Item> tooLong;
    std::optional<std::pair<Item, Item>> alike; ///< They share a name, whatever its letter case.
};

/// The first name that is too long ends the search.
template <class Item, class NameOf>
NameFaults<Item> faultsOf(const std::vector<Item>& items, const NameOf& nameOf) {
    std::vector<std::pair<std::uint64_t, Item>> prints;
    prints.reserve(items.size());
    for (const Item item : items) {
        const std::string name = nameOf(item);
        if (std::ssize(name) > patternedNameBytes) {
            return {.tooLong = item};
        }
        prints.emplace_back(Fingerprint().add(upperCase(name)).value(), item);
    }
    std::ranges::sort(prints);
    const auto same = std::ranges::adjacent_find(prints, {}, &std::pair<std::uint64_t, Item>::first);
    if (same == prints.end()) {
        return {};
    }
    return {.alike = std::pair(same->second, (same + 1)->second)};
}

Finding badPattern(Field field, const Message& problem) {
    return errorAt(FindingCode::BadName, field, Message::plain("%1: %2").with(infoOf(field).label, problem),
                   {{Message::tr("Use the usual names"), {{field, std::string()}}}});
}

Finding nameTooLong(Field field, const std::string& name) {
    return badPattern(field, Message::tr("The pattern gives names of %1 bytes or more, and the limit is %2 bytes. "
                                         "Shorten the pattern, or the names that it uses.")
                                 .with(std::ssize(name), patternedNameBytes));
}

/// Fills a pattern with the `known` values, and every other blank with as little as it can ever hold.
std::string shortestName(std::string_view pattern, const std::map<std::string_view, BlankValue>& known) {
    return filledName(pattern, [&](std::string_view key) -> BlankValue {
        if (const auto value = known.find(key); value != known.end()) {
            return value->second;
        }
        if (key.ends_with("rack")) {
            return rackName({});
        }
        return Count{1};
    });
}

/// The name of the group's last node is at least as long as this.
std::string shortestNodeName(const Design& design, const NodeGroup& group) {
    std::string usual = fmt::format("{}-{:04}", group.name, group.count);
    if (design.naming.node.empty()) {
        return usual;
    }
    return shortestName(design.naming.node, {{"usual", usual}, {"group", group.name}, {"n", group.count}});
}

/// The name of a switch with hosts is at least as long as this.
std::string shortestSwitchName(const Design& design, const Fabric& fabric) {
    const std::string role = idOf(Role::Leaf);
    std::string usual = fmt::format("{}-{}1", fabric.name, role);
    if (design.naming.switches.empty()) {
        return usual;
    }
    return shortestName(design.naming.switches, {{"usual", usual}, {"fabric", fabric.name}, {"role", role}});
}

/// The name of the cable of a node is at least as long as this.
std::string shortestCableName(const Design& design, const Fabric& fabric) {
    std::optional<std::string> node;
    for (NodeGroup group : design.groups) {
        // A breakout cable or a trunk is named after its first link, which can be that of any node on the fabric.
        group.count = 1;
        const std::string name = shortestNodeName(design, group);
        if (group.portsOn(fabric) > 0 && (!node || name.size() < node->size())) {
            node = name;
        }
    }
    const std::string leaf = shortestSwitchName(design, fabric);
    // The usual name of a trunk has its fabric's name in it, and that of any other cable has its switch's.
    const std::string usual = fabric.structured[LinkClass::Host] ? fabric.name : leaf;
    return shortestName(
        design.naming.cable,
        {{"usual", usual}, {"fabric", fabric.name}, {"a_device", node.value_or("")}, {"b_device", leaf}});
}

/// Devices come before cables, whose names are made of theirs.
std::optional<Finding> checkShortestNames(const Design& design) {
    for (const NodeGroup& group : design.groups) {
        if (const std::string name = shortestNodeName(design, group); std::ssize(name) > patternedNameBytes) {
            return nameTooLong(Field::NodePattern, name);
        }
    }
    for (const Fabric& fabric : design.fabrics) {
        if (const std::string name = shortestSwitchName(design, fabric); std::ssize(name) > patternedNameBytes) {
            return nameTooLong(Field::SwitchPattern, name);
        }
    }
    for (const Fabric& fabric : design.fabrics) {
        if (const std::string name = shortestCableName(design, fabric); std::ssize(name) > patternedNameBytes) {
            return nameTooLong(Field::CablePattern, name);
        }
    }
    return std::nullopt;
}

Finding duplicate(Field field, const std::string& one, const std::string& other, const std::string& name) {
    return errorAt(FindingCode::DuplicateName, field,
                   Message::tr("Both %1 and %2 would be named %3. Add to the pattern what tells them apart, from: %4.")
                       .with(one, other, inQuotes(name), fmt::format("{{{}}}", fmt::join(keysOf(field), "}, {"))),
                   {{Message::tr("Use the usual names"), {{field, std::string()}}}});
}

} // namespace

std::string patternedName(const Plan& plan, DeviceId device, std::string_view pattern) {
    const Device& it = plan.wiring.devices[device];
    return filledName(pattern, [&](std::string_view key) -> BlankValue {
        if (key == "usual" || key == "group" || key == "fabric" || key == "role") {
            return key == "usual"    ? usualDeviceName(plan, device)
                   : key == "group"  ? plan.design().groups[it.nodeGroup].name
                   : key == "fabric" ? plan.design().fabrics[it.fabric].name
                                     : idOf(it.role);
        }
        if (key == "n" || key == "plane" || key == "tier" || key == "pod") {
            return key == "n"       ? Count{it.index} + 1
                   : key == "plane" ? Count{it.subnet} + 1
                   : key == "tier"  ? Count{it.tier}
                                    : Count{it.group == noGroup ? 0 : it.group + 1};
        }
        return placeOf(plan, device, key);
    });
}

std::string patternedName(const Plan& plan, LinkId link) {
    const CableId cable = plan.cables.cableOf(link);
    const Link& first = plan.wiring.links[plan.cables.firstLinkOf(cable)];
    return filledName(plan.design().naming.cable, [&](std::string_view key) -> BlankValue {
        if (key == "n") {
            return cable.index() + 1;
        }
        if (key == "usual" || key == "fabric" || key == "class") {
            return key == "usual"    ? usualCableName(plan, link)
                   : key == "fabric" ? plan.design().fabrics[first.fabric].name
                                     : idOf(first.linkClass);
        }
        const bool atA = key.starts_with("a_");
        key.remove_prefix(2);
        return key == "device" ? deviceName(plan, atA ? first.a : first.b)
               : key != "port" ? placeOf(plan, atA ? first.a : first.b, key)
                               : Count{atA ? first.aPort : first.bPort};
    });
}

std::optional<Finding> checkPatterns(const Design& design) {
    for (const Field field : {Field::NodePattern, Field::SwitchPattern, Field::CablePattern}) {
        const std::string pattern = std::get<std::string>(valueOf(design, field));
        auto problem = pattern.empty() ? std::nullopt : problemWithPattern(pattern, keysOf(field));
        if (!problem && field == Field::CablePattern && design.grows() && pattern.find("{n") != std::string::npos) {
            problem = Message::tr("Running numbers would change as the cluster grows. Name cables after their ends.");
        }
        if (problem) {
            return badPattern(field, *problem);
        }
    }
    return checkShortestNames(design);
}

std::optional<Finding> checkNames(const Plan& plan) {
    const Naming& naming = plan.design().naming;
    if (!naming.node.empty() || !naming.switches.empty()) {
        std::vector<DeviceId> devices;
        for (const DeviceId id : plan.wiring.devices.ids()) {
            devices.push_back(id);
        }
        const NameFaults<DeviceId> faults = faultsOf(devices, [&](DeviceId id) { return deviceName(plan, id); });
        if (faults.tooLong) {
            const bool ofNode = plan.wiring.devices[*faults.tooLong].role == Role::Host;
            return nameTooLong(ofNode ? Field::NodePattern : Field::SwitchPattern, deviceName(plan, *faults.tooLong));
        }
        if (const auto& two = faults.alike) {
            const bool ofNodes = !naming.node.empty() && plan.wiring.devices[two->first].role == Role::Host;
            return duplicate(ofNodes ? Field::NodePattern : Field::SwitchPattern, usualDeviceName(plan, two->first),
                             usualDeviceName(plan, two->second), deviceName(plan, two->first));
        }
    }
    if (naming.cable.empty()) {
        return std::nullopt;
    }
    std::vector<LinkId> firsts;
    for (const CableId cable : plan.cables.ids()) {
        firsts.push_back(plan.cables.firstLinkOf(cable));
    }
    const NameFaults<LinkId> faults = faultsOf(firsts, [&](LinkId id) { return cableName(plan, id); });
    if (faults.tooLong) {
        return nameTooLong(Field::CablePattern, cableName(plan, *faults.tooLong));
    }
    if (const auto& two = faults.alike) {
        return duplicate(Field::CablePattern, usualCableName(plan, two->first), usualCableName(plan, two->second),
                         cableName(plan, two->first));
    }
    return std::nullopt;
}

} // namespace fp
