#pragma once

#include "core/plan/plan.h"

#include <QRectF>
#include <QString>

namespace fp::ui {

/// Cuts `items` into at most `most` stretches of equal size, so that a large fabric is drawn with few marks.
struct Bins {
    Bins(Count items, Count most) : size(ceilDiv(items, std::max<Count>(1, most))), count(ceilDiv(items, size)) {}
    Count of(Count item) const { return item / size; }

    Count size;
    Count count;
};

/// One mark, for one device or for many alike.
struct Glyph {
    QRectF box;
    Role role = Role::Leaf;
    QString label; ///< Empty for the usual: its number, or how many devices it stands for.
    bool round = false;
};

/// Glyphs, and which glyph each device falls in. The lines between them come from the wiring.
struct Panel {
    static constexpr std::int16_t nowhere = -1;

    explicit Panel(const Plan& plan) : glyphOf(plan.wiring.devices.size(), nowhere) {}
    void put(DeviceId device, Count glyph) { glyphOf[device] = static_cast<std::int16_t>(glyph); }

    std::vector<Glyph> glyphs;
    IdVector<DeviceId, std::int16_t> glyphOf;
    double loopBulge = 0; ///< How far a wraparound link swings aside.
    double arch = 0;      ///< How far any other does, as a share of its length, so that it clears the marks between.
};

struct Note {
    enum class Style : std::uint8_t { Heading, Detail, Frame };
    QRectF box;
    QString text;
    Style style = Style::Detail;
    Qt::Alignment alignment = Qt::AlignCenter;
};

struct Diagram {
    std::vector<Panel> panels;
    std::vector<Note> notes;
};

/// One subnet, to be laid out in `room`.
struct DiagramRequest {
    const Plan& plan;
    FabricId fabric;
    IdRange<DeviceId> switches;
    QSizeF room;

    const Counts& counts() const { return plan.sizing.fabrics[fabric].facts().counts; }
};

/// One layout for each shape of `Geometry`.
Diagram layOut(const DiagramRequest& request, const Tiered& shape);
Diagram layOut(const DiagramRequest& request, const Grouped& shape);
Diagram layOut(const DiagramRequest& request, const Grid& shape);

/// Up to three dimensions of a grid, each of whose points is `block` switches in sequence.
struct LatticeView {
    Extents extents;
    Count block = 1;
    bool cliques = false;
};
Panel latticePanel(const Plan& plan, const QRectF& area, IdRange<DeviceId> switches, const LatticeView& view);

/// A ring of glyphs, each labelled with the number of its item or with how many items it stands for.
Panel ringPanel(const Plan& plan, const QRectF& area, const Bins& bins, Count items, double largest, bool round);

/// All the subnets of a fabric, whatever their shape.
Diagram layOutPlanes(const DiagramRequest& request);

inline QRectF boxAround(QPointF center, QSizeF size) {
    return {center - QPointF(size.width(), size.height()) / 2, size};
}

/// Puts a heading and a line of detail at the foot of `area`, and gives what is left above them.
QRectF captioned(Diagram& diagram, const QRectF& area, const Message& heading, const Message& detail);

} // namespace fp::ui
