#include "ui/drawing/diagram.h"
#include "ui/drawing/topology_drawing.h"
#include "ui/support/text.h"

#include <bit>
#include <map>

namespace fp::ui {
namespace {

constexpr Count maxColumns = 8;
constexpr Count maxGlyphsPerCell = 8;
constexpr double preferredGlyphPitch = 44;
constexpr double maxGlyphWidth = 64;
constexpr double glyphHeight = 26;
constexpr double maxTierPitch = 190;
constexpr double columnPadding = 12;

/// Identifies the switches of one tier in one column.
struct Cell {
    Count tier = 0;
    Count column = 0;

    auto operator<=>(const Cell&) const = default;
};

/// Gives each subnet a column with a few glyphs per tier. The nodes, which all subnets share, are one glyph below.
class PlanesLayout {
public:
    explicit PlanesLayout(const DiagramRequest& request)
        : request_(request), plan_(request.plan), subnets_(plan_.sizing.fabrics[request.fabric].subnets()),
          columns_(subnets_, maxColumns),
          area_(tierLabelWidth, 34, request.room.width() - tierLabelWidth - 8, request.room.height() - 60),
          columnPitch_(area_.width() / static_cast<double>(columns_.count)), panel_(plan_) {
        for (const DeviceId id : request.switches) {
            const Device& device = plan_.wiring.devices[id];
            cells_[{.tier = device.tier, .column = columns_.of(device.subnet)}].push_back(id);
        }
        topTier_ = cells_.rbegin()->first.tier;
        tierPitch_ = std::min((area_.height() - glyphHeight) / static_cast<double>(topTier_), maxTierPitch);
    }

    Diagram run() {
        for (Count column = 0; column < columns_.count; ++column) {
            addFrame(column);
        }
        for (const auto& [cell, switches] : cells_) {
            placeSwitches(cell, switches);
        }
        addSwitchLabels();
        placeNodes();
        diagram_.panels.push_back(std::move(panel_));
        return std::move(diagram_);
    }

private:
    /// The nodes are tier 0.
    double yOf(Count tier) const {
        const double nodesY = area_.center().y() + (tierPitch_ * static_cast<double>(topTier_) / 2);
        return nodesY - (tierPitch_ * static_cast<double>(tier));
    }

    double leftOf(Count column) const { return area_.left() + (columnPitch_ * static_cast<double>(column)); }

    void addFrame(Count column) {
        const Count firstSubnet = column * columns_.size;
        const Message name =
            columns_.size == 1
                ? networkName(plan_, request_.fabric, firstSubnet)
                : Message::tr("Subnets %1–%2").with(firstSubnet + 1, std::min(subnets_, firstSubnet + columns_.size));
        const QRectF frame(leftOf(column) + 4, yOf(topTier_) - 42, columnPitch_ - 8, yOf(1) - yOf(topTier_) + 66);
        diagram_.annotations.push_back({.box = frame, .style = Annotation::Style::Frame});
        diagram_.annotations.push_back(
            {.box = QRectF(frame.left(), frame.top() + 4, frame.width(), 18), .text = labelText(name)});
    }

    /// The leaves of a rail-optimized fabric get a glyph per rail if those fit. Other switches are binned in sequence.
    void placeSwitches(Cell cell, const std::vector<DeviceId>& switches) {
        const Count maxGlyphs =
            std::clamp<Count>(std::llround(columnPitch_ / preferredGlyphPitch), 1, maxGlyphsPerCell);
        const auto* tree = std::get_if<Tiered>(&request_.facts().geometry);
        const bool byRail =
            cell.tier == 1 && tree != nullptr && tree->rails > 1 && tree->rails <= maxGlyphs && !tree->paired;
        const Bins bins = byRail ? Bins(tree->rails, maxGlyphs)
                                 : Bins(std::ssize(switches), std::bit_floor(static_cast<std::uint64_t>(maxGlyphs)));
        const double pitch = (columnPitch_ - (2 * columnPadding)) / static_cast<double>(bins.count);
        const Count firstGlyph = std::ssize(panel_.glyphs);
        for (Count index = 0; index < bins.count; ++index) {
            const double x = leftOf(cell.column) + columnPadding + (pitch * (static_cast<double>(index) + 0.5));
            panel_.glyphs.push_back(
                {.box = boxAround({x, yOf(cell.tier)}, {std::min(pitch - 6, maxGlyphWidth), glyphHeight}),
                 .role = plan_.wiring.devices[switches[0]].role,
                 .label = byRail ? labelText(Message::tr("R%1").with(index + 1)) : QString()});
        }
        for (Count index = 0; index < std::ssize(switches); ++index) {
            const DeviceId id = switches[index];
            const Count glyph = byRail ? plan_.wiring.devices[id].index % tree->rails : bins.of(index);
            panel_.assign(id, firstGlyph + glyph);
        }
    }

    void addSwitchLabels() {
        std::map<Count, Count> switchesPerTier;
        for (const auto& [cell, switches] : cells_) {
            switchesPerTier[cell.tier] += std::ssize(switches);
        }
        for (const auto& [tier, count] : switchesPerTier) {
            const DeviceId firstSwitch = cells_.lower_bound({.tier = tier})->second.front();
            addTierLabel(diagram_, yOf(tier), counted(count, plan_.wiring.devices[firstSwitch].role),
                         Message::tr("in %1 separate subnets").with(subnets_));
        }
    }

    void placeNodes() {
        const Count glyph = std::ssize(panel_.glyphs);
        panel_.glyphs.push_back(
            {.box = boxAround({area_.center().x(), yOf(0)}, {area_.width() * 0.3, glyphHeight}), .role = Role::Host});
        Count nodes = 0;
        for (const LinkId id : plan_.wiring.linksOf[request_.fabric]) {
            const Link& link = plan_.wiring.links[id];
            if (link.linkClass == LinkClass::Host && panel_.glyphOf[link.a] == Panel::noGlyph) {
                panel_.assign(link.a, glyph);
                ++nodes;
            }
        }
        addTierLabel(diagram_, yOf(0), counted(nodes, Role::Host), Message::tr("with ports on every subnet"));
    }

    const DiagramRequest& request_;
    const Plan& plan_;
    Count subnets_;
    Bins columns_;
    QRectF area_;
    double columnPitch_;
    Panel panel_;
    Diagram diagram_;
    std::map<Cell, std::vector<DeviceId>> cells_;
    Count topTier_ = 1;
    double tierPitch_ = 0;
};

} // namespace

Diagram layOutPlanes(const DiagramRequest& request) {
    return PlanesLayout(request).run();
}

} // namespace fp::ui
