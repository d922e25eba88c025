#include "core/export/tools/opensm.h"

#include "core/export/tools/interfaces.h"
#include "core/export/tools/tool_formats.h"
#include "core/io/files.h"
#include "core/io/folder_export.h"

#include <fmt/format.h>

#include <algorithm>

namespace fp {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longestDescription = 63;

Status writeNet(const Subnet& subnet, const ByteSink& sink) {
    std::vector<std::pair<IbPort, std::uint32_t>> ends;
    ends.reserve(2 * subnet.links.size());
    for (const IbLink& link : subnet.links) {
        for (const IbPort port : {link.a, link.b}) {
            ends.emplace_back(port, &link - subnet.links.data());
        }
    }
    std::ranges::sort(ends);
    auto end = ends.begin();
    for (const IbNodeId id : subnet.nodes.ids()) {
        const IbNode& node = subnet.nodes[id];
        if (node.description.size() > longestDescription ||
            node.description.find_first_of("\"#@=") != std::string::npos) {
            return unfitName("ibsim", node.description,
                             Message::tr("it takes up to 63 bytes, without quotes, #, @ or =."));
        }
        std::string record =
            fmt::format("{}guid={}\n{} {} \"{}\"\n", node.isSwitch ? "switch" : "ca", guidText(node.guid),
                        node.isSwitch ? "Switch" : "Ca", node.ports, node.description);
        for (; end != ends.end() && end->first.node == id; ++end) {
            const IbLink& link = subnet.links[end->second];
            const IbPort far = link.a == end->first ? link.b : link.a;
            record += fmt::format("[{0}] \"{1}\"[{2}] # {3}\"{1}\" lid 0 {4}\n", end->first.number,
                                  subnet.nodes[far.node].description, far.number, node.isSwitch ? "" : "lid 0 lmc 0 ",
                                  link.rate.text());
        }
        sink(record + '\n');
    }
    return Done();
}

/// The seed links run from the first switch to its neighbours.
std::string torusConfiguration(const Plan& plan, const PlannedSubnet& subnet, const Grid& grid) {
    const bool torus = grid.kind == Grid::Kind::Torus;
    Extents extents = grid.extents;
    extents.resize(3, 1);
    std::string text = fmt::format("{} {}\n", torus ? "torus" : "mesh", fmt::join(extents, " "));
    Count stride = 1;
    for (std::size_t dimension = 0; dimension < grid.extents.size(); ++dimension) {
        const auto seed = [&](char direction, Count point) {
            text += fmt::format("{}{}_link {} {}\n", "xyz"[dimension], direction,
                                guidText(subnet.nodes[IbNodeId(0)].guid), guidText(subnet.nodes[IbNodeId(point)].guid));
        };
        seed('p', stride);
        // A ring of four cannot be told from a square of two dimensions by one link.
        if (torus && extents[dimension] == 4) {
            seed('m', 3 * stride);
        }
        stride *= extents[dimension];
    }
    return text + fmt::format("portgroup_max_ports {}\n",
                              subnet.nodes[IbNodeId(0)].ports +
                                  plan.modelOf(subnet.origins[IbNodeId(0)].device).managerPorts + 1);
}

std::string folderNameOf(std::string name) {
    std::ranges::replace_if(
        name, [](char letter) { return std::string_view("/\\:*?\"<>|.").find(letter) != std::string_view::npos; }, '_');
    return name;
}

} // namespace

Status writeSubnetFiles(const Plan& plan, const PlannedSubnet& subnet, const fs::path& folder, OpenSmBuild build) {
    const FabricPlan& fabric = plan.sizing.fabrics[subnet.which.fabric];
    const ShapeFacts& facts = fabric.facts();
    const std::string& engine =
        build == OpenSmBuild::AsAdvised ? fabric.management->routing.engine : facts.routing.engine;
    std::string conf =
        fmt::format("# Start OpenSM in this folder, with -F opensm.conf. The GUIDs in the other files are made up.\n"
                    "routing_engine {}\n",
                    engine);
    Status written = writeFile(folder / "fabric.net", [&](const ByteSink& sink) { return writeNet(subnet, sink); });
    if (written &&
        (engine == "ftree" || (engine.ends_with("updn") && std::holds_alternative<Tiered>(facts.geometry)))) {
        std::string roots;
        for (const IbNodeId root : subnet.roots) {
            roots += guidText(subnet.nodes[root].guid) + '\n';
        }
        conf += "root_guid_file roots.txt\n";
        written = writeFile(folder / "roots.txt", roots);
    } else if (written && engine == "torus-2QoS") {
        conf += "qos TRUE\ntorus_config torus.conf\n";
        written = writeFile(folder / "torus.conf", torusConfiguration(plan, subnet, std::get<Grid>(facts.geometry)));
    } else if (engine == "nue") {
        conf += "nue_max_num_vls 1\n";
    }
    return written ? writeFile(folder / "opensm.conf", conf) : written;
}

Status writeOpenSm(const Plan& plan, const ExportOptions& options, const fs::path& path) {
    const auto subnets = infiniBandSubnets(plan, options.fabric);
    if (!subnets) {
        return subnets.error();
    }
    return writeFolder(path, "opensm", options.output, [&](const fs::path& folder) -> Status {
        for (const SubnetRef& which : *subnets) {
            const std::string name = folderNameOf(nameOf(plan, which));
            const fs::path own = subnets->size() == 1 ? folder : folder / pathOfText(name);
            if (std::error_code error; subnets->size() > 1 && !fs::create_directory(own, error)) {
                return Message::tr("The folder %1 cannot be made, or two subnets would share it. Rename a fabric.")
                    .with(inQuotes(name));
            }
            const auto subnet = plannedSubnet(plan, which);
            if (Status written = subnet ? writeSubnetFiles(plan, *subnet, own) : subnet.error(); !written) {
                return written;
            }
            if (!options.context.reportProgress(quotient(1 + (&which - subnets->data()), std::ssize(*subnets)))) {
                return exportCanceled();
            }
        }
        return Done();
    });
}

} // namespace fp
