#include "core/analysis/complete_grid.h"

#include <algorithm>

namespace fp {
namespace {

/// A table of the number of endpoints at each distance from each switch.
class HostsByDistance {
public:
    HostsByDistance(Count switches, Count distances) : distances_(distances), hosts_(switches * distances) {}

    std::span<std::int32_t> of(Count row) { return std::span(hosts_).subspan(row * distances_, distances_); }

private:
    Count distances_;
    std::vector<std::int32_t> hosts_;
};

/// Extends the table along the line that starts at `first`. Each switch gains the first `known` entries of the line's
/// other switches, shifted by its distance from them.
void extendAlong(const GridAxis& axis, SwitchId first, Count known, HostsByDistance& table) {
    HostsByDistance before(axis.extent, known);
    for (Count position = 0; position < axis.extent; ++position) {
        std::ranges::copy(table.of(axis.moved(first, position).index()).first(known), before.of(position).begin());
    }
    for (Count from = 0; from < axis.extent; ++from) {
        const std::span<std::int32_t> own = table.of(axis.moved(first, from).index());
        for (Count to = 0; to < axis.extent; ++to) {
            if (to != from) {
                const std::span<std::int32_t> farther = own.subspan(axis.segmentBetween(from, to).hops);
                std::ranges::transform(before.of(to), farther, farther.begin(), std::plus());
            }
        }
    }
}

} // namespace

SwitchId GridAxis::moved(SwitchId id, Count step) const {
    const Count from = positionOf(id);
    const Count to = (from + step + extent) % extent;
    return SwitchId(id.index() + ((to - from) * stride));
}

GridAxis::Segment GridAxis::segmentBetween(Count from, Count to) const {
    if (from == to) {
        return {};
    }
    if (shape == Shape::Clique) {
        return {.step = to - from, .hops = 1};
    }
    const Count step = to > from ? 1 : -1;
    const Count direct = std::abs(to - from);
    if (shape == Shape::Ring && 2 * direct >= extent) {
        return {.step = -step, .hops = extent - direct, .eitherDirection = 2 * direct == extent};
    }
    return {.step = step, .hops = direct};
}

Count GridAxis::diameter() const {
    if (shape == Shape::Clique) {
        return 1;
    }
    return shape == Shape::Ring ? extent / 2 : extent - 1;
}

CompleteGrid::CompleteGrid(const Network& network, const Grid& grid) : network_(&network) {
    Count stride = 1;
    for (const Count extent : grid.extents) {
        GridAxis axis{.extent = extent, .stride = stride};
        if (grid.kind == Grid::Kind::HyperX || extent <= 2) {
            axis.shape = GridAxis::Shape::Clique;
        } else if (grid.kind == Grid::Kind::Torus) {
            axis.shape = GridAxis::Shape::Ring;
        }
        axes_.push_back(axis);
        stride *= extent;
    }
}

std::optional<CompleteGrid> CompleteGrid::of(const Network& network) {
    // A network that was read from a discovery dump has no plan.
    const auto* grid = network.plan != nullptr ? std::get_if<Grid>(&network.geometry()) : nullptr;
    if (grid == nullptr || grid->extents.empty() || !network.intact || network.arcs.empty()) {
        return std::nullopt;
    }
    CompleteGrid complete(network, *grid);
    if (complete.axes_.back().stride * complete.axes_.back().extent != network.hosts.size() ||
        !complete.hasEveryLink()) {
        return std::nullopt;
    }
    return complete;
}

bool CompleteGrid::hasEveryLink() const {
    const Network& graph = network();
    Count arcs = 0;
    for (const GridAxis& axis : axes_) {
        Count pairsPerLine = axis.shape == GridAxis::Shape::Ring ? axis.extent : axis.extent - 1;
        if (axis.shape == GridAxis::Shape::Clique) {
            pairsPerLine = axis.extent * (axis.extent - 1) / 2;
        }
        arcs += 2 * pairsPerLine * (graph.hosts.size() / axis.extent);
    }
    std::vector<Count> bundles(axes_.size());
    for (const ArcId id : graph.arcs.ids()) {
        Count& bundle = bundles[dimensionOf(graph, id)];
        if (bundle != 0 && bundle != graph.arcs[id].links) {
            return false;
        }
        bundle = graph.arcs[id].links;
    }
    return arcs == graph.arcs.size();
}

bool CompleteGrid::isSymmetric() const {
    return std::ranges::count(axes_, GridAxis::Shape::Path, &GridAxis::shape) == 0;
}

ArcId CompleteGrid::arcBetween(SwitchId from, SwitchId to) const {
    const IdRange<ArcId> ids = network().arcsOf(from);
    const std::span<const Arc> arcs(&network().arcs[ids[0]], ids.size());
    return ids[std::ranges::lower_bound(arcs, to, {}, &Arc::to) - arcs.begin()];
}

/// Hop counts add up over the dimensions, so the endpoints at each distance are accumulated one dimension at a time.
std::optional<std::vector<Count>> CompleteGrid::pairsByHops(const JobContext& context) const {
    constexpr Count maxCells = 16'000'000;
    const Network& graph = network();
    Count distances = 1;
    for (const GridAxis& axis : axes_) {
        distances += axis.diameter();
    }
    if (graph.hosts.size() * distances > maxCells) {
        return std::nullopt;
    }
    HostsByDistance table(graph.hosts.size(), distances);
    for (const SwitchId id : graph.switches()) {
        table.of(id.index())[0] = graph.hosts[id];
    }
    Count known = 1;
    for (const GridAxis& axis : axes_) {
        for (const SwitchId id : graph.switches()) {
            if (axis.positionOf(id) == 0 && !context.stop.stop_requested()) {
                extendAlong(axis, id, known, table);
            }
        }
        known += axis.diameter();
    }
    std::vector<Count> pairs(distances);
    for (const SwitchId id : graph.switches()) {
        for (Count hops = 0; hops < distances; ++hops) {
            pairs[hops] += Count{graph.hosts[id]} * table.of(id.index())[hops];
        }
    }
    while (pairs.size() > 1 && pairs.back() == 0) {
        pairs.pop_back();
    }
    return pairs;
}

} // namespace fp
