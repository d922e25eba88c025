#include "core/topology/lattice.h"
#include "ui/drawing/diagram.h"

#include <numeric>

namespace fp::ui {
namespace {

using Kind = Grid::Kind;

// These limit the glyphs along one axis. Longer axes are drawn with several switches per glyph.
constexpr Count maxGlyphsIn2d = 16;
constexpr Count maxGlyphsIn3d = 4;
constexpr Count maxGlyphsAllToAll = 9;
constexpr Count maxGlyphsInRing = 32;

/// Up to this many dimensions of a hypercube fit into one panel.
constexpr Count maxCubeDimensions = 4;

/// Returns the space that a hypercube needs, including its margins, in multiples of its edge length.
QSizeF hypercubeFootprint(Count dimensions) {
    if (dimensions > 3) {
        return {3.75, 2.1};
    }
    return {1.9, dimensions == 3 ? 1.65 : 1.3};
}

/// Lays out a hypercube. Four dimensions are drawn as two cubes side by side. Each glyph represents
/// `switchesPerCorner` consecutive switches, and a single switch is labeled with its binary address.
Panel hypercubePanel(const Plan& plan, const QRectF& area, IdRange<DeviceId> switches, Count dimensions,
                     Count switchesPerCorner) {
    constexpr std::array<QPointF, maxCubeDimensions> directions = {QPointF(1, 0), QPointF(0, 1), QPointF(0.46, -0.44),
                                                                   QPointF(1.9, 0.24)};
    constexpr QSizeF glyphSize(40, 22);
    const QSizeF footprint = hypercubeFootprint(dimensions);
    const double edgeLength = std::min(area.height() / footprint.height(), area.width() / footprint.width());
    const Count corners = Count{1} << dimensions;

    Panel panel(plan);
    for (Count corner = 0; corner < corners; ++corner) {
        QPointF offset;
        QString address;
        for (Count dimension = 0; dimension < dimensions; ++dimension) {
            const Count bit = (corner >> dimension) % 2;
            offset += directions[dimension] * (bit == 0 ? -0.5 : 0.5);
            address.prepend(QString::number(bit));
        }
        Glyph glyph{.box = boxAround(area.center() + offset * edgeLength, glyphSize), .role = Role::DirectSwitch};
        if (switchesPerCorner == 1) {
            glyph.label = address;
            glyph.shape = GlyphShape::Round;
        }
        panel.glyphs.push_back(std::move(glyph));
    }
    for (Count index = 0; index < corners * switchesPerCorner; ++index) {
        panel.assign(switches[index], index / switchesPerCorner);
    }
    return panel;
}

Panel allToAllRingPanel(const Plan& plan, const QRectF& area, IdRange<DeviceId> switches, const LatticeView& view) {
    constexpr double maxGlyphSize = 44;
    const Count points = view.extents[0];
    const Bins bins(points, maxGlyphsInRing);
    Panel panel = ringPanel(plan, area, bins, points, maxGlyphSize, GlyphShape::Box);
    for (Count index = 0; index < points * view.switchesPerPoint; ++index) {
        panel.assign(switches[index], bins.of(index / view.switchesPerPoint));
    }
    // The ring's labels count points. The default labels count switches.
    for (Glyph& glyph : panel.glyphs) {
        glyph.label.clear();
    }
    return panel;
}

/// Divides the x, y and z axes of a lattice among as many glyphs as fit into `area`.
std::array<Bins, 3> binsPerAxis(const std::array<Count, 3>& extents, const QRectF& area, bool allToAll) {
    Count maxGlyphs = maxGlyphsIn2d;
    if (extents[2] > 1) {
        maxGlyphs = maxGlyphsIn3d;
    } else if (allToAll) {
        maxGlyphs = maxGlyphsAllToAll;
    }
    const bool isWide = area.width() > 1.8 * area.height() || extents[1] == 1;
    const Count maxColumns = isWide && !allToAll ? 2 * maxGlyphs : maxGlyphs;
    return {Bins(extents[0], maxColumns), Bins(extents[1], maxGlyphs), Bins(extents[2], maxGlyphs)};
}

/// Adds a glyph for each combination of bins, with x varying fastest, and sets how the links between them curve.
void placeLatticeGlyphs(Panel& panel, const QRectF& area, const std::array<Bins, 3>& bins, bool allToAll) {
    constexpr double maxRowPitch = 150;
    constexpr double maxAspectRatio = 1.5;
    const bool is3d = bins[2].count > 1;

    // These distances are in cells. A cell is the distance between neighboring glyphs of one layer.
    const auto span = [&](int axis) { return static_cast<double>(bins[axis].count - 1); };
    const QPointF layerOffset = QPointF(0.86, -0.7) / static_cast<double>(bins[2].count);
    const QSizeF cells(span(0) + (layerOffset.x() * span(2)), span(1) - (layerOffset.y() * span(2)));
    QSizeF margin(1, is3d ? 0.5 : 1);
    if (allToAll) {
        // The curved links of the outer rows and columns need more room.
        margin += QSizeF(0.6, 0.7);
    }

    const double rowPitch = std::min(area.height() / (cells.height() + margin.height()), maxRowPitch);
    const double columnPitch = std::min(area.width() / (cells.width() + margin.width()), rowPitch * maxAspectRatio);
    const double minPitch = std::min(columnPitch, rowPitch);
    const double glyphHeight = std::clamp(minPitch * (is3d ? 0.17 : 0.48), 8.0, 40.0);
    const QSizeF glyphSize(is3d ? glyphHeight : glyphHeight * 1.2, glyphHeight);
    const QPointF origin =
        area.center() - QPointF(cells.width() * columnPitch, (span(1) + (layerOffset.y() * span(2))) * rowPitch) / 2;

    panel.wraparoundOffset = minPitch * (is3d ? 0.13 : 0.46);
    if (allToAll) {
        panel.curvature = std::min(0.16, 0.6 / static_cast<double>(std::max(bins[0].count, bins[1].count)));
    }
    for (Count z = 0; z < bins[2].count; ++z) {
        for (Count y = 0; y < bins[1].count; ++y) {
            for (Count x = 0; x < bins[0].count; ++x) {
                const QPointF cell =
                    QPointF(static_cast<double>(x), static_cast<double>(y)) + layerOffset * static_cast<double>(z);
                const QPointF center = origin + QPointF(cell.x() * columnPitch, cell.y() * rowPitch);
                panel.glyphs.push_back({.box = boxAround(center, glyphSize),
                                        .role = Role::DirectSwitch,
                                        .shape = is3d ? GlyphShape::Round : GlyphShape::Box});
            }
        }
    }
}

Message switchCountText(const DiagramRequest& request) {
    return Message::tr("%1, up to %2 {2:endpoint|endpoints} each")
        .with(counted(request.switches.size(), Role::DirectSwitch), request.facts().hostsPerSwitch);
}

Message linkCountText(const DiagramRequest& request) {
    const Counts& counts = request.facts().counts;
    const Message neighbors = counted(counts.links[LinkClass::Neighbor], LinkClass::Neighbor);
    const Count wraparounds = counts.links[LinkClass::Wraparound];
    if (wraparounds == 0) {
        return neighbors;
    }
    return Message::plain("%1, %2").with(neighbors, counted(wraparounds, LinkClass::Wraparound));
}

Message wiringRuleText(Kind kind) {
    if (kind == Kind::Torus) {
        return Message::tr("Every row and every column forms a ring");
    }
    if (kind == Kind::HyperX) {
        return Message::tr("Every row and every column is connected all-to-all");
    }
    return Message::tr("Each switch connects to its nearest neighbors");
}

QRectF leftHalfOf(QSizeF room) {
    return {0, 0, room.width() / 2, room.height()};
}

QRectF rightHalfOf(QSizeF room) {
    return leftHalfOf(room).translated(room.width() / 2, 0);
}

/// Shows the highest dimensions at the left, and the first four dimensions at the right.
Diagram layOutLargeHypercube(const DiagramRequest& request, Count dimensions) {
    const Count outerDimensions = std::min(maxCubeDimensions, dimensions - maxCubeDimensions);
    const Count switchesPerCorner = request.switches.size() >> outerDimensions;
    Diagram diagram;
    const QRectF left = addCaption(diagram, leftHalfOf(request.room), switchCountText(request),
                                   Message::tr("Each box is a %1-dimensional hypercube; %2")
                                       .with(dimensions - outerDimensions, linkCountText(request)));
    const QRectF right = addCaption(diagram, rightHalfOf(request.room), Message::tr("First four dimensions"),
                                    Message::tr("Switches whose addresses differ in one bit are connected"));
    diagram.panels = {hypercubePanel(request.plan, left, request.switches, outerDimensions, switchesPerCorner),
                      hypercubePanel(request.plan, right, request.switches, maxCubeDimensions, 1)};
    return diagram;
}

/// Shows the highest dimensions at the left, and the first two dimensions at the right. The left shows all of a
/// three-dimensional torus or mesh.
Diagram layOutLargeLattice(const DiagramRequest& request, const Grid& shape) {
    const Extents& extents = shape.extents;
    const Count dimensions = std::ssize(extents);
    const bool allToAll = shape.kind == Kind::HyperX;
    const bool showsAllDimensions = dimensions == 3 && !allToAll;
    const Count maxOuterDimensions = allToAll ? 2 : 3;
    const Count innerDimensions = showsAllDimensions ? 0 : std::max<Count>(2, dimensions - maxOuterDimensions);
    const Extents inner(extents.begin(), extents.begin() + innerDimensions);
    const LatticeView overview{.extents = Extents(extents.begin() + innerDimensions, extents.end()),
                               .switchesPerPoint = product(inner),
                               .allToAll = allToAll};
    const LatticeView firstLayer{.extents = {extents[0], extents[1]}, .allToAll = allToAll};

    Message heading = switchCountText(request);
    if (showsAllDimensions && std::ranges::max(extents) > maxGlyphsIn3d) {
        heading = Message::tr("%1 (grouped)").with(heading);
    }
    const Message detail =
        showsAllDimensions
            ? linkCountText(request)
            : Message::tr("%1 blocks of %2 switches").with(valueText(overview.extents), valueText(inner));
    const Count layers = request.switches.size() / (extents[0] * extents[1]);

    Diagram diagram;
    const QRectF left = addCaption(diagram, leftHalfOf(request.room), heading, detail);
    const QRectF right = addCaption(diagram, rightHalfOf(request.room),
                                    Message::tr("Layer 1 of %1: %2 × %3 switches").with(layers, extents[0], extents[1]),
                                    wiringRuleText(shape.kind));
    diagram.panels = {latticePanel(request.plan, left, request.switches, overview),
                      latticePanel(request.plan, right, request.switches, firstLayer)};
    return diagram;
}

} // namespace

Panel latticePanel(const Plan& plan, const QRectF& area, IdRange<DeviceId> switches, const LatticeView& view) {
    if (view.allToAll && view.extents.size() == 1) {
        return allToAllRingPanel(plan, area, switches, view);
    }
    std::array<Count, 3> extents = {1, 1, 1};
    std::ranges::copy(view.extents, extents.begin());
    const std::array<Bins, 3> bins = binsPerAxis(extents, area, view.allToAll);

    Panel panel(plan);
    placeLatticeGlyphs(panel, area, bins, view.allToAll);
    for (Count index = 0; index < product(view.extents) * view.switchesPerPoint; ++index) {
        const Count point = index / view.switchesPerPoint;
        const Count x = bins[0].of(point % extents[0]);
        const Count y = bins[1].of(point / extents[0] % extents[1]);
        const Count z = bins[2].of(point / extents[0] / extents[1]);
        panel.assign(switches[index], (((z * bins[1].count) + y) * bins[0].count) + x);
    }
    return panel;
}

/// A grid with few dimensions fits into one panel. Any other gets an overview at the left and a detail at the right.
Diagram layOut(const DiagramRequest& request, const Grid& shape) {
    const Count dimensions = std::ssize(shape.extents);
    const bool isHypercube = shape.kind == Kind::Hypercube && request.switches.size() > 1;
    if (isHypercube && dimensions > maxCubeDimensions) {
        return layOutLargeHypercube(request, dimensions);
    }
    if (!isHypercube && dimensions > 2) {
        return layOutLargeLattice(request, shape);
    }
    Diagram diagram;
    const QRectF area =
        addCaption(diagram, {QPointF(), request.room}, switchCountText(request), linkCountText(request));
    if (isHypercube) {
        diagram.panels.push_back(hypercubePanel(request.plan, area, request.switches, dimensions, 1));
    } else {
        const LatticeView view{.extents = shape.extents, .allToAll = shape.kind == Kind::HyperX};
        diagram.panels.push_back(latticePanel(request.plan, area, request.switches, view));
    }
    return diagram;
}

} // namespace fp::ui
