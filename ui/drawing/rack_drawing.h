#pragma once

#include "ui/drawing/drawing.h"

namespace fp::ui {

/// Creates the front elevations of the racks in one row, which is counted from 1. With `wrapped`, a long row is broken
/// into several lines, so that it fits a page.
std::unique_ptr<Drawing> rackDrawing(PlanPtr plan, Count row, bool wrapped);

/// Returns the first row that has the most network racks, which is the most informative row to show.
Count mainNetworkRow(const Plan& plan);

} // namespace fp::ui
