#include "ui/drawing/topology_drawing.h"

#include "core/analysis/network.h"
#include "core/plan/names.h"
#include "core/report/report.h"
#include "ui/drawing/diagram.h"
#include "ui/drawing/legend.h"
#include "ui/support/display.h"

#include <QPainter>
#include <QPainterPath>
#include <QThreadPool>

#include <future>

namespace fp::ui {
namespace {

constexpr QSizeF minRoom(860, 380);
constexpr QSizeF minRoomBesideTables(720, 270);
constexpr double smallestText = 7.5;

/// The links between two glyphs.
struct Edge {
    Count from = 0;
    Count to = 0;
    bool wraps = false;
    ByMedium<Count> links;
    ByMedium<Count> lit;
    float load = -1; ///< Of the busiest, under an overlay.
    Count dead = 0;
};

struct Members {
    Count count = 0;
    DeviceId first;
    bool lit = false;
    Count failed = 0;
};

/// A panel, with what the wiring and the selection say of it.
struct FilledPanel {
    Panel panel;
    std::vector<Members> members;
    std::vector<Edge> edges;
};

Medium commonest(const ByMedium<Count>& links) {
    return std::ranges::max(ByMedium<Count>::keys(), {}, [&](Medium medium) { return links[medium]; });
}

/// Qt draws a line several times as fast as a path of one.
void stroke(QPainter& painter, const QPainterPath& path) {
    path.elementCount() == 2 ? painter.drawLine(QLineF(path.elementAt(0), path.elementAt(1))) : painter.drawPath(path);
}

/// Qt 6.4 deals the pixels of each long line out to its pool of threads and waits for them, which takes longer than
/// drawing it. On one of those threads it just draws.
void inOneHandOver(const std::function<void()>& draw) {
    // The task carries an exception back to this thread. On one of the pool's it would end the program.
    const auto task = std::make_shared<std::packaged_task<void()>>(draw);
    std::future<void> drawn = task->get_future();
    if (!QThreadPool::globalInstance()->tryStart([task] { (*task)(); })) {
        (*task)();
    }
    drawn.get();
}

class TopologyDrawing final : public Drawing {
public:
    TopologyDrawing(PlanPtr shared, FabricId fabric, std::optional<Count> subnet, OverlayPtr overlay)
        : Drawing(std::move(shared)), overlay_(std::move(overlay)), fabric_(fabric), subnet_(subnet),
          switches_(switchesOf(plan(), fabric, subnet)) {
        for (const LinkId id : plan().wiring.links.ids()) {
            if (switches_.contains(plan().wiring.links[id].b)) {
                ++cables_[plan().cabling.kindOf(id).medium];
            }
        }
        for (const DeviceId id : switches_) {
            ++roles_[plan().wiring.devices[id].role];
        }
    }

    QRectF arrange(QSizeF room) override {
        const QSizeF least = overlay_ ? minRoomBesideTables : minRoom;
        room *= std::max({1.0, least.width() / room.width(), least.height() / room.height()});
        if (room != room_) {
            room_ = room;
            const DiagramRequest request{plan(), fabric_, switches_, room};
            Diagram diagram =
                switches_.size() == 0 ? Diagram()
                : !subnet_ && plan().sizing.fabrics[fabric_].subnets() > 1
                    ? layOutPlanes(request)
                    : std::visit([&](const auto& shape) { return layOut(request, shape); }, facts().geometry);
            notes_ = std::move(diagram.notes);
            panels_.clear();
            for (Panel& panel : diagram.panels) {
                fill(panels_.emplace_back(FilledPanel{std::move(panel)}));
            }
        }
        return {QPointF(), room};
    }

    void setHighlight(HighlightPtr shared) override {
        Drawing::setHighlight(std::move(shared));
        for (FilledPanel& panel : panels_) {
            fill(panel);
        }
    }

    void paint(QPainter& painter, const Viewport& view, const Display& display) const override {
        const Theme& theme = display.theme();
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(view.origin);
        painter.scale(view.scale, view.scale);
        for (const Note& note : notes_) {
            paintNote(painter, note, theme);
        }
        for (const FilledPanel& panel : panels_) {
            inOneHandOver([&] { overlay_ ? paintLoads(painter, panel, theme) : paintEdges(painter, panel, theme); });
            const bool binned = !panel.members.empty() && panel.members.front().count > 1;
            for (std::size_t index = panel.members.size(); index-- > 0;) {
                paintGlyph(painter, panel.panel.glyphs[index], panel.members[index], binned, theme);
            }
        }
        painter.restore();
    }

