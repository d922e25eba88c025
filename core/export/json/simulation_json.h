#pragma once

#include "core/simulation/load_curve.h"

namespace fp {

/// Returns a simulation as JSON. A whole curve is listed under `points`, whereas the keys of a single point are at the
/// top level. `scaleModel` says that a smaller fabric was simulated in place of the planned one.
std::string simulationJson(const Testbed& bed, const LoadCurve& curve, bool scaleModel);

} // namespace fp
