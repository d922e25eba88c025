#pragma once

#include "core/design/design.h"
#include "core/layout/layout.h"
#include "core/topology/ports.h"

namespace fp {

/// What a fabric's leaves need once unusable breakout legs are counted. The legs of a breakout cable are short, so a
/// leg stays unused if the next host is in a rack that it cannot reach.
struct BreakoutLegUse {
    Count maxHosts = 0; ///< The maximum number of hosts on one leaf.
    Count maxLegs = 0;  ///< The maximum number of legs that the hosts of one leaf take, including unused legs.
    bool hostsFit = true;
    bool managersFit = true;
};

struct BreakoutRequest {
    const Layout& layout;
    const Floor& floor;
    FabricId fabric;
    const HostLinks& hostLinks;
    Count radix = 0;
};

/// Reassigns the ports and legs of each leaf's hosts, so that all legs of a breakout cable end within reach of one
/// another. The wiring is valid only if the result says that both the hosts and the subnet managers fit.
BreakoutLegUse assignBreakoutLegs(const BreakoutRequest& request, Wiring& wiring);

} // namespace fp
