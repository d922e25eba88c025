#pragma once

#include "core/plan/plan.h"

namespace fp {

/// Settles a sized fabric's subnet manager, adds its model, and adds the findings about it. Ethernet gets none.
void planManagement(SizedDesign& sized, FabricId fabric);

/// Whether a manager of this kind goes to a node where it finds no port, and not into a larger fabric.
inline bool mayRunOnNode(ManagerKind kind, const ManagerChoice& choice) {
    return kind == ManagerKind::OpenSm && choice.onNode != false && choice.reservePorts != true;
}

/// How many ports a sized fabric should be enlarged by, for its subnet managers. It is 0 unless they lack ports.
Count portsToReserve(const SizedDesign& sized, FabricId fabric);

/// The code of the finding that says what was done for want of free ports.
inline constexpr std::string_view managerPortsCode = "manager-ports";

/// The code of the warning for managers with no port to take, where the design forbids every remedy.
inline constexpr std::string_view managerUncabled = "manager-uncabled";

/// What to say in place of a manager and a routing engine on Ethernet.
Message ethernetManagement();

} // namespace fp
