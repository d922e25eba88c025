#pragma once

#include "core/design/design.h"
#include "core/layout/layout.h"
#include "core/topology/ports.h"

namespace fp {

/// The legs of a breakout cable are short. They end in one rack, or with side passage in two that stand side by side.
bool breakoutReachesBoth(const Layout& layout, const Floor& floor, RackId one, RackId other);

/// What a fabric's leaves need once the legs that cannot be used are counted.
struct LegUse {
    Count maxHosts = 0; ///< On any one leaf.
    Count maxLegs = 0;  ///< That the hosts of any one leaf take, with those left unused between them.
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

/// Gives the hosts of each leaf their ports and legs anew, so that every breakout cable ends where it can reach.
/// The wiring is not valid unless both hosts and managers fit.
LegUse assignBreakoutLegs(const BreakoutRequest& request, Wiring& wiring);

} // namespace fp
