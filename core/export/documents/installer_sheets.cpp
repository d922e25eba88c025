#include "core/export/documents/installer_sheets.h"

#include "core/io/sheet_stream.h"
#include "core/plan/cables.h"
#include "core/plan/link_details.h"
#include "core/plan/names.h"

#include <algorithm>

namespace fp {
namespace {

constexpr Count rowsPerReport = 4096;

std::string partOf(const Plan& plan, LinkId link, Piece piece) {
    const CablingPart* part = plan.cabling.pieceOf(link, piece);
    return part != nullptr ? part->part.id : "";
}

/// Wide enough for a sample of the names, which the last links and the first are.
template <class TextOf>
double widthFor(const Plan& plan, const TextOf& textOf) {
    constexpr Count samples = 64;
    const Count links = plan.wiring.links.size();
    std::size_t longest = 8;
    for (Count index = links - 1; index >= 0; index -= 1 + (links / samples)) {
        longest = std::max({longest, textOf(LinkId(index)).size(), textOf(LinkId(links - 1 - index)).size()});
    }
    return std::min(80.0, 2 + (1.05 * static_cast<double>(longest)));
}

double deviceWidth(const Plan& plan, DeviceId Link::* end) {
    return widthFor(plan, [&](LinkId id) { return deviceName(plan, plan.wiring.links[id].*end); });
}

double cableWidth(const Plan& plan) {
    return widthFor(plan, [&](LinkId id) { return cableName(plan, id); });
}

double partWidth(const Plan& plan, Piece piece) {
    return 4 + widthFor(plan, [&](LinkId id) { return partOf(plan, id, piece); });
}

/// Columns that would be empty, or the same in every row, are left out.
class PointToPoint {
public:
    PointToPoint(const Plan& plan, const ExportOptions& options)
        : plan_(plan), options_(options), halls_(plan.layout.halls.size() > 1),
          cages_(std::ranges::any_of(plan.sizing.ports, &FabricPorts::vendor)),
          optics_(has(Piece::ATransceiver) || has(Piece::BTransceiver)), cords_(has(Piece::ACord) || has(Piece::BCord)),
          circuits_(!plan.wiring.circuits.empty()) {}

    void write(XlsxBook& book) const {
        SheetStream sheet(book, toDisplayString(Message::tr("Point to point")), columns());
        for (const LinkId id : plan_.wiring.links.ids()) {
            const Link& link = plan_.wiring.links[id];
            if (id.index() % rowsPerReport == 0 &&
                !options_.context.reportProgress(0.6 * quotient(id.index(), plan_.wiring.links.size()))) {
                return;
            }
            if (!options_.includes(link.fabric)) {
                continue;
            }
            const CableKind& kind = plan_.cabling.kindOf(id);
            sheet.text(cableName(plan_, id)).text(plan_.design().fabrics[link.fabric].name);
            writeEnd(sheet, id, LinkEnd::A);
            writeEnd(sheet, id, LinkEnd::B);
            if (circuits_) {
                sheet.text(plan_.wiring.circuitOf(id).valid() ? deviceName(plan_, plan_.wiring.circuitOf(id)) : "");
            }
            sheet.text(upperCase(idOf(kind.medium))).text(partOf(plan_, id, Piece::Cable));
            sheet.number(std::round(plan_.routedLengths[id].units() * 100) / 100).number(kind.length.units()).endRow();
        }
    }

private:
    std::string toDisplayString(const Message& message) const { return message.render(options_.formatOptions); }
    bool has(Piece piece) const {
        return std::ranges::any_of(plan_.cabling.kinds,
                                   [&](const CableKind& kind) { return kind.pieces[piece].part.valid(); });
    }

