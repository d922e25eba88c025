#pragma once

#include "core/discovery/name_map.h"
#include "core/discovery/planned_subnet.h"

namespace fp {

enum class FaultKind : std::uint8_t { Miswired, Missing, Extra, Slow };
template <>
std::span<const Choice> choices<FaultKind>();

struct WiringFault {
    FaultKind kind = FaultKind::Missing;
    LinkId link;         ///< It is invalid for an extra link, and for a link inside a director.
    Message instruction; ///< It tells the installer how to correct the fault.
};

/// The differences between a discovered subnet and the planned one.
struct Verification {
    SubnetRef subnet;
    Count plannedLinks = 0;
    Count correct = 0;
    Count unchecked = 0; ///< This counts the planned links that may end at an unmatched node.
    std::vector<WiringFault> faults;
    std::vector<IbNode> unmatched;   ///< These discovered nodes match no planned device.
    std::vector<std::string> absent; ///< These planned devices match no discovered node.

    bool clean() const { return faults.empty() && unmatched.empty() && absent.empty(); }
};

/// Compares `dump` with the planned subnet that matches the most of its switches. If `onlyFabric` is valid, only that
/// fabric's subnets are candidates. It fails if there is no InfiniBand subnet to compare with.
Result<Verification> verify(const Plan& plan, FabricId onlyFabric, const Subnet& dump, const NameMap& map = {});

} // namespace fp