    Hit hitAt(QPointF point, const Display& display) const override {
        for (const FilledPanel& filled : panels_) {
            const auto& glyphs = filled.panel.glyphs;
            const auto glyph =
                std::ranges::find_if(glyphs, [&](const Glyph& each) { return each.box.contains(point); });
            if (glyph == glyphs.end()) {
                continue;
            }
            std::vector<DeviceId> devices;
            for (const DeviceId id : plan().wiring.devices.ids()) {
                if (filled.panel.glyphOf[id] == glyph - glyphs.begin()) {
                    devices.push_back(id);
                }
            }
            if (devices.size() <= 1) {
                return devices.empty() ? Hit() : hitDevice(plan(), devices[0], display);
            }
            const QString tip = tooltip(
                labelText(counted(std::ssize(devices), glyph->role)),
                {labelText(Message::tr("From %1 to %2")
                               .with(deviceName(plan(), devices.front()), deviceName(plan(), devices.back())))});
            return {SelectedDevices{std::move(devices)}, tip};
        }
        return overlay_ && overlay_->showsLoads() ? hitEdge(point) : Hit();
    }

    QString caption(const Display& display) const override {
        const Message what = overlay_ ? overlay_->caption()
                                      : (plan().growth ? Message::tr("%1, %2 %3. Today it has %4 of its %5 switches")
                                                       : Message::plain("%1, %2 %3"))
                                            .with(facts().title, ToOne{facts().ratio.value}, facts().ratio.basis,
                                                  plan().counts[fabric_].switches.sum(),
                                                  plan().sizing.formulaCounts(fabric_).switches.sum());
        const bool several = plan().sizing.fabrics.size() > 1 || plan().sizing.fabrics[fabric_].subnets() > 1;
        return display.text(several ? Message::plain("%1: %2").with(subnetName(plan(), fabric_, subnet_), what) : what);
    }

    std::vector<LegendEntry> legend(const Display& display) const override {
        const Theme& theme = display.theme();
        if (overlay_) {
            return overlay_->legend(display);
        }
        std::vector<LegendEntry> entries = legendOf(roles_, cables_, theme);
        if (facts().counts.links[LinkClass::Wraparound] > 0) {
            entries.push_back({theme.muted, labelText(labelOf(LinkClass::Wraparound)), LegendEntry::Mark::Dashes});
        }
        entries.push_back({Qt::transparent, labelText(Message::tr("Lines are bundles"))});
        return entries;
    }

private:
    const ShapeFacts& facts() const { return plan().sizing.fabrics[fabric_].facts(); }

    void fill(FilledPanel& filled) const {
        const Panel& panel = filled.panel;
        const Count glyphs = std::ssize(panel.glyphs);
        filled.members.assign(glyphs, {});
        for (const DeviceId id : plan().wiring.devices.ids()) {
            if (panel.glyphOf[id] != Panel::nowhere) {
                Members& members = filled.members[panel.glyphOf[id]];
                members = {members.count + 1, members.count == 0 ? id : members.first,
                           members.lit || highlight().shows(id),
                           members.failed + (overlay_ && overlay_->failed(id) ? 1 : 0)};
            }
        }
        filled.edges.clear();
        std::vector<std::int32_t> edgeAt(2 * glyphs * glyphs, -1);
        for (const LinkId id : plan().wiring.links.ids()) {
            const Link& link = plan().wiring.links[id];
            const Count from = std::min(panel.glyphOf[link.a], panel.glyphOf[link.b]);
            const Count to = std::max(panel.glyphOf[link.a], panel.glyphOf[link.b]);
            if (from == Panel::nowhere || from == to || link.fabric != fabric_) {
                continue;
            }
            const bool wraps = link.linkClass == LinkClass::Wraparound;
            std::int32_t& index = edgeAt[(2 * ((from * glyphs) + to)) + (wraps ? 1 : 0)];
            if (index < 0) {
                index = static_cast<std::int32_t>(filled.edges.size());
                filled.edges.push_back({from, to, wraps});
            }
            const Medium medium = plan().cabling.kindOf(id).medium;
            ++filled.edges[index].links[medium];
            filled.edges[index].lit[medium] += highlight().shows(id) ? 1 : 0;
            if (overlay_ && link.fabric == fabric_ && link.linkClass != LinkClass::Management) {
                filled.edges[index].load = std::max(filled.edges[index].load, overlay_->loadOf(id));
                filled.edges[index].dead += overlay_->loadOf(id) < 0 ? 1 : 0;
            }
        }
    }

