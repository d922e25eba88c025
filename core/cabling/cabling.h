#pragma once

#include "core/design/finding.h"
#include "core/layout/layout.h"
#include "core/routing/route_links.h"
#include "core/topology/ports.h"

namespace fp {

/// A cable, a fibre or a transceiver, and how many of it one fabric installs.
struct CablingPart {
    FabricId fabric;
    Category category = Category::Cable;
    Part part;
    Medium medium = Medium::Dac;
    std::optional<Length> length;
    Count quantity = 0;
};

/// A link's part in one purchase, which it shares with `among` - 1 other links.
struct Share {
    CablingPartId part;
    Count among = 1;

    auto operator<=>(const Share&) const = default;
};

/// The cable is a trunk where there are patch cords, and a jumper joins the two panels of a cross-connect.
/// Through a circuit switch, the cord at `a` is the fibre to it, and the cable the fibre from it.
enum class Piece : std::uint8_t { Cable, ATransceiver, BTransceiver, ACord, BCord, Jumper };

/// What the cable of a link is to other links.
enum class CableForm : std::uint8_t { Single, Twin, Breakout, BreakoutFiber, Trunk, Circuit };

/// How a link is carried.
struct LinkMedia {
    FabricId fabric;
    Medium medium = Medium::Dac;
    Length length; ///< As ordered, from port to port.
    CableForm form = CableForm::Single;
    Count linksPerFiber = 1;
    EnumArray<Piece::Jumper, Share> pieces;

    auto operator<=>(const LinkMedia&) const = default;
};

/// One way to carry a link, and how many links of each class are carried so.
struct CableKind : LinkMedia {
    ByClass<Count> links;
};

/// Marks the links that run through one twin cable, breakout cable or trunk.
using SharedCableId = Id<struct SharedCableTag>;

struct Cabling {
    IdVector<CablingPartId, CablingPart> parts;
    IdVector<CableKindId, CableKind> kinds;
    IdVector<LinkId, CableKindId> linkKinds;
    /// Not valid for a link that has a cable of its own. It is empty if no link shares a cable.
    IdVector<LinkId, SharedCableId> sharedCables;
    Count sharedCableCount = 0;
    /// Which of the trunks between its two racks a link takes, from 1. Empty without structured cabling.
    IdVector<LinkId, std::int32_t> trunks;
    IdVector<RackId, Power> switchOptics; ///< A server's rated draw already covers its own.
    Power optics;                         ///< At both ends.
    Weight weight;
    std::vector<Finding> findings;

    const CableKind& kindOf(LinkId link) const { return kinds[linkKinds[link]]; }
    /// Null where the link has no such piece.
    const CablingPart* pieceOf(LinkId link, Piece piece) const;
    /// Cables, fibres, patch cords and trunks.
    Count cables() const;
};

struct CablingRequest {
    const Design& design;
    const Catalog& catalog;
    const IdVector<FabricId, FabricPorts>& ports;
    const Wiring& wiring;
    const Layout& layout;
    const RoutedLengths& routedLengths;
    /// If given, parts are chosen for all links but bought only for these. The others get no kind.
    const IdVector<LinkId, bool>* installed = nullptr;
    /// If given, the trunk that each link has at the final size, or 0 for a link that will not be there.
    const IdVector<LinkId, std::int32_t>* finalTrunks = nullptr;
};

/// The fifth stage of planning. It picks the cables, fibers and transceivers that fit each link's length and cages.
Outcome<Cabling> chooseCables(const CablingRequest& request);

} // namespace fp
