#include "ui/drawing/diagram.h"
#include "ui/support/text.h"

#include <numbers>
#include <set>

namespace fp::ui {
namespace {

constexpr Count maxGroupsShown = 20;
constexpr Count maxRoutersShown = 32;

/// The spines of one group over its leaves.
Panel leafSpine(const DiagramRequest& request, const QRectF& area, std::uint32_t group) {
    const Plan& plan = request.plan;
    Panel panel(plan);
    const double rise = std::min(area.height() - 70, 220.0);
    for (const Role role : {Role::Leaf, Role::Spine}) {
        std::vector<DeviceId> row;
        for (const DeviceId id : request.switches) {
            if (plan.wiring.devices[id].group == group && plan.wiring.devices[id].role == role) {
                row.push_back(id);
            }
        }
        const Bins bins(std::ssize(row), area.width() > 700 ? 16 : 8);
        const double pitch = std::min(area.width() / static_cast<double>(bins.count), 150.0);
        const Count first = std::ssize(panel.glyphs);
        for (Count index = 0; index < bins.count; ++index) {
            const QPointF offset(pitch * (static_cast<double>(index) - (static_cast<double>(bins.count - 1) / 2)),
                                 role == Role::Leaf ? rise / 2 : -rise / 2);
            panel.glyphs.push_back({boxAround(area.center() + offset, {std::min(pitch - 8, 56.0), 26}), role});
        }
        for (Count index = 0; index < std::ssize(row); ++index) {
            panel.put(row[index], first + bins.of(index));
        }
    }
    return panel;
}

/// The groups that stand today, by their numbers.
void addRing(Diagram& diagram, const DiagramRequest& request, const Grouped& shape,
             const std::vector<std::uint32_t>& groups) {
    const Plan& plan = request.plan;
    const Count count = std::ssize(groups);
    const Count global =
        plan.counts[request.fabric].links[LinkClass::Global] / plan.sizing.fabrics[request.fabric].subnets();
    const Count pairs = count * (count - 1) / 2;
    const Message bundle =
        global % pairs == 0
            ? Message::of(global / pairs)
            : Message::tr("about %1").with(formatNumber(quotient(global, pairs), 1, localeFormatOptions()));
    const Message links = Message::tr("%1, %2 a pair").with(counted(global, LinkClass::Global), bundle);
    const Count circuits = plan.sizing.fabrics[request.fabric].circuitSwitches;
    const QRectF area = captioned(diagram, {0, 0, request.room.width() / 2, request.room.height()},
                                  (shape.everyPairJoined ? Message::tr("%1 groups, each joined to every other")
                                                         : Message::tr("%1 groups, each joined to some others"))
                                      .with(count),
                                  circuits > 0 ? Message::tr("%1, through circuit switches").with(links) : links);
    const Bins bins(count, maxGroupsShown);
    Panel& panel = diagram.panels.emplace_back(ringPanel(plan, area, bins, count, 52, true));
    for (const DeviceId id : request.switches) {
        panel.put(id, bins.of(std::ranges::lower_bound(groups, plan.wiring.devices[id].group) - groups.begin()));
    }
}

} // namespace

Panel ringPanel(const Plan& plan, const QRectF& area, const Bins& bins, Count items, double largest, bool round) {
    Panel panel(plan);
    const double reach = std::min(area.width(), area.height()) / 2;
    const double size =
        std::min(largest, 0.8 * 2 * std::numbers::pi * reach / (static_cast<double>(bins.count) + std::numbers::pi));
    const double radius = bins.count == 1 ? 0 : reach - (size / 2) - 2;
    for (Count index = 0; index < bins.count; ++index) {
        const double angle = 2 * std::numbers::pi * quotient(index, bins.count);
        const Count held = std::min(bins.size, items - (index * bins.size));
        const double side = round ? size : size * 0.86;
        panel.glyphs.push_back(
            {boxAround(area.center() + QPointF(std::sin(angle), -std::cos(angle)) * radius, {side, side}),
             Role::DirectSwitch, bins.size == 1 ? QString::number(index + 1) : u'×' + numberText(held), round});
    }
    return panel;
}

Diagram layOut(const DiagramRequest& request, const Grouped& shape) {
    const Plan& plan = request.plan;
    const ShapeFacts& facts = plan.sizing.fabrics[request.fabric].facts();
    std::set<std::uint32_t> standing;
    for (const DeviceId id : request.switches) {
        standing.insert(plan.wiring.devices[id].group);
    }
    const std::uint32_t first = *standing.begin();
    Diagram diagram;
    QRectF place(QPointF(), request.room);
    if (standing.size() > 1) {
        addRing(diagram, request, shape, {standing.begin(), standing.end()});
        place.setLeft(place.width() / 2);
    }
    if (shape.leaves > 0) {
        const Message hosts = Message::tr("Up to %1 {1:host|hosts} a leaf").with(facts.hostsPerSwitch);
        const QRectF area =
            captioned(diagram, place,
                      Message::tr("Inside a group: %1 under %2")
                          .with(counted(shape.leaves, Role::Leaf), counted(shape.perGroup - shape.leaves, Role::Spine)),
                      shape.groups == 1 ? hosts
                      : shape.sparse    ? Message::tr("%1; each spine reaches some of the groups").with(hosts)
                                        : Message::tr("%1; each spine reaches every group").with(hosts));
        diagram.panels.push_back(leafSpine(request, area, first));
        return diagram;
    }
    const QRectF area = captioned(
        diagram, place,
        shape.within.empty() ? Message::tr("Inside a group: %1, each joined to every other")
                                   .with(counted(shape.perGroup, Role::DirectSwitch))
                             : Message::tr("Inside a group: a flattened butterfly of %1").with(valueText(shape.within)),
        Message::tr("%1; up to %2 {2:host|hosts} a router")
            .with(counted(request.counts().links[LinkClass::Local] / shape.groups, LinkClass::Local),
                  facts.hostsPerSwitch));
    if (!shape.within.empty()) {
        diagram.panels.push_back(
            latticePanel(plan, area, request.switches, {{shape.within[0], shape.within[1]}, 1, true}));
        return diagram;
    }
    const Bins bins(shape.perGroup, maxRoutersShown);
    Panel& panel = diagram.panels.emplace_back(ringPanel(plan, area, bins, shape.perGroup, 40, false));
    for (Count index = 0; index < shape.perGroup; ++index) {
        panel.put(request.switches[index], bins.of(index));
    }
    return diagram;
}

} // namespace fp::ui
