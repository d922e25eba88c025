#pragma once

#include "core/plan/plan.h"

#include <map>

namespace fp {

/// Says which devices and links of a growing design are installed in its initial phase.
struct InstalledWiring {
    /// This is the wiring at the final size, except that interim links replace the links whose ports they use. It has
    /// the same device ids as the final plan, but its own link ids.
    Wiring wiring;
    IdVector<DeviceId, bool> devices; ///< Patch panels are not marked here, because they follow from the links.
    IdVector<LinkId, bool> links;
    IdVector<LinkId, LinkId> finalLinks;  ///< Each link's id in the final plan. It is invalid for an interim link.
    std::map<LinkId, Growth::Move> moves; ///< There is one entry per interim link.
};

/// Finds the devices and links of `whole`, a plan at its final size, that the nodes of `initial` need.
InstalledWiring installedWiringOf(const Plan& whole, const Design& initial);

} // namespace fp
