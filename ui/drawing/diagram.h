#pragma once

#include "core/plan/plan.h"

#include <QRectF>
#include <QString>

/// A diagram is the layout of a topology drawing: where its glyphs and its text go. It has no lines, because those come
/// from the wiring.
namespace fp::ui {

/// Diagrams with tiers keep this many pixels at the left for the labels of the tiers.
inline constexpr double tierLabelWidth = 172;

/// Groups consecutive items into at most `maxBins` bins of equal size, so that a large fabric needs few glyphs.
/// The last bin may be partly filled.
struct Bins {
    Bins(Count items, Count maxBins) : size(ceilDiv(items, std::max<Count>(1, maxBins))), count(ceilDiv(items, size)) {}
    /// Returns the index of the bin that contains `item`.
    Count of(Count item) const { return item / size; }

    Count size;
    Count count;
};

enum class GlyphShape : std::uint8_t { Box, Round };

/// A symbol that represents one device, or several devices with the same role.
struct Glyph {
    QRectF box;
    Role role = Role::Leaf;
    QString label; ///< If this is empty, the glyph shows its device's number, or how many devices it represents.
    GlyphShape shape = GlyphShape::Box;
};

/// One self-contained part of a diagram. It has glyphs, and records which glyph represents each device.
struct Panel {
    static constexpr std::int16_t noGlyph = -1;

    explicit Panel(const Plan& plan) : glyphOf(plan.wiring.devices.size(), noGlyph) {}
    void assign(DeviceId device, Count glyph) { glyphOf[device] = static_cast<std::int16_t>(glyph); }

    std::vector<Glyph> glyphs;
    IdVector<DeviceId, std::int16_t> glyphOf;
    /// A wraparound link runs about this many pixels to the side of its row. It is 0 unless the panel is a lattice.
    double wraparoundOffset = 0;
    /// Other links curve by this fraction of their length, so that they clear the glyphs between their ends.
    double curvature = 0;
};

/// A piece of text in a diagram. A frame is a shaded box behind the glyphs, with its text at the bottom.
struct Annotation {
    enum class Style : std::uint8_t { Heading, Detail, Frame };
    QRectF box;
    QString text;
    Style style = Style::Detail;
    Qt::Alignment alignment = Qt::AlignCenter;
};

struct Diagram {
    std::vector<Panel> panels;
    std::vector<Annotation> annotations;
};

/// Says which switches to lay out, and how many pixels are available.
struct DiagramRequest {
    const Plan& plan;
    FabricId fabric;
    IdRange<DeviceId> switches;
    QSizeF room;

    const ShapeFacts& facts() const { return plan.sizing.fabrics[fabric].facts(); }
};

/// These functions lay out one subnet. There is one for each alternative of `Geometry`.
Diagram layOut(const DiagramRequest& request, const Tiered& shape);
Diagram layOut(const DiagramRequest& request, const Grouped& shape);
Diagram layOut(const DiagramRequest& request, const Grid& shape);

/// Lays out all the subnets of a fabric side by side, whatever their topology is.
Diagram layOutPlanes(const DiagramRequest& request);

/// Selects up to three dimensions of a lattice for drawing.
struct LatticeView {
    Extents extents;
    Count switchesPerPoint = 1; ///< Each point of the lattice represents this many consecutive switches.
    bool allToAll = false;      ///< The points of each row and each column are fully connected, as in a HyperX.
};

/// Places glyphs in rows and columns, with a third dimension in perspective. A single all-to-all dimension is a ring.
Panel latticePanel(const Plan& plan, const QRectF& area, IdRange<DeviceId> switches, const LatticeView& view);

/// Places a glyph per bin on a circle. Each is labeled with the number of its item, or with how many items it
/// represents. The caller assigns the devices.
Panel ringPanel(const Plan& plan, const QRectF& area, const Bins& bins, Count items, double maxGlyphSize,
                GlyphShape shape);

inline QRectF boxAround(QPointF center, QSizeF size) {
    return {center - QPointF(size.width(), size.height()) / 2, size};
}

/// Returns how far an item is from the middle of a row of `count` items, in multiples of their pitch.
inline double offsetFromMiddle(Count index, Count count) {
    return static_cast<double>(index) - (static_cast<double>(count - 1) / 2);
}

/// Adds a heading and a line of detail at the bottom of `area`. Returns the area that remains above them.
QRectF addCaption(Diagram& diagram, const QRectF& area, const Message& heading, const Message& detail);

/// Adds a left-aligned line of text to the column of tier labels.
void addTierText(Diagram& diagram, double top, const Message& text, Annotation::Style style);

/// Adds a heading above a line of detail to the column of tier labels, centered on `y`.
void addTierLabel(Diagram& diagram, double y, const Message& heading, const Message& detail);

} // namespace fp::ui
