#pragma once

#include "ui/drawing/drawing.h"
#include "ui/drawing/floor_geometry.h"

/// These functions paint the parts of the floor plan that help the reader to find their way around it.
namespace fp::ui {

/// Paints the floor of each data hall, and its name if there are several.
void paintHalls(QPainter& painter, const Viewport& view, const FloorGeometry& geometry, const Theme& theme);

/// Labels as many of the visible rows as there is room for. The labels stay in view when the user pans.
void paintRowLabels(QPainter& painter, const Viewport& view, const FloorGeometry& geometry, const Theme& theme);

/// Paints a scale bar below the floor, or at the bottom of the view if the floor extends beyond it.
void paintScaleBar(QPainter& painter, const Viewport& view, const FloorGeometry& geometry, const Display& display);

} // namespace fp::ui
