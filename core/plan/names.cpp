#include "core/plan/names.h"

#include "core/plan/naming.h"

#include <fmt/compile.h>
#include <fmt/format.h>

namespace fp {

Count planeOf(const Plan& plan, const Device& device) {
    const FabricPlan& fabric = plan.sizing.fabrics[device.fabric];
    return (device.subnet / (fabric.subnets() / fabric.planes)) + 1;
}

namespace {

std::string_view patternFor(const Plan& plan, DeviceId id) {
    const Role role = plan.wiring.devices[id].role;
    return role == Role::Host ? plan.design().naming.node
           : isSwitch(role)   ? plan.design().naming.switches
                              : std::string_view();
}

// A node's name ends in a hyphen and digits and no other name does, so a node group can have any name.
std::string usualShortName(const Plan& plan, DeviceId id) {
    const Device& device = plan.wiring.devices[id];
    if (device.role == Role::Host) {
        return fmt::format(FMT_COMPILE("{}-{:04}"), plan.design().groups[device.nodeGroup].name, device.index + 1);
    }
    if (device.role == Role::Manager) {
        return fmt::format("sm{}", device.index + 1);
    }
    if (device.role == Role::Panel) {
        return fmt::format("panel{}", device.index + 1);
    }
    const FabricPlan& fabric = plan.sizing.fabrics[device.fabric];
    std::string name;
    const auto out = std::back_inserter(name);
    if (fabric.planes > 1) {
        fmt::format_to(out, "p{}-", planeOf(plan, device));
    }
    if (fabric.subnets() > fabric.planes) {
        fmt::format_to(out, "r{}-", (device.subnet % fabric.rails) + 1);
    }
    if (device.tier > 3) {
        fmt::format_to(out, "t{}-", device.tier);
    }
    if (device.group != noGroup) {
        fmt::format_to(out, "g{:02}-", device.group + 1);
    }
    name += idOf(device.role);
    const auto* grid = std::get_if<Grid>(&fabric.facts().geometry);
    if (grid == nullptr) {
        fmt::format_to(out, "{:02}", device.index + 1);
        return name;
    }
    Count rest = device.index;
    for (const Count& extent : grid->extents) {
        fmt::format_to(out, "{}{}", &extent == grid->extents.data() ? "" : "x", (rest % extent) + 1);
        rest /= extent;
    }
    return name;
}

} // namespace

std::string usualDeviceName(const Plan& plan, DeviceId id) {
    const Device& device = plan.wiring.devices[id];
    if (device.role == Role::Panel) {
        return fmt::format("{}-{}{}", plan.design().fabrics[device.fabric].name, rackName(plan.rackOf(id)),
                           usualShortName(plan, id));
    }
    return device.role == Role::Host ? usualShortName(plan, id)
                                     : plan.design().fabrics[device.fabric].name + "-" + usualShortName(plan, id);
}

std::string deviceName(const Plan& plan, DeviceId id) {
    const std::string_view pattern = patternFor(plan, id);
    return pattern.empty() ? usualDeviceName(plan, id) : patternedName(plan, id, pattern);
}

std::string shortDeviceName(const Plan& plan, DeviceId id) {
    const std::string_view pattern = patternFor(plan, id);
    return pattern.empty() ? usualShortName(plan, id) : patternedName(plan, id, pattern);
}

Message designTitle(const Design& design) {
    Message title = design.name.empty() ? Message::tr("Untitled design") : Message::of(design.name);
    return design.options.size() > 1 ? Message::plain("%1: %2").with(title, design.options[design.currentOption].name)
                                     : title;
}

} // namespace fp
