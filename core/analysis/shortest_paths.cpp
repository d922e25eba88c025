#include "core/analysis/shortest_paths.h"

#include <algorithm>

namespace fp {
namespace {

constexpr std::int32_t unseen = std::numeric_limits<std::int32_t>::max();

} // namespace

ShortestPaths::ShortestPaths(const Network& network, const BySwitch<double>* copies)
    : network_(network), copies_(copies), acrossGroups_(network.hasGlobalLinks()), order_(network.hosts.size()),
      distances_(network.hosts.size()), total_(network.hosts.size()), paths_(network.hosts.size()) {}

void ShortestPaths::searchTo(SwitchId destination) {
    std::ranges::fill(distances_, unseen);
    std::ranges::fill(total_, 0);
    distances_[destination] = 0;
    total_[destination] = 1;
    if (acrossGroups_) {
        searchAcrossGroups(destination);
    } else {
        searchByHops(destination);
    }
}

/// This is Dijkstra's algorithm. Hops have only two lengths, so one FIFO queue per length stays sorted and replaces the
/// heap.
void ShortestPaths::searchAcrossGroups(SwitchId destination) {
    overLocalLinks_.assign(1, {.distance = 0, .id = destination});
    overGlobalLinks_.clear();
    reached_ = 0;
    std::size_t local = 0;
    std::size_t global = 0;
    while (local < overLocalLinks_.size() || global < overGlobalLinks_.size()) {
        const bool localIsNearer =
            global == overGlobalLinks_.size() ||
            (local < overLocalLinks_.size() && overLocalLinks_[local].distance <= overGlobalLinks_[global].distance);
        Reached from;
        if (localIsNearer) {
            from = overLocalLinks_[local];
            ++local;
        } else {
            from = overGlobalLinks_[global];
            ++global;
        }
        if (from.distance > distances_[from.id]) {
            continue;
        }
        order_[reached_++] = from.id;
        const double paths = total_[from.id];
        paths_[from.id] = paths;
        for (const ArcId id : network_.arcsOf(from.id)) {
            const Arc& arc = network_.arcs[id];
            if (distances_[arc.to] <= from.distance) {
                continue;
            }
            const std::int32_t length = lengthOf(from.id, arc.to);
            const std::int32_t distance = from.distance + length;
            if (distance < distances_[arc.to]) {
                distances_[arc.to] = distance;
                total_[arc.to] = 0;
                std::vector<Reached>& queue = length == 1 ? overLocalLinks_ : overGlobalLinks_;
                queue.push_back({.distance = distance, .id = arc.to});
            }
            if (distance == distances_[arc.to]) {
                total_[arc.to] += paths * arc.links;
            }
        }
    }
}

/// This is a breadth-first search that counts the paths one level at a time.
void ShortestPaths::searchByHops(SwitchId destination) {
    order_[0] = destination;
    reached_ = 1;
    for (std::size_t first = 0; first < reached_;) {
        const std::size_t end = reached_;
        const std::int32_t farther = distances_[order_[first]] + 1;
        normalizeLevel(first, end);
        // Once all switches are reached, the last level has nothing left to expand.
        for (; first < end && end < order_.size(); ++first) {
            const double paths = paths_[order_[first]];
            for (const ArcId id : network_.arcsOf(order_[first])) {
                if (const Arc& arc = network_.arcs[id]; distances_[arc.to] >= farther) {
                    if (distances_[arc.to] == unseen) {
                        distances_[arc.to] = farther;
                        order_[reached_++] = arc.to;
                    }
                    total_[arc.to] += paths * arc.links;
                }
            }
        }
        first = end;
    }
}

void ShortestPaths::normalizeLevel(std::size_t first, std::size_t end) {
    // Path counts stay above zero, because `forEachNext` divides by their sum.
    constexpr double minPaths = 1e-280;
    const auto level = std::span(order_).subspan(first, end - first);
    double maximum = 0;
    for (const SwitchId id : level) {
        maximum = std::max(maximum, total_[id]);
    }
    for (const SwitchId id : level) {
        paths_[id] = std::max(total_[id] / maximum, minPaths) * (copies_ != nullptr ? (*copies_)[id] : 1);
    }
}

ByArc<Count> dimensionsOf(const Network& network) {
    ByArc<Count> dimensions;
    for (const ArcId id : network.arcs.ids()) {
        dimensions.add(dimensionOf(network, id));
    }
    return dimensions;
}

} // namespace fp
