#pragma once

#include "core/plan/plan.h"

#include <map>

namespace fp {

/// In the initial phase of a dragonfly+, some global ports would stay empty until later groups are added. Interim links
/// connect those ports among the installed groups in the meantime. Each takes one port from each of two final links.
struct InterimLinks {
    struct Replacement {
        Link link;
        Growth::Move move;
    };

    std::map<LinkId, Replacement> replacements; ///< The key is the final link that provides the `a` port.
    IdVector<LinkId, bool> dropped;             ///< This marks each final link that provides a `b` port.
};

/// Plans the interim links for the installed devices. Among the spines of one index, it first connects the groups that
/// have the fewest links, so that every pair of groups is connected as long as there are enough ports.
InterimLinks interimLinksOf(const Plan& whole, const IdVector<DeviceId, bool>& installed);

} // namespace fp