    static QPainterPath pathOf(const Panel& panel, const Edge& edge) {
        const QRectF& one = panel.glyphs[edge.from].box;
        const QRectF& other = panel.glyphs[edge.to].box;
        QPointF from = one.center();
        QPointF to = other.center();
        if (panel.glyphs[edge.from].role != Role::DirectSwitch) {
            const double towards = (to.y() > from.y() ? 0.5 : -0.5) * one.height();
            from.ry() += towards;
            to.ry() -= towards;
        }
        QPainterPath path(from);
        if (edge.wraps) {
            const QPointF along = (to - from) / QLineF(from, to).length() * panel.loopBulge;
            const QPointF aside(along.y(), -along.x());
            const QPointF start = from + aside * 0.85;
            const QPointF end = to + aside * 0.85;
            path.cubicTo(from - along * 1.3, start - along * 1.3, start);
            path.lineTo(end);
            path.cubicTo(end + along * 1.3, to + along * 1.3, to);
        } else if (panel.arch > 0) {
            const QPointF along = to - from;
            const bool adjacent = QLineF(from, to).length() < 3.4 * panel.loopBulge;
            path.quadTo((from + to) / 2 + QPointF(along.y(), -along.x()) * (adjacent ? 0 : 2 * panel.arch), to);
        } else {
            path.lineTo(to);
        }
        return path;
    }

    /// The more lines there are, the finer and fainter each is, so that the pattern shows through.
    void paintEdges(QPainter& painter, const FilledPanel& filled, const Theme& theme) const {
        const Count lit = std::ranges::count_if(filled.edges, [](const Edge& edge) { return edge.lit.sum() > 0; });
        const bool lattice = filled.panel.loopBulge > 0 && filled.panel.arch == 0;
        const double crowding = lattice ? 0.3 : std::clamp(std::log10(static_cast<double>(lit + 1) / 30), 0.0, 1.0);
        painter.setBrush(Qt::NoBrush);
        for (const bool litPass : {false, true}) {
            for (const Edge& edge : filled.edges) {
                if ((edge.lit.sum() > 0) != litPass) {
                    continue;
                }
                const bool alone = filled.panel.glyphs[edge.to].role == Role::Host;
                QColor color = litPass ? theme.of(commonest(edge.lit)) : theme.faded(theme.muted, 0.14);
                color.setAlphaF(
                    alone || !litPass ? 1.0F : static_cast<float>(1 - (0.42 * crowding) - (edge.wraps ? 0.15 : 0)));
                const double width = !litPass ? 0.8 : alone ? 2.2 : edge.wraps ? 1.1 : 2 - (1.1 * crowding);
                painter.setPen(QPen(color, width, edge.wraps ? Qt::DashLine : Qt::SolidLine));
                stroke(painter, pathOf(filled.panel, edge));
            }
        }
    }

    /// The busiest come last, and so on top.
    void paintLoads(QPainter& painter, const FilledPanel& filled, const Theme& theme) const {
        std::vector<Edge> edges = filled.edges;
        std::ranges::stable_sort(edges, {}, [](const Edge& edge) { return std::pair(edge.dead > 0, edge.load); });
        const double crowding = std::clamp(std::log10(quotient(std::ssize(edges) + 1, 30)), 0.0, 1.0);
        painter.setBrush(Qt::NoBrush);
        for (const Edge& edge : edges) {
            QPen pen = overlay_->penFor(edge.load, theme);
            pen.setWidthF(pen.widthF() * (1.6 - crowding));
            painter.setPen(pen);
            stroke(painter, pathOf(filled.panel, edge));
            if (edge.dead > 0 && edge.load >= 0) {
                painter.setPen(overlay_->penFor(-1, theme));
                stroke(painter, pathOf(filled.panel, edge));
            }
        }
    }

    Hit hitEdge(QPointF point) const {
        QPainterPathStroker stroker;
        for (const double reach : {2, 8}) {
            stroker.setWidth(reach);
            for (const FilledPanel& filled : panels_) {
                for (const Edge& edge : filled.edges) {
                    if (const QPainterPath path = pathOf(filled.panel, edge);
                        path.controlPointRect().adjusted(-reach, -reach, reach, reach).contains(point) &&
                        stroker.createStroke(path).contains(point)) {
                        return hitOf(filled.panel, edge);
                    }
                }
            }
        }
        return {};
    }

    Hit hitOf(const Panel& panel, const Edge& edge) const {
        SelectedLinks picked;
        for (const LinkId id : plan().wiring.linksOf[fabric_]) {
            const Link& link = plan().wiring.links[id];
            if (std::minmax<Count>({panel.glyphOf[link.a], panel.glyphOf[link.b]}) == std::pair(edge.from, edge.to) &&
                (link.linkClass == LinkClass::Wraparound) == edge.wraps) {
                picked.links.push_back(id);
            }
        }
        const Message state =
            edge.load < 0
                ? Message::tr("Out of service")
                : Message::tr("The busiest is asked for %1; %2 out of service").with(shareText(edge.load), edge.dead);
        const QString title = labelText(Message::tr("%1 {1:link|links}").with(picked.links.size()));
        return {std::move(picked), tooltip(title, {labelText(state)})};
    }

