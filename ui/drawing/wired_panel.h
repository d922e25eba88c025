#pragma once

#include "ui/drawing/diagram.h"
#include "ui/drawing/load_overlay.h"

#include <QPainterPath>

namespace fp::ui {

/// Summarizes the links between two glyphs, which are drawn as one line.
struct GlyphEdge {
    Count from = 0; ///< This is the lower of the two glyph indexes.
    Count to = 0;
    bool wraparound = false;
    ByMedium<Count> selectedLinks;             ///< All links count as selected if there is no selection.
    float maxLoad = LoadOverlay::outOfService; ///< This is known only if the drawing has an overlay.
    Count failedLinks = 0;

    bool selected() const { return selectedLinks.sum() > 0; }
};

/// Summarizes the devices that a glyph represents.
struct GlyphDevices {
    Count count = 0;
    DeviceId first;
    bool selected = false;
    Count failed = 0;
};

/// A panel of a diagram, together with what the wiring, the selection and the overlay say about its glyphs.
struct WiredPanel {
    Panel panel;
    std::vector<GlyphDevices> devices; ///< There is one entry per glyph.
    std::vector<GlyphEdge> edges;

    /// Computes `devices` and `edges` from the links of one fabric. `overlay` may be null.
    void update(const Plan& plan, FabricId fabric, const Highlight& highlight, const LoadOverlay* overlay);
    /// Returns the line along which an edge is drawn.
    QPainterPath pathOf(const GlyphEdge& edge) const;
};

} // namespace fp::ui
