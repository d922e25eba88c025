#include "core/support/limits.h"
#include "core/topology/tree.h"

#include <algorithm>
#include <tuple>

namespace fp {
namespace {

/// What the next tier must take: `children` blocks of `columns` switches each.
struct FanOutNeed {
    Count children = 0;
    Count columns = 1;
    Count minUplinks = 1;
    Count maxUplinks = 0;
    Count parentPorts = 0;
    Pin parents;
    Count minParents = 1;
};

struct FanOut {
    Count uplinks = 0;
    Count parents = 0;
};

std::optional<FanOut> pinnedFanOut(const FanOutNeed& need, Count parents) {
    const auto fits = [&](Count uplinks) {
        return uplinks <= need.maxUplinks &&
               ceilDiv(need.children * need.columns * uplinks, parents) <= need.parentPorts;
    };
    if (parents % need.columns == 0) {
        if (const Count even = roundUp(need.minUplinks, parents / need.columns); fits(even)) {
            return FanOut{even, parents};
        }
    }
    // Each parent must still reach each child, or the tree could fall apart.
    const Count uneven = std::max(need.minUplinks, ceilDiv(parents, need.columns));
    return fits(uneven) ? std::optional(FanOut{uneven, parents}) : std::nullopt;
}

/// The fewest parents, and then the fewest uplinks, that give equal bundles.
std::optional<FanOut> fanOut(const FanOutNeed& need) {
    if (need.parents) {
        return *need.parents < need.minParents ? std::nullopt : pinnedFanOut(need, *need.parents);
    }
    const Count widestBundle = need.parentPorts / need.children;
    if (widestBundle == 0 || need.minUplinks > need.maxUplinks) {
        return std::nullopt;
    }
    for (Count reach = std::max(need.minParents, ceilDiv(need.minUplinks, widestBundle)); reach <= need.maxUplinks;
         ++reach) {
        if (const Count uplinks = roundUp(need.minUplinks, reach); uplinks <= need.maxUplinks) {
            return FanOut{uplinks, reach * need.columns};
        }
    }
    return std::nullopt;
}

/// Even bundles, or a milder ratio, are worth up to this many times the switches. Past that a pin is taken at its word.
constexpr double worthPaying = 1.25;

double weightOf(const Tree& tree) {
    return static_cast<double>(tree.switches()) * (tree.even() ? 1 : worthPaying);
}

/// Looks for the best tree of one height at fixed ratios.
class TreeSearch {
public:
    TreeSearch(const SizingRequest& request, Count height, Ratio leafRatio, Ratio upperRatio)
        : request_(request), spec_(request.spec), height_(height), leafRatio_(leafRatio), upperRatio_(upperRatio),
          spineDown_(upperRatio.downlinksOf(request.spineRadix)) {}

    std::optional<Tree> run(Count maxLeaves = std::numeric_limits<Count>::max()) {
        if (spec_.leafDown) {
            tryLeaves(*spec_.leafDown);
            return best_;
        }
        const HostDemand& demand = request_.demand;
        const Count most = spec_.leafUp
                               ? std::min(request_.hostsBeside(*spec_.leafUp), leafRatio_.downlinksFor(*spec_.leafUp))
                               : request_.hostsAt(leafRatio_);
        for (Count down = std::min(most, demand.largestBlock()); down >= 1 && demand.leaves(down) <= maxLeaves;
             --down) {
            // For a given number of leaves, only the most even spread of hosts is worth trying.
            if (down == 1 || demand.leaves(down - 1) > demand.leaves(down)) {
                tryLeaves(down);
            }
        }
        return best_;
    }

private:
    void tryLeaves(Count down) {
        const Count leaves = request_.demand.leaves(down);
        FanOutNeed need{.children = leaves,
                        .minUplinks = std::max(leafRatio_.uplinksFor(down), spec_.leafUp.value_or(1)),
                        .maxUplinks = std::min(request_.uplinksBeside(down), spec_.leafUp.value_or(request_.radix)),
                        .parentPorts = request_.spineRadix,
                        .parents = spec_.spines,
                        .minParents = spec_.minSpines.value_or(1)};
        if (need.minUplinks > need.maxUplinks || cannotWin(leaves, need.minUplinks)) {
            return;
        }
        if (height_ == 2) {
            if (const auto top = fanOut(need)) {
                consider(
                    {down, {{.blocks = leaves, .uplinks = top->uplinks}, {.width = top->parents, .children = leaves}}});
            }
            return;
        }
        need.parentPorts = spineDown_;
        if (spec_.leavesPerPod) {
            tryPods(down, leaves, *spec_.leavesPerPod, need);
            return;
        }
        // A pod holds whole rail groups where it can.
        const Count unit = request_.demand.evenRails() <= spineDown_ ? request_.demand.evenRails() : 1;
        const Count units = leaves / unit;
        const Count largest = std::min(spineDown_ / unit, ceilDiv(units, 2));
        // Far smaller pods might save a switch, but would send most traffic through the cores.
        const bool pinned = spec_.spines || spec_.spinesPerPod;
        for (Count size = largest; size > (pinned ? 0 : largest / 4); --size) {
            size = ceilDiv(units, ceilDiv(units, size));
            tryPods(down, leaves, size * unit, need);
        }
    }

