#pragma once

#include "core/analysis/network.h"
#include "core/analysis/uplinks.h"

namespace fp {

/// The switches of a tier, or the groups of a dragonfly, that have the same links down and up.
struct SwitchClass {
    Ports down;
    Ports up;
    std::vector<DeviceId> members; ///< The first switch stands for a group.
    Count freePorts = 0;           ///< That could be uplinks, on the fullest of them.

    double ratio() const { return share(down.total(), up.total()); }
};

struct TierBandwidth {
    std::string id; ///< As in JSON.
    Message label;
    bool facesHosts = false;
    std::vector<SwitchClass> classes; ///< The worst first.

    double ratio() const { return classes.front().ratio(); }
    Bandwidth down() const;
    Bandwidth up() const;
};

enum class ClosClass : std::uint8_t { StrictlyNonBlocking, Rearrangeable, Blocking };
template <>
std::span<const Choice> choices<ClosClass>();

/// Of one subnet, read off its working links.
struct Oversubscription {
    std::vector<TierBandwidth> tiers; ///< From the hosts up. The top one has no ratio, and is left out.
    double endToEnd = 1;
    Message setBy; ///< Empty where nothing is thinner than the hosts' own links.
    std::optional<ClosClass> clos;
    bool oversubscribedAboveLeaves = false;
};

Oversubscription oversubscriptionOf(const Network& network);

/// What the main nodes' accelerators exchange among themselves, against those nodes' ports on the fabric.
struct NodeBandwidth {
    Ports inside;
    Ports outside;

    double ratio() const { return share(inside.total(), outside.total()); }
};
std::optional<NodeBandwidth> nodeBandwidthOf(const Plan& plan, FabricId fabric);

} // namespace fp
