// CSV files for NetBox's bulk import, numbered in the order in which it needs them.

#include "core/export/tools/interfaces.h"
#include "core/export/tools/tool_formats.h"
#include "core/io/csv_writer.h"
#include "core/io/folder_export.h"
#include "core/plan/link_details.h"
#include "core/plan/names.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace fp {
namespace {

namespace fs = std::filesystem;
using Header = std::initializer_list<std::string_view>;

/// NetBox takes 2.5 MiB in one request.
constexpr std::size_t bytesPerFile = 2'000'000;
constexpr std::size_t longestDeviceName = 64;
constexpr std::size_t longestName = 100;
constexpr std::string_view maker = "Planned";

std::string slugOf(std::string_view text) {
    std::string slug;
    for (const char letter : text) {
        const bool upper = letter >= 'A' && letter <= 'Z';
        const bool plain = upper || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (plain || (!slug.empty() && slug.back() != '-')) {
            slug += !plain ? '-' : upper ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
    }
    slug.resize(std::min(slug.find_last_not_of('-') + 1, longestName));
    return slug.empty() ? "site" : slug;
}

std::string_view interfaceType(const PortType& port) {
    const Count gbps = port.speed.bandwidth.steps();
    if (port.speed.protocol == Protocol::InfiniBand) {
        const std::string& id = port.speed.id;
        return id.starts_with("EDR")   ? "infiniband-edr"
               : id.starts_with("HDR") ? "infiniband-hdr"
               : id.starts_with("NDR") ? "infiniband-ndr"
               : id.starts_with("XDR") ? "infiniband-xdr"
                                       : "other";
    }
    const bool osfp = port.connector.starts_with("OSFP");
    return gbps == 1     ? "1000base-t"
           : gbps == 25  ? "25gbase-x-sfp28"
           : gbps == 100 ? "100gbase-x-qsfp28"
           : gbps == 200 ? "200gbase-x-qsfp56"
           : gbps == 400 ? (osfp                          ? "400gbase-x-osfp"
                            : port.connector == "QSFP112" ? "400gbase-x-qsfp112"
                                                          : "400gbase-x-qsfpdd")
           : gbps == 800 ? (osfp ? "800gbase-x-osfp" : "800gbase-x-qsfpdd")
                         : "other";
}

/// One kind of object, in as many files as it takes: "09-cables.csv", "09-cables_002.csv" and so on.
class Table {
public:
    Table(fs::path stem, Header header) : stem_(std::move(stem)) {
        for (const std::string_view column : header) {
            row.text(column);
        }
        header_ = text_ = row.takeRow();
    }

    void endRow() {
        if ((text_ += row.takeRow()).size() >= bytesPerFile) {
            save();
        }
    }

    Status finish() {
        if (files_ == 0 || text_ != header_) {
            save();
        }
        return status_;
    }

    CsvWriter row{CsvStyle()};

private:
    void save() {
        ++files_;
        const fs::path path = fs::path(stem_) += files_ == 1 ? ".csv" : fmt::format("_{:03}.csv", files_);
        status_ = status_ ? writeFile(path, std::exchange(text_, header_)) : status_;
    }

    fs::path stem_;
    std::string header_;
    std::string text_;
    Count files_ = 0;
    Status status_ = Done();
};

class NetBox {
public:
    NetBox(const Plan& plan, const ExportOptions& options, fs::path folder)
        : plan_(plan), options_(options), folder_(std::move(folder)), included_(linkedDevices(plan, options.fabric)),
          site_(plan.design().name.empty() ? "Planned cluster" : plan.design().name) {
        for (const DeviceId id : included_.ids()) {
            included_[id] = included_[id] || options.includes(plan.wiring.devices[id].fabric);
        }
    }

    Status write() {
        writeRooms();
        writeTypes();
        writeDevices();
        writeLinks();
        return options_.context.stop.stop_requested() ? exportCanceled() : status_;
    }

private:
    /// An apostrophe would keep a spreadsheet from running such a name, but NetBox would take it as part of the name.
    const std::string& checked(const std::string& name, std::size_t longest = longestName) {
        const auto letters =
            std::ranges::count_if(name, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0) != 0x80; });
        if (status_ && (std::cmp_greater(letters, longest) || looksLikeFormula(name))) {
            status_ = unfitName(
                "NetBox", name,
                Message::tr("it takes up to %1 characters, and a CSV file cannot safely start one with =, +, - or @.")
                    .with(longest));
        }
        return name;
    }

    void finish(Table& table) { status_ = status_ ? table.finish() : status_; }
    static std::string hallName(Count hall) { return fmt::format("Hall {}", hall + 1); }
    std::string typeName(DeviceId id) const {
        const Device& device = plan_.wiring.devices[id];
        const DeviceModel& model = plan_.modelOf(id);
        return device.role == Role::Host && model.catalogId.empty() ? fmt::format("Node {}U", model.height.units())
                                                                    : model.name();
    }

    void writeRooms() {
        Table sites(folder_ / "01-sites", {"name", "slug", "status"});
        sites.row.text(checked(site_)).text(slugOf(site_)).text("planned");
        sites.endRow();
        finish(sites);
        Table halls(folder_ / "02-locations", {"site", "name", "slug", "status"});
        for (Count hall = 0; hall < std::max<Count>(1, std::ssize(plan_.layout.halls)); ++hall) {
            halls.row.text(site_).text(hallName(hall)).text(slugOf(hallName(hall))).text("planned");
            halls.endRow();
        }
        finish(halls);
        Table racks(folder_ / "06-racks", {"site", "location", "name", "status", "width", "u_height", "outer_width",
                                           "outer_depth", "outer_unit"});
        for (const Rack& rack : plan_.layout.racks) {
            const RackSpec& type = plan_.layout.types[rack.type];
            racks.row.text(site_)
                .text(hallName(rack.hall))
                .text(rackName(rack))
                .text(rack.later ? "reserved" : "planned");
            racks.row.count(type.unitMillimeters > 45 ? 21 : 19).count(std::llround(std::ceil(type.height.units())));
            racks.row.count(type.width.steps()).count(type.depth.steps()).text("mm");
            racks.endRow();
        }
        finish(racks);
    }

