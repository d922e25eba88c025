#include "core/topology/tree.h"

#include "core/support/limits.h"

#include <algorithm>

namespace fp {

Count Tree::switches() const {
    Count total = 0;
    for (const TreeTier& tier : tiers) {
        total += tier.switches();
    }
    return total;
}

Count Tree::links() const {
    Count total = 0;
    for (const TreeTier& tier : tiers) {
        total += tier.linksUp();
    }
    return total;
}

Count Tree::downlinks(Count level) const {
    if (level == 0) {
        return leafDown;
    }
    const TreeTier& below = tiers[level - 1];
    return ceilDiv(std::min(tiers[level].children, below.blocks) * below.width * below.uplinks, tiers[level].width);
}

bool Tree::evenAt(Count level) const {
    const TreeTier& below = tiers[level - 1];
    const Count width = tiers[level].width;
    return width % below.width == 0 && below.uplinks % (width / below.width) == 0;
}

bool Tree::even() const {
    for (Count level = 1; level < height(); ++level) {
        if (!evenAt(level)) {
            return false;
        }
    }
    return true;
}

TierRange allowedTiers(const SizingRequest& request) {
    const TopologySpec& spec = request.spec;
    const bool needsSpines = spec.leafUp || spec.spines || spec.minSpines || request.demand.keptApart() ||
                             spec.leafDown.value_or(limits::hostPorts) < request.demand.ports();
    const Count fewest = spec.leavesPerPod || spec.spinesPerPod || spec.cores ? 3 : needsSpines ? 2 : 1;
    return {std::max(fewest, spec.tiers.value_or(1)), spec.tiers.value_or(limits::tiers)};
}

} // namespace fp
