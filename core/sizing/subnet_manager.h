#pragma once

#include "core/sizing/sized_design.h"

namespace fp {

/// Settles a sized fabric's subnet manager, adds its model, and adds the findings about it. Ethernet gets none.
void planManagement(SizedDesign& sized, FabricId fabric);

/// Whether a manager of this kind goes to a node where it finds no port, and not into a larger fabric.
inline bool mayRunOnNode(ManagerKind kind, const ManagerChoice& choice) {
    return kind == ManagerKind::OpenSm && choice.onNode != false && choice.reservePorts != true;
}

/// How many ports a sized fabric should be enlarged by, for its subnet managers. It is 0 unless they lack ports.
Count portsToReserve(const SizedDesign& sized, FabricId fabric);

/// What to say in place of a manager and a routing engine on Ethernet.
Message ethernetManagement();

} // namespace fp
