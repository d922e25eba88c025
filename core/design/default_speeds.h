#pragma once

#include "core/design/design.h"

namespace fp {

/// Chooses a speed for each fabric in `unstated`, whose speed the design file leaves out. The speed is one that the
/// fabric's catalog system supports: on its compute NICs for the main fabric, and on its storage NICs for the others.
/// With a vendor switch, it is the system's first speed that the switch supports too. With a generic switch, it is NDR
/// if the system has such ports, and otherwise the system's first speed. A fabric of generic nodes is left as it is.
void chooseDefaultSpeeds(Design& design, std::span<const FabricId> unstated);

} // namespace fp
