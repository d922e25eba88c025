#pragma once

#include "ui/drawing/drawing.h"

namespace fp::ui {

/// Creates the floor plan, which shows the racks from above and to scale, with cable bundles in the aisles. The
/// drawing's unit is the meter.
std::unique_ptr<Drawing> floorDrawing(PlanPtr plan);

} // namespace fp::ui
