// The largest table by far, so what repeats in it is encoded once.

#include "core/export/tables/csv_tables.h"
#include "core/io/csv_writer.h"
#include "core/plan/link_details.h"
#include "core/plan/names.h"

#include <algorithm>
#include <charconv>

namespace fp {
namespace {

/// Cells that are ready to be copied into a row, each with its delimiter.
struct KindCells {
    std::string lengthAndMedium;
    std::string part;
    std::string opticsAndCords;
};

class LinksTable {
public:
    LinksTable(const Plan& plan, const CsvStyle& style) : plan_(plan), style_(style), encoder_(style) {
        constexpr Count usualNameBytes = 16;
        names_.reserve(usualNameBytes * plan.wiring.devices.size());
        nameEnds_.reserve(plan.wiring.devices.size());
        for (const DeviceId id : plan.wiring.devices.ids()) {
            const std::string name = deviceName(plan, id);
            const std::string cell = encoder_.text(name).take();
            plainNames_ = plainNames_ && cell.size() == name.size() + 1;
            nameEnds_.add((names_ += cell).size());
            longestName_ = std::max(longestName_, cell.size());
        }
        for (const FabricId fabric : plan.sizing.fabrics.ids()) {
            ByClass<std::string>& classes = classCells_[classCells_.add({})];
            for (const LinkClass linkClass : ByClass<std::string>::keys()) {
                classes[linkClass] = encoder_.text(plan.design().fabrics[fabric].name).text(idOf(linkClass)).take();
            }
        }
        for (const CableKind& kind : plan.cabling.kinds) {
            const auto part = [&](Piece piece) {
                const CablingPartId id = kind.pieces[piece].part;
                return id.valid() ? std::string_view(plan.cabling.parts[id].part.id) : "";
            };
            kindCells_.add({encoder_.number(kind.length.units()).text(idOf(kind.medium)).take(),
                            encoder_.text(part(Piece::Cable)).take(),
                            encoder_.text(part(Piece::ATransceiver))
                                .text(part(Piece::BTransceiver))
                                .text(part(Piece::ACord))
                                .text(part(Piece::BCord))
                                .take()});
        }
    }

    /// Without its line end.
    std::string_view rowOf(LinkId id) {
        constexpr std::size_t roomForNumbers = 256;
        const Link& link = plan_.wiring.links[id];
        const KindCells& kind = kindCells_[plan_.cabling.linkKinds[id]];
        const std::string& fabric = classCells_[link.fabric][link.linkClass];
        const bool usual =
            plainNames_ && plan_.design().naming.cable.empty() && plan_.cabling.kindOf(id).form == CableForm::Single;
        const std::string cable = usual ? std::string() : encoder_.text(cableName(plan_, id)).take();
        row_.resize(std::max(row_.size(), roomForNumbers + (5 * longestName_) + fabric.size() + cable.size() +
                                              kind.lengthAndMedium.size() + kind.part.size() +
                                              kind.opticsAndCords.size()));
        at_ = row_.data();
        put(id.index() + 1, style_.delimiter);
        put(fabric);
        put(nameOf(link.a));
        put(link.aPort, style_.delimiter);
        put(nameOf(link.b));
        putFarPort(link);
        put(plan_.wiring.speeds[link.speed].bandwidth.steps(), style_.delimiter);
        putHundredths((plan_.routedLengths[id].steps() + 5) / 10);
        put(kind.lengthAndMedium);
        usual ? putUsualName(link) : put(cable);
        put(kind.part);
        put(cageNumber(plan_, link, LinkEnd::A), style_.delimiter);
        put(cageNumber(plan_, link, LinkEnd::B), style_.delimiter);
        put(kind.opticsAndCords);
        const DeviceId circuit = plan_.wiring.circuitOf(id);
        put(circuit.valid() ? nameOf(circuit) : std::string_view(&style_.delimiter, 1));
        return {row_.data(), at_};
    }

private:
    std::string_view nameOf(DeviceId id) const {
        const std::size_t start = id.index() == 0 ? 0 : nameEnds_[id + -1];
        return {names_.data() + start, nameEnds_[id] - start};
    }

    void put(std::string_view text) { at_ += text.copy(at_, text.size()); }
    void put(Count number, char after) {
        constexpr Count maxDigits = 10;
        at_ = std::to_chars(at_, at_ + maxDigits, static_cast<std::uint32_t>(number)).ptr;
        *at_++ = after;
    }

    void putFarPort(const Link& link) {
        put(link.bPort, link.leg == 0 ? style_.delimiter : '/');
        if (link.leg != 0) {
            put(link.leg, style_.delimiter);
        }
    }

    void putHundredths(Count value) {
        if (style_.decimalComma) {
            put(encoder_.hundredths(value).take());
            return;
        }
        put(value / 100, '.');
        *at_++ = static_cast<char>('0' + (value / 10 % 10));
        put(value % 10, style_.delimiter);
    }

    void putUsualName(const Link& link) {
        put(nameOf(link.a));
        *(at_ - 1) = ':';
        put(link.aPort, '~');
        put(nameOf(link.b));
        *(at_ - 1) = ':';
        putFarPort(link);
    }

    const Plan& plan_;
    CsvStyle style_;
    CsvWriter encoder_;
    std::string names_;
    IdVector<DeviceId, std::size_t> nameEnds_;
    std::size_t longestName_ = 0;
    bool plainNames_ = true;
    IdVector<FabricId, ByClass<std::string>> classCells_;
    IdVector<CableKindId, KindCells> kindCells_;
    std::string row_;
    char* at_ = nullptr;
};

} // namespace

Status linksCsv(const Plan& plan, const ExportOptions& options, const ByteSink& sink) {
    CsvWriter csv(options.csv, sink, {"link",   "fabric",   "class",    "a_device", "a_port", "b_device", "b_port",
                                      "gbps",   "routed_m", "length_m", "media",    "cable",  "part",     "a_cage",
                                      "b_cage", "a_module", "b_module", "a_cord",   "b_cord", "via"});
    LinksTable table(plan, options.csv);
    return writeRows(csv, plan.wiring.links.ids(), options.context, [&](LinkId id) {
        const bool included = options.includes(plan.wiring.links[id].fabric);
        if (included) {
            csv.encoded(table.rowOf(id));
        }
        return included;
    });
}

} // namespace fp
