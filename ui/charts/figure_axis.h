#pragma once

#include "core/search/figures.h"
#include "ui/charts/plot.h"

namespace fp::ui {

/// Returns the axis on which a figure of a design's rating is plotted, with its label and unit.
PlotAxis axisOf(Figure figure);

} // namespace fp::ui
