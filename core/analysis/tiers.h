#pragma once

#include "core/analysis/network.h"
#include "core/analysis/uplinks.h"

namespace fp {

/// The switches of a tier, or the groups of a dragonfly, that have the same downlinks and uplinks.
struct SwitchClass {
    PortsAtSpeed down;
    PortsAtSpeed up;
    std::vector<DeviceId> members; ///< A dragonfly group is represented by its first switch.
    Count freePorts = 0;           ///< Every member has at least this many free ports that could become uplinks.

    double ratio() const { return share(down.total(), up.total()); }
};

struct TierBandwidth {
    enum class Kind : std::uint8_t { Leaves, OtherSwitches, Groups, Bisection };

    std::string id; ///< This is the tier's name in JSON.
    Kind kind = Kind::OtherSwitches;
    Message label;
    bool facesHosts = false;
    std::vector<SwitchClass> classes; ///< The most oversubscribed class comes first.

    double ratio() const { return classes.front().ratio(); }
    Bandwidth down() const;
    Bandwidth up() const;
};

enum class ClosClass : std::uint8_t { StrictlyNonBlocking, Rearrangeable, Blocking };
template <>
std::span<const Choice> choices<ClosClass>();

/// The oversubscription of one subnet, computed from its working links.
struct Oversubscription {
    std::vector<TierBandwidth> tiers; ///< The lowest tier comes first. The top tier has no uplinks and is omitted.
    double endToEnd = 1;
    Message limitingTier; ///< This names the most oversubscribed tier. It is empty if the fabric is not oversubscribed.
    std::optional<ClosClass> clos; ///< Only a fat-tree has a Clos class.
    bool oversubscribedAboveLeaves = false;
};

Oversubscription oversubscriptionOf(const Network& network);

/// The bandwidth of a node's scale-up interconnect, compared with that of its ports on the fabric.
struct NodeBandwidth {
    PortsAtSpeed inside;
    PortsAtSpeed outside;

    double ratio() const { return share(inside.total(), outside.total()); }
};

/// Describes the nodes of the main node group. Returns nothing unless this is the main fabric and the catalog gives
/// those nodes a scale-up interconnect.
std::optional<NodeBandwidth> nodeBandwidthOf(const Plan& plan, FabricId fabric);

} // namespace fp
