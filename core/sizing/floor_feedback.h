#pragma once

#include "core/support/ids.h"
#include "core/support/ratio.h"

#include <vector>

/// Two rules depend on where devices stand, which sizing cannot know: a breakout cable ends in one rack, and a port
/// takes a leaf in its own hall. Where a placed plan breaks one, it is sized again with what the floor showed.
namespace fp {

struct FabricFeedback {
    Ratio hostsPerLeg;
    bool keepsToHalls = false; ///< Its hosts are given to leaves hall by hall.
    /// How often the subnet managers could not use the free ports, because these were on another rack's cable, in
    /// another hall, or on a leaf that comes later.
    Count managerRetries = 0;

    bool operator==(const FabricFeedback&) const = default;
};

struct FloorFeedback {
    IdVector<FabricId, FabricFeedback> fabrics;
    std::vector<Count> hallEnds;     ///< The node after the last of each hall. Empty until a link crosses halls.
    std::vector<Count> consoleHalls; ///< The hall of each device that the out-of-band fabric manages.

    bool operator==(const FloorFeedback&) const = default;
};

} // namespace fp