    void writeTypes() {
        Table makers(folder_ / "03-manufacturers", {"name", "slug"});
        makers.row.text(maker).text(slugOf(maker));
        makers.endRow();
        finish(makers);
        Table roles(folder_ / "04-device-roles", {"name", "slug", "color"});
        Table types(folder_ / "05-device-types", {"manufacturer", "model", "slug", "u_height", "part_number"});
        constexpr std::array colors = {"9e9e9e", "ffc107", "795548", "ff9800", "2196f3", "3f51b5", "9c27b0", "009688"};
        ByRole<bool> seenRoles;
        std::set<std::string> seenTypes;
        for (const DeviceId id : included_.ids()) {
            const Role role = plan_.wiring.devices[id].role;
            if (included_[id] && !std::exchange(seenRoles[role], true)) {
                roles.row.text(idOf(role)).text(idOf(role)).text(colors[static_cast<std::size_t>(role)]);
                roles.endRow();
            }
            if (const std::string name = typeName(id); included_[id] && seenTypes.insert(name).second) {
                const DeviceModel& model = plan_.modelOf(id);
                types.row.text(maker).text(checked(name)).text(slugOf(name)).number(model.height.units());
                types.row.text(model.part.identity == PartNumberStatus::Described ? "" : model.part.id);
                types.endRow();
            }
        }
        finish(roles);
        finish(types);
    }

    void writeDevices() {
        Table devices(folder_ / "07-devices", {"name", "role", "manufacturer", "device_type", "status", "site",
                                               "location", "rack", "position", "face"});
        for (const DeviceId id : included_.ids()) {
            if (!included_[id]) {
                continue;
            }
            const Rack& rack = plan_.rackOf(id);
            const Role role = plan_.wiring.devices[id].role;
            devices.row.text(checked(deviceName(plan_, id), longestDeviceName))
                .text(idOf(role))
                .text(maker)
                .text(typeName(id));
            devices.row.text("planned").text(site_).text(hallName(rack.hall)).text(rackName(rack));
            // NetBox has one device at a unit, so those that stand abreast, or within a rack-scale system, get no
            // position.
            const bool shares =
                role == Role::Host
                    ? plan_.layout.types[rack.type].nodesAbreast > 1
                    : !rack.isNetwork() && plan_.sizing.models[plan_.sizing.groups[rack.nodeGroup].model].fillsRack;
            shares ? devices.row.blank().blank() : devices.row.number(plan_.layout.positions[id].unit()).text("front");
            devices.endRow();
        }
        finish(devices);
    }

    void writeLinks() {
        constexpr Count linksPerReport = 8192;
        constexpr std::array cableTypes = {"dac-passive", "dac-active", "aoc", "mmf", "smf", "cat6"};
        Table interfaces(folder_ / "08-interfaces", {"device", "name", "type", "speed", "mgmt_only"});
        Table cables(folder_ / "09-cables",
                     {"side_a_device", "side_a_type", "side_a_name", "side_a_site", "side_b_device", "side_b_type",
                      "side_b_name", "side_b_site", "type", "status", "label", "length", "length_unit"});
        for (const LinkId id : plan_.wiring.links.ids()) {
            const Link& link = plan_.wiring.links[id];
            if (!status_ || (id.index() % linksPerReport == 0 &&
                             !options_.context.reportProgress(quotient(id.index(), plan_.wiring.links.size())))) {
                return;
            }
            if (!options_.includes(link.fabric)) {
                continue;
            }
            const FabricPorts& ports = plan_.sizing.ports[link.fabric];
            const PortType& port = facesHosts(link.linkClass) ? ports.host : ports;
            for (const LinkEnd end : {LinkEnd::A, LinkEnd::B}) {
                const std::string device = deviceName(plan_, end == LinkEnd::A ? link.a : link.b);
                const std::string name = interfaceName(plan_, link, end);
                const bool manages =
                    end == LinkEnd::A && facesHosts(link.linkClass) && plan_.design().fabrics[link.fabric].outOfBand;
                interfaces.row.text(device)
                    .text(name)
                    .text(interfaceType(port))
                    .count(port.speed.bandwidth.steps() * 1'000'000);
                interfaces.row.text(manages ? "true" : "false");
                interfaces.endRow();
                cables.row.text(device).text("dcim.interface").text(name).text(site_);
            }
            const CableKind& kind = plan_.cabling.kindOf(id);
            cables.row.text(cableTypes[static_cast<std::size_t>(kind.medium)])
                .text("planned")
                .text(checked(cableName(plan_, id)));
            cables.row.hundredths((kind.length.steps() + 5) / 10).text("m");
            cables.endRow();
        }
        finish(interfaces);
        finish(cables);
    }

    const Plan& plan_;
    const ExportOptions& options_;
    fs::path folder_;
    IdVector<DeviceId, bool> included_;
    std::string site_;
    Status status_ = Done();
};

} // namespace

Status writeNetBox(const Plan& plan, const ExportOptions& options, const std::filesystem::path& path) {
    return writeFolder(path, "netbox", options.output,
                       [&](const fs::path& folder) { return NetBox(plan, options, folder).write(); });
}

} // namespace fp
