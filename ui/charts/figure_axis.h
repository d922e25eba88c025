#pragma once

#include "core/search/figures.h"
#include "ui/charts/plot.h"

namespace fp::ui {

PlotAxis axisOf(Figure figure);

} // namespace fp::ui
