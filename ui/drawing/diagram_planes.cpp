#include "ui/drawing/diagram.h"
#include "ui/drawing/topology_drawing.h"
#include "ui/support/text.h"

#include <map>

namespace fp::ui {
namespace {

constexpr double labelColumn = 172;
constexpr Count maxColumns = 8;
constexpr double glyphHeight = 26;

} // namespace

/// A column for each separate network, with a few marks a tier, and under them all the nodes that they share.
Diagram layOutPlanes(const DiagramRequest& request) {
    const Plan& plan = request.plan;
    const FabricPlan& fabric = plan.sizing.fabrics[request.fabric];
    const Bins columns(fabric.subnets(), maxColumns);
    std::map<std::pair<Count, Count>, std::vector<DeviceId>> tiers; // By tier and column.
    for (const DeviceId id : request.switches) {
        tiers[{plan.wiring.devices[id].tier, columns.of(plan.wiring.devices[id].subnet)}].push_back(id);
    }
    const Count top = tiers.rbegin()->first.first;
    const QRectF area(labelColumn, 34, request.room.width() - labelColumn - 8, request.room.height() - 60);
    const double pitch = area.width() / static_cast<double>(columns.count);
    const double step = std::min((area.height() - glyphHeight) / static_cast<double>(top), 190.0);
    const double hostY = area.center().y() + (step * static_cast<double>(top) / 2);
    const auto yOf = [&](Count tier) { return hostY - (step * static_cast<double>(tier)); };

    Diagram diagram;
    Panel panel(plan);
    const auto label = [&](Count tier, const Message& heading, const Message& detail) {
        diagram.notes.push_back({{4, yOf(tier) - 17, labelColumn - 8, 18},
                                 labelText(heading),
                                 Note::Style::Heading,
                                 Qt::AlignLeft | Qt::AlignVCenter});
        diagram.notes.push_back({{4, yOf(tier) + 1, labelColumn - 8, 16},
                                 labelText(detail),
                                 Note::Style::Detail,
                                 Qt::AlignLeft | Qt::AlignVCenter});
    };
    for (Count column = 0; column < columns.count; ++column) {
        const Count first = column * columns.size;
        const QRectF frame(area.left() + (pitch * static_cast<double>(column)) + 4, yOf(top) - 42, pitch - 8,
                           yOf(1) - yOf(top) + 66);
        const Message name =
            columns.size == 1
                ? networkName(plan, request.fabric, first)
                : Message::tr("Networks %1–%2").with(first + 1, std::min(fabric.subnets(), first + columns.size));
        diagram.notes.push_back({frame, {}, Note::Style::Frame});
        diagram.notes.push_back({{frame.left(), frame.top() + 4, frame.width(), 18}, labelText(name)});
    }
    std::map<Count, Count> perTier;
    for (const auto& [place, switches] : tiers) {
        const auto [tier, column] = place;
        const Count room = std::clamp<Count>(std::llround(pitch / 44), 1, 8);
        const auto* tree = std::get_if<Tiered>(&fabric.facts().geometry);
        const bool byRail = tier == 1 && tree != nullptr && tree->rails > 1 && tree->rails <= room && !tree->paired;
        const Bins bins = byRail ? Bins(tree->rails, room)
                                 : Bins(std::ssize(switches), std::bit_floor(static_cast<std::uint64_t>(room)));
        const double width = (pitch - 24) / static_cast<double>(bins.count);
        const Count first = std::ssize(panel.glyphs);
        for (Count index = 0; index < bins.count; ++index) {
            const double x =
                area.left() + (pitch * static_cast<double>(column)) + 12 + (width * (static_cast<double>(index) + 0.5));
            panel.glyphs.push_back({boxAround({x, yOf(tier)}, {std::min(width - 6, 64.0), glyphHeight}),
                                    plan.wiring.devices[switches[0]].role,
                                    byRail ? labelText(Message::tr("R%1").with(index + 1)) : QString()});
        }
        for (Count index = 0; index < std::ssize(switches); ++index) {
            panel.put(switches[index],
                      first + (byRail ? plan.wiring.devices[switches[index]].index % tree->rails : bins.of(index)));
        }
        perTier[tier] += std::ssize(switches);
    }
    for (const auto& [tier, count] : perTier) {
        label(tier, counted(count, plan.wiring.devices[tiers.lower_bound({tier, 0})->second[0]].role),
              Message::tr("in %1 separate networks").with(fabric.subnets()));
    }
    Count nodes = 0;
    for (const LinkId id : plan.wiring.linksOf[request.fabric]) {
        if (const Link& link = plan.wiring.links[id]; link.linkClass == LinkClass::Host) {
            nodes += panel.glyphOf[link.a] == Panel::nowhere ? 1 : 0;
            panel.put(link.a, std::ssize(panel.glyphs));
        }
    }
    panel.glyphs.push_back({boxAround({area.center().x(), hostY}, {area.width() * 0.3, glyphHeight}), Role::Host});
    label(0, counted(nodes, Role::Host), Message::tr("with ports on each"));
    diagram.panels.push_back(std::move(panel));
    return diagram;
}

} // namespace fp::ui