    void paintGlyph(QPainter& painter, const Glyph& glyph, const Members& members, bool binned,
                    const Theme& theme) const {
        if (members.count == 0) {
            return;
        }
        const QColor fill = members.failed > 0 ? theme.error
                            : members.lit      ? theme.of(glyph.role)
                                               : theme.faded(theme.of(glyph.role), 0.3);
        const double radius = glyph.round ? glyph.box.height() / 2 : 4;
        painter.setPen(QPen(theme.surface, 1));
        if (members.count > 1 && !glyph.round && glyph.role != Role::Host) {
            painter.setBrush(theme.faded(fill, 0.45));
            painter.drawRoundedRect(glyph.box.translated(2.5, -2.5), radius, radius);
        }
        painter.setBrush(fill);
        painter.drawRoundedRect(glyph.box, radius, radius);

        const QString label =
            members.failed > 0       ? members.count == 1 ? QStringLiteral("✕") : u'−' + numberText(members.failed)
                  : !glyph.label.isEmpty() ? glyph.label
            : glyph.role == Role::Host
                ? (glyph.box.width() > 90 ? labelText(counted(members.count, Role::Host)) : numberText(members.count))
            : members.count > 1 || (binned && glyph.role == Role::DirectSwitch)
                ? u'×' + numberText(members.count)
                : QString::number(plan().wiring.devices[members.first].index + 1);
        const QSizeF needed = QFontMetricsF(drawingFont(12, QFont::Medium)).size(0, label);
        const double size =
            12 * std::min({1.0, (glyph.box.width() - 4) / needed.width(), (glyph.box.height() - 2) / needed.height()});
        // Marks too small for three digits get none, so that a grid is not labelled in part.
        const bool tiny = glyph.role == Role::DirectSwitch && glyph.label.isEmpty() && glyph.box.width() < 21;
        if (size >= smallestText && !tiny && (!glyph.round || !glyph.label.isEmpty())) {
            painter.setFont(drawingFont(std::floor(size + 0.3), QFont::Medium));
            painter.setPen(Theme::inkOn(fill));
            painter.drawText(glyph.box, Qt::AlignCenter | Qt::TextDontClip, label);
        }
    }

    static void paintNote(QPainter& painter, const Note& note, const Theme& theme) {
        const bool heading = note.style == Note::Style::Heading;
        const bool frame = note.style == Note::Style::Frame;
        if (frame) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.subtle);
            painter.drawRoundedRect(note.box, 7, 7);
        }
        painter.setFont(heading ? drawingFont(14, QFont::DemiBold) : drawingFont(frame ? 11 : 12));
        painter.setPen(heading ? theme.text : theme.muted);
        const Qt::Alignment alignment = frame ? Qt::AlignHCenter | Qt::AlignBottom : note.alignment;
        painter.drawText(note.box.adjusted(0, 0, 0, frame ? -4 : 0), static_cast<int>(alignment) | Qt::TextDontClip,
                         note.text);
    }

    OverlayPtr overlay_;
    FabricId fabric_;
    std::optional<Count> subnet_;
    ByRole<Count> roles_;
    IdRange<DeviceId> switches_;
    ByMedium<Count> cables_;
    QSizeF room_;
    std::vector<Note> notes_;
    std::vector<FilledPanel> panels_;
};

} // namespace

QRectF captioned(Diagram& diagram, const QRectF& area, const Message& heading, const Message& detail) {
    diagram.notes.push_back(
        {{area.left(), area.bottom() - 38, area.width(), 20}, labelText(heading), Note::Style::Heading});
    diagram.notes.push_back({{area.left(), area.bottom() - 18, area.width(), 16}, labelText(detail)});
    return area.adjusted(8, 0, -8, -46);
}

std::unique_ptr<Drawing> topologyDrawing(PlanPtr plan, FabricId fabric, std::optional<Count> subnet,
                                         OverlayPtr overlay) {
    return std::make_unique<TopologyDrawing>(std::move(plan), fabric, subnet, std::move(overlay));
}

Message subnetName(const Plan& plan, FabricId fabric, std::optional<Count> subnet) {
    const std::string& name = plan.design().fabrics[fabric].name;
    return subnet && plan.sizing.fabrics[fabric].subnets() > 1
               ? Message::plain("%1, %2").with(name, networkName(plan, fabric, *subnet))
               : Message::of(name);
}

Message networkName(const Plan& plan, FabricId id, Count subnet) {
    const FabricPlan& fabric = plan.sizing.fabrics[id];
    const Count rails = fabric.subnets() / fabric.planes;
    std::vector<Message> parts;
    if (fabric.planes > 1) {
        parts.push_back(Message::tr("plane %1").with((subnet / rails) + 1));
    }
    if (rails > 1) {
        parts.push_back(Message::tr("rail %1").with((subnet % rails) + 1));
    }
    return Message::of(parts);
}

} // namespace fp::ui
