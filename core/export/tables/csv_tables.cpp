#include "core/export/tables/csv_tables.h"

#include "core/io/csv_writer.h"
#include "core/plan/link_details.h"
#include "core/plan/names.h"

#include <fmt/format.h>

namespace fp {
namespace {

/// What a node group's rows say of fabrics. A node has one row, however many fabrics it joins.
struct Attachment {
    std::string fabrics;
    Count ports = 0;
    Bandwidth fastest;
};

Attachment attachmentOf(const Plan& plan, const NodeGroup& group, const ExportOptions& options) {
    Attachment attachment;
    for (const FabricId id : plan.sizing.fabrics.ids()) {
        const Fabric& fabric = plan.design().fabrics[id];
        if (options.includes(id) && group.portsOn(fabric) > 0) {
            attachment.fabrics += (attachment.ports > 0 ? "+" : "") + fabric.name;
            attachment.ports += group.portsOn(fabric);
            attachment.fastest = std::max(attachment.fastest, plan.sizing.ports[id].host.speed.bandwidth);
        }
    }
    return attachment;
}

/// A node is in the pod or group of the first switch that it is linked to.
std::vector<std::uint32_t> groupsOfNodes(const Plan& plan, const ExportOptions& options) {
    std::vector<std::uint32_t> groups(plan.design().nodes(), noGroup);
    for (const Link& link : plan.wiring.links) {
        if (link.linkClass == LinkClass::Host && options.includes(link.fabric) && groups[link.a.index()] == noGroup) {
            groups[link.a.index()] = plan.wiring.devices[link.b].group;
        }
    }
    return groups;
}

Status linesCsv(const Plan& plan, const Bom& bom, const ExportOptions& options, const ByteSink& sink) {
    CsvWriter csv(options.csv, sink,
                  {"fabric", "category", "part", "description", "length_m", "quantity", "spares", "unit_price", "total",
                   "currency", "placeholder", "connector", "list_price", "discount_percent", "part_status", "link"});
    for (const BomLine& line : bom.lines) {
        if (!options.includes(line.fabric)) {
            continue;
        }
        csv.text(fabricNameOf(plan.design(), line))
            .text(idOf(line.category))
            .text(line.part.id)
            .text(line.part.description.render());
        line.length ? csv.number(line.length->units()) : csv.blank();
        csv.count(line.quantity).count(line.spares);
        options.hidden == Hidden::Prices ? csv.blank().blank()
                                         : csv.hundredths(line.unitPrice.steps()).hundredths(line.total().steps());
        csv.text(plan.currency()).text(line.placeholder ? "true" : "false").text(line.part.connector);
        const bool whole = options.hidden == Hidden::Nothing;
        whole ? csv.hundredths(line.listPrice.steps()).number(line.discountPercent) : csv.blank().blank();
        csv.text(idOf(line.part.identity)).text(whole ? line.link : "").endRow();
    }
    csv.flush();
    return Done{};
}

} // namespace

Status bomCsv(const Plan& plan, const ExportOptions& options, const ByteSink& sink) {
    return linesCsv(plan, plan.bom, options, sink);
}

Status laterCsv(const Plan& plan, const ExportOptions& options, const ByteSink& sink) {
    if (!plan.growth) {
        return Message::tr("Nothing is bought later: no node group has a final size.");
    }
    return linesCsv(plan, plan.growth->later, options, sink);
}

Status movesCsv(const Plan& plan, const ExportOptions& options, const ByteSink& sink) {
    if (!plan.growth) {
        return Message::tr("No link moves: no node group has a final size.");
    }
    CsvWriter csv(options.csv, sink,
                  {"link", "cable", "a_device", "a_port", "b_device", "b_port", "a_final_device", "a_final_port",
                   "b_final_device", "b_final_port"});
    for (const Growth::Move& move : plan.growth->moves) {
        if (const Link& link = plan.wiring.links[move.link]; options.includes(link.fabric)) {
            csv.count(move.link.index() + 1).text(cableName(plan, move.link));
            csv.text(deviceName(plan, link.a)).count(link.aPort).text(deviceName(plan, link.b)).count(link.bPort);
            csv.text(move.a.device).count(move.a.port).text(move.b.device).count(move.b.port).endRow();
        }
    }
    csv.flush();
    return Done{};
}

Status racksCsv(const Plan& plan, const ExportOptions& options, const ByteSink& sink) {
    CsvWriter csv(options.csv, sink,
                  {"rack", "type", "row", "slot", "used_u", "free_u", "kw", "limit_kw", "kg", "later", "hall"});
    return writeRows(csv, plan.layout.racks.ids(), options.context, [&](RackId id) {
        const Rack& rack = plan.layout.racks[id];
        const RackSpec& type = plan.layout.typeOf(id);
        csv.text(rackName(rack)).text(type.id).count(rack.row).count(rack.slot).number(rack.used.units());
        csv.number((type.usable() - rack.used).units())
            .number(plan.rackPower[id].units())
            .number(type.powerLimit.units());
        csv.number(plan.weightOf(id).units()).text(rack.later ? "true" : "false").count(rack.hall + 1);
        return true;
    });
}

Status devicesCsv(const Plan& plan, const ExportOptions& options, const ByteSink& sink) {
    CsvWriter csv(options.csv, sink,
                  {"name", "role", "fabric", "plane", "group", "model", "ports", "port_gbps", "rack", "row", "slot",
                   "u", "height_u"});
    IdVector<GroupId, Attachment> attachments;
    for (const NodeGroup& group : plan.design().groups) {
        attachments.add(attachmentOf(plan, group, options));
    }
    const std::vector<std::uint32_t> nodeGroups = groupsOfNodes(plan, options);

    return writeRows(csv, plan.wiring.devices.ids(), options.context, [&](DeviceId id) {
        const Device& device = plan.wiring.devices[id];
        const DeviceModel& model = plan.modelOf(id);
        const bool node = device.role == Role::Host;
        if (node ? attachments[device.nodeGroup].ports == 0 : !options.includes(device.fabric)) {
            return false;
        }
        const Attachment own =
            node ? attachments[device.nodeGroup]
                 : Attachment{plan.design().fabrics[device.fabric].name,
                              (model.ports *
                               (device.role == Role::Manager ? plan.sizing.fabrics[device.fabric].subnets() : 1)) +
                                  model.managerPorts,
                              model.portBandwidth};
        const std::uint32_t group = node ? nodeGroups[id.index()] : device.group;
        const Rack& rack = plan.rackOf(id);
        csv.text(deviceName(plan, id)).text(idOf(device.role)).text(own.fabrics);
        isSwitch(device.role) ? csv.count(planeOf(plan, device)) : csv.blank();
        group == noGroup ? csv.blank() : csv.count(group + 1);
        csv.text(model.name())
            .count(own.ports)
            .count(own.fastest.steps())
            .text(rackName(rack))
            .count(rack.row)
            .count(rack.slot);
        csv.number(plan.layout.positions[id].unit()).number(model.height.units());
        return true;
    });
}

} // namespace fp
