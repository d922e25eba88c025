#include "core/topology/tree.h"

#include <algorithm>

namespace fp {
namespace {

Count leavesFor(const HostDemand& demand, Count down) {
    return demand.keptApart() ? demand.leaves(down) : ceilDiv(demand.ports(), down);
}

bool buildable(const SizingRequest& request, const Tree& tree) {
    const TopologySpec& spec = request.spec;
    const Count spines = tree.tiers[1].switches();
    if (spines < spec.minSpines.value_or(1) || spines != spec.spines.value_or(spines)) {
        return false;
    }
    for (Count level = 0; level < tree.height(); ++level) {
        const bool reached =
            level == 0 || tree.tiers[level].width <= tree.tiers[level - 1].width * tree.tiers[level - 1].uplinks;
        const Count uplinks = tree.tiers[level].uplinks;
        if (!reached ||
            tree.downlinks(level) > (level == 0 ? request.hostsBeside(uplinks) : request.spineRadix - uplinks)) {
            return false;
        }
    }
    return true;
}

std::optional<Tree> twoTiers(const SizingRequest& request) {
    const TopologySpec& spec = request.spec;
    const Count radix = request.radix;
    const Count parts = spec.oversubscription.down() + spec.oversubscription.up();
    const Count rounded =
        std::clamp<Count>(((2 * radix * spec.oversubscription.down()) + parts) / (2 * parts), 1, radix - 1);
    const Count usualUp = request.hostLinks.ownPorts > 0 ? 1 : radix - rounded;
    const Count down = spec.leafDown.value_or(request.hostsBeside(spec.leafUp.value_or(usualUp)));
    const Count up = spec.leafUp.value_or(request.uplinksBeside(down));
    if (down < 1 || up < 1) {
        return std::nullopt;
    }
    const Count leaves = leavesFor(request.demand, down);
    return Tree{down, {{.blocks = leaves, .uplinks = up}, {.width = spec.spines.value_or(up), .children = leaves}}};
}

/// The k-ary tree of Al-Fares, Loukissas and Vahdat (2008).
std::optional<Tree> threeTiers(const SizingRequest& request) {
    const TopologySpec& spec = request.spec;
    const Count half = std::min(request.radix, request.spineRadix) / 2;
    const Count pods = 2 * half;
    const Count down = spec.leafDown.value_or(request.hostLinks.hostsOn(half));
    const Count leavesPerPod = spec.leavesPerPod.value_or(half);
    const Count spinesPerPod = spec.spinesPerPod.value_or(spec.spines ? ceilDiv(*spec.spines, pods) : half);
    if (down < 1 || leavesFor(request.demand, down) > pods * leavesPerPod) {
        return std::nullopt;
    }
    return Tree{down,
                {{.blocks = pods * leavesPerPod, .uplinks = spec.leafUp.value_or(half)},
                 {pods, spinesPerPod, leavesPerPod, half},
                 {.width = spec.cores.value_or(spinesPerPod * half), .children = pods}}};
}

} // namespace

std::optional<Tree> textbookTree(const SizingRequest& request) {
    const TierRange range = allowedTiers(request);
    if (range.fewest == 1 && request.demand.ports() <= request.hostsBeside(0)) {
        return Tree{request.demand.ports(), {TreeTier()}};
    }
    for (Count height = std::max<Count>(2, range.fewest); height <= std::min<Count>(3, range.most); ++height) {
        if (auto tree = height == 2 ? twoTiers(request) : threeTiers(request); tree && buildable(request, *tree)) {
            return tree;
        }
    }
    return std::nullopt;
}

} // namespace fp