    std::vector<SheetColumn> columns() const {
        std::vector<SheetColumn> all;
        const auto add = [&](const Message& heading, double width, bool numeric = false, bool needed = true) {
            if (needed) {
                all.push_back({toDisplayString(heading), width, numeric});
            }
        };
        add(Message::tr("Cable"), cableWidth(plan_));
        add(Message::tr("Fabric"), 12);
        for (const bool atA : {true, false}) {
            const char* end = atA ? "A" : "B";
            add(Message::tr("%1 hall").with(end), 7, true, halls_);
            add(Message::tr("%1 row").with(end), 7, true);
            add(Message::tr("%1 rack").with(end), 8, true);
            add(Message::tr("%1 unit").with(end), 7, true);
            add(Message::tr("%1 device").with(end), deviceWidth(plan_, atA ? &Link::a : &Link::b));
            add(Message::tr("%1 port").with(end), 7, true);
            add(Message::tr("%1 cage").with(end), 8, true, cages_);
            add(Message::tr("%1 optic").with(end), partWidth(plan_, atA ? Piece::ATransceiver : Piece::BTransceiver),
                false, optics_);
            add(Message::tr("%1 cord").with(end), partWidth(plan_, atA ? Piece::ACord : Piece::BCord), false, cords_);
        }
        add(Message::tr("Through"), 22, false, circuits_);
        add(Message::tr("Medium"), 9, true);
        add(Message::tr("Part"), partWidth(plan_, Piece::Cable));
        add(Message::tr("Routed (m)"), 12, true);
        add(Message::tr("Ordered (m)"), 13, true);
        add(Message::tr("Signed off"), 12);
        return all;
    }

    void writeEnd(SheetStream& sheet, LinkId id, LinkEnd end) const {
        const Link& link = plan_.wiring.links[id];
        const bool atA = end == LinkEnd::A;
        const DeviceId device = atA ? link.a : link.b;
        const Rack& rack = plan_.rackOf(device);
        if (halls_) {
            sheet.count(rack.hall + 1);
        }
        sheet.count(rack.row)
            .text(rackName(rack))
            .number(plan_.layout.positions[device].unit())
            .text(deviceName(plan_, device));
        !atA&& link.leg != 0 ? sheet.text(portName(link, end)) : sheet.count(atA ? link.aPort : link.bPort);
        if (cages_) {
            sheet.count(cageNumber(plan_, link, end));
        }
        if (optics_) {
            sheet.text(partOf(plan_, id, atA ? Piece::ATransceiver : Piece::BTransceiver));
        }
        if (cords_) {
            sheet.text(partOf(plan_, id, atA ? Piece::ACord : Piece::BCord));
        }
    }