    bool cannotWin(Count leaves, Count uplinks) const {
        if (!best_) {
            return false;
        }
        const Count links = leaves * uplinks;
        const Count spines = links / (height_ == 2 ? request_.spineRadix : std::max<Count>(1, spineDown_));
        const Count cores = height_ == 3 ? upperRatio_.uplinksFor(links) / request_.spineRadix : 0;
        return static_cast<double>(leaves + spines + cores) > weightOf(*best_);
    }

    void tryPods(Count down, Count leaves, Count leavesPerPod, FanOutNeed need) {
        const Count pods = ceilDiv(leaves, leavesPerPod);
        need.children = leavesPerPod;
        need.parents = spec_.spinesPerPod;
        need.minParents = ceilDiv(need.minParents, pods);
        if (spec_.spines) {
            if (need.parents.value_or(*spec_.spines / pods) * pods != *spec_.spines) {
                return;
            }
            need.parents = *spec_.spines / pods;
        }
        const auto pod = fanOut(need);
        if (!pod) {
            return;
        }
        Tree tree{down, {{.blocks = leaves, .uplinks = pod->uplinks}, {pods, pod->parents, leavesPerPod}}};
        while (tree.height() < height_) {
            if (!addTier(tree, tree.height() + 1 == height_)) {
                return;
            }
        }
        consider(std::move(tree));
    }

    bool addTier(Tree& tree, bool top) const {
        TreeTier& below = tree.tiers.back();
        const Count down = ceilDiv(
            below.children * tree.tiers[tree.height() - 2].width * tree.tiers[tree.height() - 2].uplinks, below.width);
        const Count children = top ? below.blocks : std::min(spineDown_, ceilDiv(below.blocks, 2));
        const auto next = fanOut({.children = children,
                                  .columns = below.width,
                                  .minUplinks = upperRatio_.uplinksFor(down),
                                  .maxUplinks = request_.spineRadix - down,
                                  .parentPorts = top ? request_.spineRadix : spineDown_,
                                  .parents = top ? spec_.cores : std::nullopt});
        // Past the link limit the counts could overflow, and the design is refused anyway.
        if (!next || next->parents > limits::links * 16) {
            return false;
        }
        below.uplinks = next->uplinks;
        tree.tiers.push_back({ceilDiv(below.blocks, children), next->parents, children});
        return true;
    }

    /// On a tie the earlier one stays, which has the fuller leaves and the larger pods.
    void consider(Tree tree) {
        const auto rank = [](const Tree& of) { return std::pair(weightOf(of), of.links()); };
        if (!best_ || rank(tree) < rank(*best_)) {
            best_ = std::move(tree);
        }
    }

