#pragma once

#include "core/support/ids.h"

#include <string>

namespace fp {

using IbNodeId = Id<struct IbNodeTag>;
enum class Guid : std::uint64_t { None = 0 };

/// Formats a GUID as the InfiniBand tools do, such as "0x0002c9030004e938".
std::string guidText(Guid guid);

/// A node in the InfiniBand sense of the word: a switch chip or a NIC.
struct IbNode {
    Guid guid = Guid::None;
    std::string description;
    bool isSwitch = false;
    Count ports = 0;

    /// A SHARP aggregation node is built into a switch. It appears as a NIC, but is not a host.
    bool isAggregationNode() const;
};

struct IbPort {
    IbNodeId node;
    std::uint16_t number = 0;

    auto operator<=>(const IbPort&) const = default;
};

/// The width and the signaling generation of a link, such as four lanes of HDR.
struct LinkRate {
    std::uint8_t lanes = 0;
    std::uint8_t generation = 0; ///< It counts from 1 for SDR, and is 0 if the generation is unknown.

    /// Parses text such as "4xHDR". A part that cannot be parsed is left unknown.
    static LinkRate parse(std::string_view text);
    static LinkRate ofLanes(Count lanes, double gbpsPerLane);
    /// Returns the rate of a catalog speed. For example, NDR200 is two lanes of NDR.
    static LinkRate ofSpeed(std::string_view speedId, Bandwidth bandwidth);

    bool hasKnownGeneration() const { return generation != 0; }
    /// Returns the nominal bandwidth, which is zero if the generation is unknown.
    Bandwidth bandwidth() const;
    std::string text() const;
};

/// If a link joins a NIC to a switch, the NIC is at end `a`.
struct IbLink {
    IbPort a;
    IbPort b;
    LinkRate rate;
};

/// An InfiniBand subnet as its management tools see it, whether it was planned or discovered.
struct Subnet {
    IdVector<IbNodeId, IbNode> nodes;
    std::vector<IbLink> links;

    Count switches() const;
    Count aggregationNodes() const;
};

} // namespace fp
