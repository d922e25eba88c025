#pragma once

#include "ui/drawing/wired_panel.h"

namespace fp::ui {

void paintAnnotation(QPainter& painter, const Annotation& annotation, const Theme& theme);

/// Paints the edges of a panel, and then its glyphs. The edges are colored by medium, or by load if `overlay` is not
/// null.
void paintPanel(QPainter& painter, const WiredPanel& wired, const Plan& plan, const LoadOverlay* overlay,
                const Theme& theme);

} // namespace fp::ui
