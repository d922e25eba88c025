#include "ui/drawing/diagram.h"
#include "ui/support/text.h"

#include <set>

namespace fp::ui {
namespace {

constexpr Count maxGroupGlyphs = 20;
constexpr Count maxSwitchGlyphs = 32;

/// Places the spines of one group in a row above its leaves.
Panel leafSpinePanel(const DiagramRequest& request, const QRectF& area, std::uint32_t group) {
    constexpr double maxRowDistance = 220;
    constexpr double maxPitch = 150;
    constexpr double maxGlyphWidth = 56;
    constexpr double glyphHeight = 26;
    const Plan& plan = request.plan;
    const double rowDistance = std::min(area.height() - 70, maxRowDistance);
    const Count maxGlyphsPerRow = area.width() > 700 ? 16 : 8;

    Panel panel(plan);
    for (const Role role : {Role::Leaf, Role::Spine}) {
        std::vector<DeviceId> row;
        for (const DeviceId id : request.switches) {
            if (plan.wiring.devices[id].group == group && plan.wiring.devices[id].role == role) {
                row.push_back(id);
            }
        }
        const Bins bins(std::ssize(row), maxGlyphsPerRow);
        const double pitch = std::min(area.width() / static_cast<double>(bins.count), maxPitch);
        const QSizeF glyphSize(std::min(pitch - 8, maxGlyphWidth), glyphHeight);
        const Count firstGlyph = std::ssize(panel.glyphs);
        for (Count index = 0; index < bins.count; ++index) {
            const QPointF offset(pitch * offsetFromMiddle(index, bins.count),
                                 role == Role::Leaf ? rowDistance / 2 : -rowDistance / 2);
            panel.glyphs.push_back({.box = boxAround(area.center() + offset, glyphSize), .role = role});
        }
        for (Count index = 0; index < std::ssize(row); ++index) {
            panel.assign(row[index], firstGlyph + bins.of(index));
        }
    }
    return panel;
}

Message globalLinksText(const DiagramRequest& request, Count groups) {
    const FabricPlan& fabric = request.plan.sizing.fabrics[request.fabric];
    const Count links = request.plan.counts[request.fabric].links[LinkClass::Global] / fabric.subnets();
    const Count pairs = groups * (groups - 1) / 2;
    const Message total = counted(links, LinkClass::Global);
    const Message text = links % pairs == 0
                             ? Message::tr("%1, %2 per group pair").with(total, links / pairs)
                             : Message::tr("%1, about %2 per group pair")
                                   .with(total, formatNumber(quotient(links, pairs), 1, localeFormatOptions()));
    return fabric.circuitSwitches > 0 ? Message::tr("%1, via circuit switches").with(text) : text;
}

/// Adds the ring of groups in the left half. `groups` has the numbers of the installed groups, in ascending order.
void addRingOfGroups(Diagram& diagram, const DiagramRequest& request, const Grouped& shape,
                     const std::vector<std::uint32_t>& groups) {
    constexpr double maxGlyphSize = 52;
    const Plan& plan = request.plan;
    const Count count = std::ssize(groups);
    const Message heading = shape.everyPairJoined ? Message::tr("%1 groups, connected all-to-all").with(count)
                                                  : Message::tr("%1 groups, partially connected").with(count);
    const QRectF area = addCaption(diagram, {0, 0, request.room.width() / 2, request.room.height()}, heading,
                                   globalLinksText(request, count));
    const Bins bins(count, maxGroupGlyphs);
    Panel panel = ringPanel(plan, area, bins, count, maxGlyphSize, GlyphShape::Round);
    for (const DeviceId id : request.switches) {
        const Count position = std::ranges::lower_bound(groups, plan.wiring.devices[id].group) - groups.begin();
        panel.assign(id, bins.of(position));
    }
    diagram.panels.push_back(std::move(panel));
}

Message leafSpineDetailText(const Grouped& shape, Count endpointsPerLeaf) {
    if (shape.groups == 1) {
        return Message::tr("Up to %1 {1:endpoint|endpoints} per leaf").with(endpointsPerLeaf);
    }
    if (shape.sparse) {
        return Message::tr("Up to %1 {1:endpoint|endpoints} per leaf; each spine reaches some groups")
            .with(endpointsPerLeaf);
    }
    return Message::tr("Up to %1 {1:endpoint|endpoints} per leaf; each spine reaches every group")
        .with(endpointsPerLeaf);
}

/// Adds one group of a Dragonfly+, which is a leaf-spine network.
void addLeafSpineGroup(Diagram& diagram, const DiagramRequest& request, const Grouped& shape, const QRectF& room,
                       std::uint32_t group) {
    const Message heading =
        Message::tr("Each group: %1 and %2")
            .with(counted(shape.leaves, Role::Leaf), counted(shape.perGroup - shape.leaves, Role::Spine));
    const QRectF area = addCaption(diagram, room, heading, leafSpineDetailText(shape, request.facts().hostsPerSwitch));
    diagram.panels.push_back(leafSpinePanel(request, area, group));
}

/// Adds the first group of a dragonfly, which is either connected all-to-all or a flattened butterfly.
void addDragonflyGroup(Diagram& diagram, const DiagramRequest& request, const Grouped& shape, const QRectF& room) {
    const ShapeFacts& facts = request.facts();
    const Message detail =
        Message::tr("%1; up to %2 {2:endpoint|endpoints} per switch")
            .with(counted(facts.counts.links[LinkClass::Local] / shape.groups, LinkClass::Local), facts.hostsPerSwitch);
    if (!shape.within.empty()) {
        const Message heading = Message::tr("Each group: %1 flattened butterfly").with(valueText(shape.within));
        const QRectF area = addCaption(diagram, room, heading, detail);
        const LatticeView view{.extents = {shape.within[0], shape.within[1]}, .allToAll = true};
        diagram.panels.push_back(latticePanel(request.plan, area, request.switches, view));
        return;
    }
    constexpr double maxGlyphSize = 40;
    const Message heading =
        Message::tr("Each group: %1, connected all-to-all").with(counted(shape.perGroup, Role::DirectSwitch));
    const QRectF area = addCaption(diagram, room, heading, detail);
    const Bins bins(shape.perGroup, maxSwitchGlyphs);
    Panel panel = ringPanel(request.plan, area, bins, shape.perGroup, maxGlyphSize, GlyphShape::Box);
    for (Count index = 0; index < shape.perGroup; ++index) {
        panel.assign(request.switches[index], bins.of(index));
    }
    diagram.panels.push_back(std::move(panel));
}

} // namespace

/// Shows the groups at the left, and the inside of the first group at the right. A single group fills the whole width.
Diagram layOut(const DiagramRequest& request, const Grouped& shape) {
    std::set<std::uint32_t> installedGroups;
    for (const DeviceId id : request.switches) {
        installedGroups.insert(request.plan.wiring.devices[id].group);
    }
    Diagram diagram;
    QRectF groupRoom(QPointF(), request.room);
    if (installedGroups.size() > 1) {
        addRingOfGroups(diagram, request, shape, {installedGroups.begin(), installedGroups.end()});
        groupRoom.setLeft(groupRoom.width() / 2);
    }
    if (shape.leaves > 0) {
        addLeafSpineGroup(diagram, request, shape, groupRoom, *installedGroups.begin());
    } else {
        addDragonflyGroup(diagram, request, shape, groupRoom);
    }
    return diagram;
}

} // namespace fp::ui
