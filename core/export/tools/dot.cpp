// The undirected graph that Cumulus PTM and NVIDIA Air read, and Graphviz draws.

#include "core/export/tools/interfaces.h"
#include "core/export/tools/tool_formats.h"
#include "core/io/files.h"
#include "core/plan/names.h"

#include <fmt/format.h>

namespace fp {
namespace {

/// Only the quote has an escape in DOT, so a backslash could end a string early.
std::string quotedId(const std::string& text) {
    return '"' + replaced(text, "\"", "\\\"") + '"';
}

std::string_view functionOf(const Plan& plan, const Device& device) {
    if (!isSwitch(device.role)) {
        return "host";
    }
    if (plan.design().fabrics[device.fabric].outOfBand) {
        return "oob-switch";
    }
    return device.role == Role::Core ? "superspine" : device.role == Role::Spine ? "spine" : "leaf";
}

} // namespace

Status writeDot(const Plan& plan, const ExportOptions& options, const std::filesystem::path& path) {
    constexpr Count linksPerReport = 8192;
    return writeFile(path, [&](const ByteSink& sink) -> Status {
        sink(fmt::format("graph {} {{\n", quotedId(replaced(designTitle(plan.design()).render(), "\\", "/"))));
        const IdVector<DeviceId, bool> linked = linkedDevices(plan, options.fabric);
        for (const DeviceId id : linked.ids()) {
            const std::string name = linked[id] ? deviceName(plan, id) : "";
            if (name.find('\\') != std::string::npos) {
                return unfitName("DOT", name, Message::tr("it has no way to write a backslash."));
            }
            if (linked[id]) {
                sink(
                    fmt::format("  {} [function=\"{}\"]\n", quotedId(name), functionOf(plan, plan.wiring.devices[id])));
            }
        }
        for (const LinkId id : plan.wiring.links.ids()) {
            if (id.index() % linksPerReport == 0 &&
                !options.context.reportProgress(quotient(id.index(), plan.wiring.links.size()))) {
                return exportCanceled();
            }
            if (const Link& link = plan.wiring.links[id]; options.includes(link.fabric)) {
                sink(fmt::format("  {}:\"{}\" -- {}:\"{}\"\n", quotedId(deviceName(plan, link.a)),
                                 interfaceName(plan, link, LinkEnd::A), quotedId(deviceName(plan, link.b)),
                                 interfaceName(plan, link, LinkEnd::B)));
            }
        }
        sink("}\n");
        return Done();
    });
}

} // namespace fp
