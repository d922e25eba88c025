#include "core/topology/lattice.h"
#include "ui/drawing/diagram.h"

#include <numeric>

namespace fp::ui {
namespace {

using Kind = Grid::Kind;

constexpr Count maxInPlane = 16;
constexpr Count maxInClique = 8;
constexpr Count maxInRing = 32;
constexpr Count maxInDepth = 4;
constexpr Count cubeDimensions = 4;

/// Two cubes side by side, for four dimensions. Each mark stands for `block` switches in sequence.
Panel cube(const Plan& plan, const QRectF& area, IdRange<DeviceId> switches, Count dimensions, Count block) {
    const double side = std::min(area.height() / (dimensions > 3   ? 2.1
                                                  : dimensions > 2 ? 1.65
                                                                   : 1.3),
                                 area.width() / (dimensions > 3 ? 3.75 : 1.9));
    Panel panel(plan);
    for (Count point = 0; point < Count{1} << dimensions; ++point) {
        const auto sign = [&](Count dimension) {
            return dimension >= dimensions ? 0 : (point >> dimension) % 2 == 0 ? -0.5 : 0.5;
        };
        const QPointF place = QPointF(sign(0), sign(1)) + QPointF(0.46, -0.44) * sign(2) + QPointF(1.9, 0.24) * sign(3);
        QString bits;
        for (Count dimension = dimensions; dimension-- > 0;) {
            bits += QString::number((point >> dimension) % 2);
        }
        panel.glyphs.push_back({boxAround(area.center() + place * side, {40, 22}), Role::DirectSwitch,
                                block == 1 ? bits : QString(), block == 1});
    }
    for (Count index = 0; index < block << dimensions; ++index) {
        panel.put(switches[index], index / block);
    }
    return panel;
}

Message linksOf(const Counts& counts) {
    const Message neighbors = counted(counts.links[LinkClass::Neighbor], LinkClass::Neighbor);
    const Count wraps = counts.links[LinkClass::Wraparound];
    return wraps == 0 ? neighbors : Message::plain("%1, %2").with(neighbors, counted(wraps, LinkClass::Wraparound));
}

Message lineRule(Kind kind) {
    return kind == Kind::Torus    ? Message::tr("Every row and every column closes into a ring")
           : kind == Kind::HyperX ? Message::tr("Each router is joined to all others in its row and its column")
                                  : Message::tr("Each router is joined to those beside it");
}

} // namespace

Panel latticePanel(const Plan& plan, const QRectF& area, IdRange<DeviceId> switches, const LatticeView& view) {
    if (view.cliques && view.extents.size() == 1) {
        const Bins bins(view.extents[0], maxInRing);
        Panel panel = ringPanel(plan, area, bins, view.extents[0], 44, false);
        for (Count index = 0; index < view.extents[0] * view.block; ++index) {
            panel.put(switches[index], bins.of(index / view.block));
            panel.glyphs[bins.of(index / view.block)].label.clear();
        }
        return panel;
    }
    std::array<Count, 3> extents = {1, 1, 1};
    std::ranges::copy(view.extents, extents.begin());
    const bool deep = extents[2] > 1;
    const Count most = deep ? maxInDepth : view.cliques ? maxInClique + 1 : maxInPlane;
    const std::array bins = {
        Bins(extents[0], !view.cliques && (area.width() > 1.8 * area.height() || extents[1] == 1) ? 2 * most : most),
        Bins(extents[1], most), Bins(extents[2], most)};
    const auto span = [&](int axis) { return static_cast<double>(bins[axis].count - 1); };
    const QPointF recede = QPointF(0.86, -0.7) / static_cast<double>(bins[2].count);
    const QSizeF cells(span(0) + (recede.x() * span(2)), span(1) - (recede.y() * span(2)));
    const double rise = std::min(area.height() / (cells.height() + (deep ? 0.5 : 1) + (view.cliques ? 0.7 : 0)), 150.0);
    const QSizeF pitch(std::min(area.width() / (cells.width() + (view.cliques ? 1.6 : 1)), rise * 1.5), rise);
    const double shortest = std::min(pitch.width(), pitch.height());
    const double size = std::clamp(shortest * (deep ? 0.17 : 0.48), 8.0, 40.0);
    const QPointF origin =
        area.center() - QPointF(cells.width() * pitch.width(), (span(1) + (recede.y() * span(2))) * pitch.height()) / 2;

    Panel panel(plan);
    panel.loopBulge = shortest * (deep ? 0.13 : 0.46);
    panel.arch = view.cliques ? std::min(0.16, 0.6 / static_cast<double>(std::max(bins[0].count, bins[1].count))) : 0;
    for (Count z = 0; z < bins[2].count; ++z) {
        for (Count y = 0; y < bins[1].count; ++y) {
            for (Count x = 0; x < bins[0].count; ++x) {
                const QPointF cell =
                    QPointF(static_cast<double>(x), static_cast<double>(y)) + recede * static_cast<double>(z);
                panel.glyphs.push_back({boxAround(origin + QPointF(cell.x() * pitch.width(), cell.y() * pitch.height()),
                                                  {deep ? size : size * 1.2, size}),
                                        Role::DirectSwitch,
                                        {},
                                        deep});
            }
        }
    }
    for (Count index = 0; index < product(view.extents) * view.block; ++index) {
        const Count point = index / view.block;
        const Count line =
            (bins[2].of(point / extents[0] / extents[1]) * bins[1].count) + bins[1].of(point / extents[0] % extents[1]);
        panel.put(switches[index], (line * bins[0].count) + bins[0].of(point % extents[0]));
    }
    return panel;
}

/// Up to two dimensions are drawn whole. Beyond that the left shows the outer dimensions, and the right the inside of
/// one mark.
Diagram layOut(const DiagramRequest& request, const Grid& shape) {
    const Plan& plan = request.plan;
    const Extents& extents = shape.extents;
    const Count dimensions = std::ssize(extents);
    const bool cliques = shape.kind == Kind::HyperX;
    const bool hypercube = shape.kind == Kind::Hypercube && request.switches.size() > 1;
    const Message whole = Message::tr("%1, with up to %2 {2:host|hosts} each")
                              .with(counted(request.switches.size(), Role::DirectSwitch),
                                    plan.sizing.fabrics[request.fabric].facts().hostsPerSwitch);
    Diagram diagram;
    if (dimensions <= (hypercube ? cubeDimensions : 2)) {
        const QRectF area = captioned(diagram, {QPointF(), request.room}, whole, linksOf(request.counts()));
        diagram.panels.push_back(hypercube ? cube(plan, area, request.switches, dimensions, 1)
                                           : latticePanel(plan, area, request.switches, {extents, 1, cliques}));
        return diagram;
    }
    const QSizeF half(request.room.width() / 2, request.room.height());
    const QRectF rightHalf(QPointF(half.width(), 0), half);
    if (hypercube) {
        const Count outer = std::min(cubeDimensions, dimensions - cubeDimensions);
        const Count block = request.switches.size() >> outer;
        const QRectF left = captioned(diagram, {QPointF(), half}, whole,
                                      Message::tr("Each mark is a cube of %1 dimensions; %2")
                                          .with(dimensions - outer, linksOf(request.counts())));
        const QRectF right = captioned(diagram, rightHalf, Message::tr("The first four dimensions"),
                                       Message::tr("Routers whose numbers differ in one bit are joined"));
        diagram.panels = {cube(plan, left, request.switches, outer, block),
                          cube(plan, right, request.switches, cubeDimensions, 1)};
        return diagram;
    }
    const bool solid = dimensions == 3 && !cliques;
    const Count inner = solid ? 0 : cliques ? std::max<Count>(2, dimensions - 2) : std::max<Count>(2, dimensions - 3);
    const Extents within(extents.begin(), extents.begin() + inner);
    const LatticeView outer{{extents.begin() + inner, extents.end()}, product(within), cliques};
    const bool binned = solid && std::ranges::max(extents) > maxInDepth;
    const QRectF left =
        captioned(diagram, {QPointF(), half}, binned ? Message::tr("%1, drawn in blocks").with(whole) : whole,
                  solid ? linksOf(request.counts())
                        : Message::tr("%1 blocks of %2").with(valueText(outer.extents), valueText(within)));
    const QRectF right =
        captioned(diagram, rightHalf,
                  Message::tr("Layer 1 of %1: %2 × %3 routers")
                      .with(request.switches.size() / (extents[0] * extents[1]), extents[0], extents[1]),
                  lineRule(shape.kind));
    diagram.panels = {latticePanel(plan, left, request.switches, outer),
                      latticePanel(plan, right, request.switches, {{extents[0], extents[1]}, 1, cliques})};
    return diagram;
}

} // namespace fp::ui
