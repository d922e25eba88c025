// The topology workbook of NVIDIA's Cable Validation Tool, in the form of version 1.7.

#include "core/export/tools/interfaces.h"
#include "core/export/tools/tool_formats.h"
#include "core/io/sheet_stream.h"
#include "core/plan/link_details.h"
#include "core/plan/names.h"

#include <fmt/format.h>

#include <set>

namespace fp {
namespace {

/// An InfiniBand switch with twin cages calls its ports "1/2", and an XDR one "sw1p2".
std::string portOf(const Plan& plan, const Link& link, LinkEnd end) {
    const FabricPorts& ports = plan.sizing.ports[link.fabric];
    const PortBank& portBank = ports.portBankAt(plan.wiring, link, end);
    if (ports.speed.protocol != Protocol::InfiniBand || (end == LinkEnd::A && facesHosts(link.linkClass)) ||
        portBank.perCage == 1) {
        return interfaceName(plan, link, end);
    }
    const Count port = end == LinkEnd::A ? link.aPort : link.bPort;
    const bool split = end == LinkEnd::B && link.leg != 0;
    return ports.speed.id.starts_with("XDR")
               ? fmt::format("sw{}p{}{}", portBank.cageOf(port), portBank.placeInCage(port) + 1,
                             split ? fmt::format("s{}", link.leg) : "")
               : fmt::format("{}/{}{}", portBank.cageOf(port), portBank.placeInCage(port) + 1,
                             split ? fmt::format("/{}", link.leg) : "");
}

std::string profileOf(const Plan& plan, DeviceId id) {
    const Device& device = plan.wiring.devices[id];
    return device.role == Role::Host ? plan.design().groups[device.nodeGroup].name
           : isSwitch(device.role)   ? ""
                                     : "subnet-manager";
}

std::vector<SheetColumn> columnsOf(std::initializer_list<const char*> headings) {
    std::vector<SheetColumn> columns;
    for (const char* heading : headings) {
        const std::string_view name = heading;
        columns.push_back(
            {heading, name.ends_with("Node") || name.ends_with("Name") || name.ends_with("PN") || name == "NodeModel"
                          ? 28.0
                          : 16.0});
    }
    return columns;
}

/// The ports that each kind of server has on InfiniBand.
using Profiles = std::set<std::tuple<std::string, std::size_t, std::string>>;

Profiles writeLinks(XlsxBook& book, const Plan& plan, const ExportOptions& options) {
    constexpr Count linksPerReport = 4096;
    Profiles profiles;
    SheetStream sheet(book, "Links",
                      columnsOf({"A-Node", "A-Port", "Z-Node", "Z-Port", "Protocol", "A-Module-PN", "Z-Module-PN"}));
    for (const LinkId id : plan.wiring.links.ids()) {
        const Link& link = plan.wiring.links[id];
        if (id.index() % linksPerReport == 0 &&
            !options.context.reportProgress(0.8 * quotient(id.index(), plan.wiring.links.size()))) {
            break;
        }
        if (!options.includes(link.fabric)) {
            continue;
        }
        const bool infiniBand = plan.sizing.ports[link.fabric].speed.protocol == Protocol::InfiniBand;
        const std::string port = portOf(plan, link, LinkEnd::A);
        sheet.text(deviceName(plan, link.a))
            .text(port)
            .text(deviceName(plan, link.b))
            .text(portOf(plan, link, LinkEnd::B));
        sheet.text(infiniBand ? "ib" : "ethernet");
        for (const Piece piece : {Piece::ATransceiver, Piece::BTransceiver}) {
            const CablingPart* transceiver = plan.cabling.pieceOf(id, piece);
            sheet.text(transceiver != nullptr && transceiver->part.identity != PartNumberStatus::Described
                           ? transceiver->part.id
                           : "");
        }
        sheet.endRow();
        if (infiniBand && facesHosts(link.linkClass)) {
            profiles.emplace(profileOf(plan, link.a), port.size(), port);
        }
    }
    return profiles;
}

} // namespace

Status writeCableValidation(const Plan& plan, const ExportOptions& options, const std::filesystem::path& path) {
    XlsxBook book(designTitle(plan.design()).render(), plan.currency());
    const Profiles profiles = writeLinks(book, plan, options);
    const std::string fabric = options.fabric.valid() ? plan.design().fabrics[options.fabric].name : "cluster";
    SheetStream nodes(book, "Nodes",
                      columnsOf({"FabricId", "Rack", "Unit", "TrayIndex", "NodeName", "NodeType", "NodeOs", "NodeModel",
                                 "ServerProfile", "Managed", "CredentialProfile", "IP"}));
    const IdVector<DeviceId, bool> linked = linkedDevices(plan, options.fabric);
    for (const DeviceId id : linked.ids()) {
        if (linked[id]) {
            const bool host = !isSwitch(plan.wiring.devices[id].role);
            nodes.text(fabric)
                .text(rackName(plan.rackOf(id)))
                .count(static_cast<Count>(plan.layout.positions[id].unit()))
                .text({});
            nodes.text(deviceName(plan, id)).text(host ? "host" : "switch").text({}).text(plan.modelOf(id).name());
            nodes.text(profileOf(plan, id)).text(host || plan.modelOf(id).managed ? "yes" : "no").endRow();
        }
    }
    SheetStream floor(book, "DC Floor Layout",
                      columnsOf({"FabricId", "DataHall", "ScalableUnit", "Rack", "RackType", "RackGroup"}));
    for (const Rack& rack : plan.layout.racks) {
        if (!rack.later) {
            floor.text(fabric)
                .text(fmt::format("Hall {}", rack.hall + 1))
                .text(fmt::format("Row {}", rack.row))
                .text(rackName(rack))
                .endRow();
        }
    }
    SheetStream servers(
        book, "Server Profile",
        columnsOf({"ServerProfile", "PhysicalPort", "RDMAName", "CustomNICName", "NICOSName", "PCIAddress"}));
    for (const auto& [profile, letters, port] : profiles) {
        servers.text(profile).text(port).text({}).text(port).endRow();
    }
    return options.context.stop.stop_requested() ? exportCanceled() : book.saveAs(path);
}

} // namespace fp
