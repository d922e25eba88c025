#include "ui/drawing/wired_panel.h"

namespace fp::ui {
namespace {

std::vector<GlyphDevices> devicesOf(const Panel& panel, const Plan& plan, const Highlight& highlight,
                                    const LoadOverlay* overlay) {
    std::vector<GlyphDevices> perGlyph(panel.glyphs.size());
    for (const DeviceId id : plan.wiring.devices.ids()) {
        if (panel.glyphOf[id] == Panel::noGlyph) {
            continue;
        }
        GlyphDevices& devices = perGlyph[panel.glyphOf[id]];
        if (devices.count == 0) {
            devices.first = id;
        }
        ++devices.count;
        devices.selected = devices.selected || highlight.shows(id);
        if (overlay != nullptr && overlay->failed(id)) {
            ++devices.failed;
        }
    }
    return perGlyph;
}

std::vector<GlyphEdge> edgesOf(const Panel& panel, const Plan& plan, FabricId fabric, const Highlight& highlight,
                               const LoadOverlay* overlay) {
    // A pair of glyphs can have two edges. The table of all pairs is flat, because every link is looked up in it.
    constexpr std::int32_t noEdge = -1;
    struct EdgeIndexes {
        std::int32_t direct = noEdge;
        std::int32_t wraparound = noEdge;
    };
    const Count glyphs = std::ssize(panel.glyphs);
    std::vector<EdgeIndexes> indexesByPair(glyphs * glyphs);

    std::vector<GlyphEdge> edges;
    for (const LinkId id : plan.wiring.links.ids()) {
        const Link& link = plan.wiring.links[id];
        const Count from = std::min(panel.glyphOf[link.a], panel.glyphOf[link.b]);
        const Count to = std::max(panel.glyphOf[link.a], panel.glyphOf[link.b]);
        if (from == Panel::noGlyph || from == to || link.fabric != fabric) {
            continue;
        }
        const bool wraparound = link.linkClass == LinkClass::Wraparound;
        EdgeIndexes& indexes = indexesByPair[(from * glyphs) + to];
        std::int32_t& index = wraparound ? indexes.wraparound : indexes.direct;
        if (index == noEdge) {
            index = static_cast<std::int32_t>(edges.size());
            edges.push_back({.from = from, .to = to, .wraparound = wraparound});
        }
        GlyphEdge& edge = edges[index];
        if (highlight.shows(id)) {
            ++edge.selectedLinks[plan.cabling.kindOf(id).medium];
        }
        if (overlay != nullptr && link.linkClass != LinkClass::Management) {
            const float load = overlay->loadOf(id);
            edge.maxLoad = std::max(edge.maxLoad, load);
            if (load < 0) {
                ++edge.failedLinks;
            }
        }
    }
    return edges;
}

/// Returns a path that turns outward at both ends, and runs beside the row of glyphs between them.
QPainterPath wraparoundPath(QPointF from, QPointF to, double offset) {
    const QPointF along = (to - from) / QLineF(from, to).length() * offset;
    const QPointF sideways = QPointF(along.y(), -along.x()) * 0.85;
    const QPointF overshoot = along * 1.3;
    const QPointF start = from + sideways;
    const QPointF end = to + sideways;
    QPainterPath path(from);
    path.cubicTo(from - overshoot, start - overshoot, start);
    path.lineTo(end);
    path.cubicTo(end + overshoot, to + overshoot, to);
    return path;
}

} // namespace

void WiredPanel::update(const Plan& plan, FabricId fabric, const Highlight& highlight, const LoadOverlay* overlay) {
    devices = devicesOf(panel, plan, highlight, overlay);
    edges = edgesOf(panel, plan, fabric, highlight, overlay);
}

QPainterPath WiredPanel::pathOf(const GlyphEdge& edge) const {
    const Glyph& fromGlyph = panel.glyphs[edge.from];
    QPointF from = fromGlyph.box.center();
    QPointF to = panel.glyphs[edge.to].box.center();
    // Lines between tiers end at the top or bottom of their glyphs instead of at the center.
    if (fromGlyph.role != Role::DirectSwitch) {
        const double toBorder = (to.y() > from.y() ? 0.5 : -0.5) * fromGlyph.box.height();
        from.ry() += toBorder;
        to.ry() -= toBorder;
    }
    if (edge.wraparound) {
        return wraparoundPath(from, to, panel.wraparoundOffset);
    }
    QPainterPath path(from);
    if (panel.curvature > 0) {
        // The offset is proportional to the pitch of the glyphs, so it also tells which glyphs are neighbors.
        const bool neighbors = QLineF(from, to).length() < 3.4 * panel.wraparoundOffset;
        const QPointF along = to - from;
        const double bend = neighbors ? 0 : 2 * panel.curvature;
        path.quadTo((from + to) / 2 + QPointF(along.y(), -along.x()) * bend, to);
    } else {
        path.lineTo(to);
    }
    return path;
}

} // namespace fp::ui
