#pragma once

#include "core/plan/arrangement.h"

namespace fp {

/// The second stage of planning. It creates every node, switch and subnet manager, and links their ports.
Wiring wireDesign(const SizedDesign& sized, const Arrangement& arrangement);

} // namespace fp