    const Plan& plan_;
    const ExportOptions& options_;
    bool halls_;
    bool cages_;
    bool optics_;
    bool cords_;
    bool circuits_;
};

void addPullList(XlsxBook& book, const Plan& plan, const ExportOptions& options) {
    const auto toDisplayString = [&](const Message& message) { return message.render(options.formatOptions); };
    std::map<std::tuple<RackId, RackId, Length, const CablingPart*>, Count> pulls;
    forEachInstalledCable(plan, [&](const InstalledCable& cable) {
        if (options.includes(cable.part->fabric)) {
            ++pulls[{std::min(cable.from, cable.to), std::max(cable.from, cable.to),
                     cable.part->length.value_or(Length()), cable.part}];
        }
        return !options.context.stop.stop_requested();
    });
    SheetStream sheet(book, toDisplayString(Message::tr("Pull list")),
                      {{toDisplayString(Message::tr("From rack")), 11, true},
                       {toDisplayString(Message::tr("To rack")), 11, true},
                       {toDisplayString(Message::tr("Length (m)")), 12, true},
                       {toDisplayString(Message::tr("Cables")), 9, true},
                       {toDisplayString(Message::tr("Fabric")), 12},
                       {toDisplayString(Message::tr("Part")), partWidth(plan, Piece::Cable)},
                       {toDisplayString(Message::tr("Description")), 56},
                       {toDisplayString(Message::tr("Pulled")), 12}});
    for (const auto& [pull, cables] : pulls) {
        const auto& [from, to, length, part] = pull;
        sheet.text(rackName(plan.layout.racks[from]))
            .text(rackName(plan.layout.racks[to]))
            .number(length.units())
            .count(cables);
        sheet.text(plan.design().fabrics[part->fabric].name)
            .text(part->part.id)
            .text(toDisplayString(part->part.description))
            .endRow();
    }
}

void addPortMaps(XlsxBook& book, const Plan& plan, const ExportOptions& options) {
    const auto toDisplayString = [&](const Message& message) { return message.render(options.formatOptions); };
    std::vector<std::tuple<DeviceId, PortNumber, std::uint8_t, LinkId>> taken;
    for (const LinkId id : plan.wiring.links.ids()) {
        const Link& link = plan.wiring.links[id];
        taken.emplace_back(link.b, link.bPort, link.leg, id);
        if (!facesHosts(link.linkClass)) {
            taken.emplace_back(link.a, link.aPort, 0, id);
        }
    }
    std::ranges::sort(taken);
    const double names = std::max(deviceWidth(plan, &Link::a), deviceWidth(plan, &Link::b));
    SheetStream sheet(book, toDisplayString(Message::tr("Port maps")),
                      {{toDisplayString(Message::tr("Switch")), names},
                       {toDisplayString(Message::tr("Place")), 11},
                       {toDisplayString(Message::tr("Port")), 7, true},
                       {toDisplayString(Message::tr("Cage")), 7, true},
                       {toDisplayString(Message::tr("Leads to")), names},
                       {toDisplayString(Message::tr("Its port")), 9, true},
                       {toDisplayString(Message::tr("Its place")), 11},
                       {toDisplayString(Message::tr("Cable")), cableWidth(plan)}});
    auto next = taken.begin();
    for (const DeviceId id : plan.wiring.devices.ids()) {
        const Device& device = plan.wiring.devices[id];
        if (!isSwitch(device.role) || !options.includes(device.fabric) || !options.context.reportProgress(0.6)) {
            continue;
        }
        next = std::find_if(next, taken.end(), [&](const auto& end) { return std::get<DeviceId>(end) >= id; });
        const std::string name = deviceName(plan, id);
        const std::string place = placeName(plan, id);
        for (Count port = 1; port <= plan.modelOf(id).ports + plan.modelOf(id).managerPorts; ++port) {
            const auto isHere = [&] {
                return next != taken.end() && std::get<DeviceId>(*next) == id && std::get<PortNumber>(*next) == port;
            };
            if (!isHere()) {
                sheet.text(name).text(place).count(port).text({}).text(toDisplayString(Message::tr("free"))).endRow();
            }
            for (; isHere(); ++next) {
                const LinkId linkId = std::get<LinkId>(*next);
                const Link& link = plan.wiring.links[linkId];
                const auto [near, far] =
                    link.b == id ? std::pair(LinkEnd::B, LinkEnd::A) : std::pair(LinkEnd::A, LinkEnd::B);
                const DeviceId peer = link.b == id ? link.a : link.b;
                sheet.text(name).text(place);
                link.leg == 0 ? sheet.count(port) : sheet.text(portName(link, near));
                sheet.count(cageNumber(plan, link, near))
                    .text(deviceName(plan, peer))
                    .count(far == LinkEnd::A ? link.aPort : link.bPort);
                sheet.text(placeName(plan, peer)).text(cableName(plan, linkId)).endRow();
            }
        }
    }
}

} // namespace

void addPointToPointSheet(XlsxBook& book, const Plan& plan, const ExportOptions& options) {
    PointToPoint(plan, options).write(book);
}

Status writeInstallerWorkbook(const Plan& plan, const ExportOptions& options, const std::filesystem::path& path) {
    XlsxBook book(designTitle(plan.design()).render(options.formatOptions), plan.currency());
    addPointToPointSheet(book, plan, options);
    addPullList(book, plan, options);
    addPortMaps(book, plan, options);
    return options.context.stop.stop_requested() ? exportCanceled() : book.saveAs(path);
}

} // namespace fp
