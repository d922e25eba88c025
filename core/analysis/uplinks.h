#pragma once

#include "core/support/numbers.h"

/// The arithmetic of one leaf, which needs no design.
namespace fp {

struct Ports {
    Count count = 0;
    Bandwidth each;

    Bandwidth total() const { return each * count; }
    bool operator==(const Ports&) const = default;
};

/// Reads "32x400": a count, and Gb/s.
Result<Ports> parsePorts(std::string_view text);
/// Reads "0.8" or "80%".
Result<double> parseShare(std::string_view text, DecimalMark mark);

struct UplinkGoal {
    Ratio target;
    double utilization = 0.8;
};

Result<UplinkGoal> parseGoal(std::string_view target, std::string_view utilization, DecimalMark mark);

struct UplinkQuestion {
    Ports down; ///< This and the next are of one plane.
    Ports up;
    Count planes = 1;
    Count failed = 0; ///< Uplinks, over all planes.
    UplinkGoal goal;
};

/// Over all planes, without the failed uplinks.
struct UplinkAnswer {
    double portRatio = 0;
    double ratio = 0;
    Bandwidth down;
    Bandwidth up;
    double perEndpointGbps = 0; ///< An endpoint has a link on each plane.
    double usableGbps = 0;
    Count extraUplinks = 0;
};

Result<UplinkAnswer> answerTo(const UplinkQuestion& question);

} // namespace fp
