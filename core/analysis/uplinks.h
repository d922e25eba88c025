#pragma once

#include "core/support/numbers.h"

/// The oversubscription calculator works on a single leaf, and needs no design.
namespace fp {

/// A number of ports of the same speed.
struct PortsAtSpeed {
    Count count = 0;
    Bandwidth each;

    Bandwidth total() const { return each * count; }
    bool operator==(const PortsAtSpeed&) const = default;
};

/// Parses a port count and a speed in Gb/s, such as "32x400".
Result<PortsAtSpeed> parsePorts(std::string_view text);
/// Parses a share above 0 and up to 1, such as "0.8" or "80%".
Result<double> parseShare(std::string_view text, DecimalMark mark);

struct UplinkGoal {
    Ratio target;
    double utilization = 0.8;
};

Result<UplinkGoal> parseUplinkGoal(std::string_view target, std::string_view utilization, DecimalMark mark);

struct UplinkInputs {
    PortsAtSpeed down; ///< These are the downlinks in one plane.
    PortsAtSpeed up;   ///< These are the uplinks in one plane.
    Count planes = 1;
    Count failed = 0; ///< This counts the failed uplinks in all planes.
    UplinkGoal goal;
};

/// The calculator's results. They cover all planes and exclude the failed uplinks.
struct UplinkResult {
    double portRatio = 0;
    double ratio = 0;
    Bandwidth down;
    Bandwidth up;
    double perEndpointGbps = 0; ///< An endpoint is counted once, although it has a link in each plane.
    double usableGbps = 0;
    Count extraUplinks = 0; ///< The leaf needs this many more uplinks to reach the target ratio.
};

/// Returns an error if an input is out of range, or if no uplink works.
Result<UplinkResult> calculateUplinks(const UplinkInputs& question);

} // namespace fp