    const SizingRequest& request_;
    const TopologySpec& spec_;
    Count height_;
    Ratio leafRatio_;
    Ratio upperRatio_;
    Count spineDown_;
    std::optional<Tree> best_;
};

/// The tree at the mildest ratio for which `search` finds one, by bisection: a worse ratio never needs more ports.
template <class Search>
std::optional<Tree> atMildestRatio(Ratio asked, const Search& search) {
    constexpr Count precision = 100'000;
    Count fails = asked.downlinksFor(precision);
    Count works = limits::radix * precision;
    std::optional<Tree> tree = search(Ratio(works, precision));
    while (tree && works - fails > 1) {
        const Count middle = (fails + works) / 2;
        if (auto milder = search(Ratio(middle, precision))) {
            tree = std::move(milder);
            works = middle;
        } else {
            fails = middle;
        }
    }
    return tree;
}

std::optional<Tree> withRatioGivingWay(const SizingRequest& request, Count height) {
    const Ratio leaf = request.spec.oversubscription;
    const Ratio upper = request.spec.upperOversubscription;
    const Count usualLeaves = request.demand.leaves(std::max<Count>(1, request.hostsAt(leaf)));
    const Count maxLeaves = request.spec.leafUp ? std::numeric_limits<Count>::max()
                                                : std::llround(static_cast<double>(usualLeaves) * worthPaying);
    const auto search = [&](Ratio atLeaf, Ratio above) {
        return TreeSearch(request, height, atLeaf, above).run(maxLeaves);
    };
    const auto relaxLeaf = [&] { return atMildestRatio(leaf, [&](Ratio ratio) { return search(ratio, upper); }); };
    const auto relaxUpper = [&](Ratio atLeaf) {
        return atMildestRatio(upper, [&](Ratio ratio) { return search(atLeaf, ratio); });
    };
    if (height == 2) {
        return relaxLeaf();
    }
    // The ratio just below the pinned tier gives way first.
    const bool leafFirst = request.spec.spines || request.spec.spinesPerPod;
    std::optional<Tree> tree = leafFirst ? relaxLeaf() : relaxUpper(leaf);
    if (!tree) {
        tree = leafFirst ? relaxUpper(leaf) : relaxLeaf();
    }
    return tree ? tree : relaxUpper(Ratio(limits::radix, 1));
}

/// A pinned number of spines or cores is a statement about that tier, and no reason to add a fourth.
Count highestWorthTrying(SizingRequest request, Count lowest, Count most) {
    if (!request.spec.spines && !request.spec.cores) {
        return most;
    }
    request.spec.spines = request.spec.cores = std::nullopt;
    const auto unpinned = compactTree(request);
    return std::min(most, std::max({Count{3}, lowest, unpinned ? unpinned->height() : 0}));
}

/// The leaf's own pins settle its ratio before anything above it is sized. From here on that is a ratio of links.
Ratio leafRatioUnderPins(const SizingRequest& request) {
    const TopologySpec& spec = request.spec;
    const Count down = spec.leafDown.value_or(1);
    const Count up = spec.leafUp.value_or(request.uplinksBeside(down));
    const Ratio asked = request.hostLinks.inLinks(spec.oversubscription);
    const bool overridden = (spec.leafDown || spec.leafUp) && up >= 1 && asked.uplinksFor(down) > up;
    return overridden ? Ratio(down, up) : asked;
}

} // namespace

std::optional<Tree> compactTree(const SizingRequest& asked) {
    SizingRequest request = asked;
    TopologySpec& spec = request.spec;
    spec.oversubscription = leafRatioUnderPins(asked);
    const TierRange range = allowedTiers(request);
    const Count hosts = request.demand.ports();
    if (range.fewest == 1 && hosts <= request.hostsBeside(0)) {
        return Tree{hosts, {TreeTier()}};
    }

    const Count lowest = std::max<Count>(2, range.fewest);
    const Count highest = highestWorthTrying(asked, lowest, range.most);
    for (Count height = lowest; height <= highest; ++height) {
        if (auto tree = TreeSearch(request, height, spec.oversubscription, spec.upperOversubscription).run()) {
            return tree;
        }
    }
    const bool pinned = spec.tiers || spec.spines || spec.cores || spec.leavesPerPod || spec.spinesPerPod;
    for (Count height = lowest; pinned && height <= highest; ++height) {
        if (auto tree = withRatioGivingWay(request, height)) {
            return tree;
        }
    }
    return std::nullopt;
}

} // namespace fp
