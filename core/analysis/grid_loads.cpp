#include "core/analysis/grid_loads.h"

#include "core/analysis/shortest_paths.h"
#include "core/analysis/whole_grid.h"
#include "core/support/parallel.h"

#include <algorithm>

namespace fp {
namespace {

struct GridFlow {
    SwitchId from;
    SwitchId to;
    double rate = 0;
};

/// Traffic between switches. Beside the flows, each switch sends `sends[from] * takes[to]` to each other one.
struct GridDemand {
    std::vector<GridFlow> flows;
    BySwitch<double> sends;
    BySwitch<double> takes;
};

/// None unless the traffic spreads within one set, or each of its sets is one switch.
std::optional<GridDemand> demandOf(const Network& network, const Traffic& traffic) {
    GridDemand demand;
    for (const Flow& flow : traffic.flows) {
        demand.flows.push_back(
            {.from = network.endpoints[flow.from].at, .to = network.endpoints[flow.to].at, .rate = flow.rate});
    }
    const std::vector<Count> sizes = traffic.setSizes();
    if (traffic.setCount() == 1) {
        demand.sends = demand.takes = BySwitch<double>(network.hosts.size());
        for (const EndpointId id : traffic.sets.ids()) {
            if (traffic.sets[id] != Traffic::silent) {
                demand.sends[network.endpoints[id].at] += traffic.spreads[0];
                demand.takes[network.endpoints[id].at] += quotient(1, sizes[0]);
            }
        }
        return demand;
    }
    std::vector<SwitchId> switchOfSet(traffic.setCount());
    for (const EndpointId id : traffic.sets.ids()) {
        if (traffic.sets[id] != Traffic::silent) {
            SwitchId& home = switchOfSet[traffic.sets[id]];
            if (home.valid() && home != network.endpoints[id].at) {
                return std::nullopt;
            }
            home = network.endpoints[id].at;
        }
    }
    for (Count set = 0; set < traffic.setCount(); ++set) {
        demand.flows.push_back({.from = switchOfSet[set],
                                .to = switchOfSet[traffic.targetOf(set)],
                                .rate = traffic.spreads[set] * static_cast<double>(sizes[set])});
    }
    return demand;
}

GridAxis::Way wayOf(const GridAxis& axis, const GridFlow& flow) {
    return axis.wayBetween(axis.positionOf(flow.from), axis.positionOf(flow.to));
}

// Dimension order

void routeFlowInOrder(const WholeGrid& grid, const GridFlow& flow, ByArc<double>& rates) {
    SwitchId corner = flow.from;
    for (const GridAxis& axis : grid.axes()) {
        const GridAxis::Way way = wayOf(axis, flow);
        const auto walk = [&](Count step, double rate) {
            SwitchId at = corner;
            for (Count hop = 0; hop < way.hops; ++hop) {
                const SwitchId next = axis.moved(at, step);
                rates[grid.arcBetween(at, next)] += rate;
                at = next;
            }
        };
        if (way.eitherDirection) {
            walk(way.step, flow.rate / 2);
            walk(-way.step, flow.rate / 2);
        } else {
            walk(way.step, flow.rate);
        }
        corner = axis.moved(corner, way.step * way.hops);
    }
}

/// Each position of the line that starts at `first` sends `sends[from] * takes[to]` to each other one.
void routeLine(const WholeGrid& grid, const GridAxis& axis, SwitchId first, std::span<const double> sends,
               std::span<const double> takes, ByArc<double>& rates) {
    const auto arcOf = [&](Count from, Count to) {
        return grid.arcBetween(axis.moved(first, from), axis.moved(first, to));
    };
    if (axis.shape == GridAxis::Shape::Clique) {
        for (Count from = 0; from < axis.extent; ++from) {
            for (Count to = 0; to < axis.extent; ++to) {
                if (to != from) {
                    rates[arcOf(from, to)] += sends[from] * takes[to];
                }
            }
        }
        return;
    }
    const bool ring = axis.shape == GridAxis::Shape::Ring;
    for (const Count step : {1, -1}) {
        std::vector<double> leaving(axis.extent);
        for (Count to = 0; to < axis.extent; ++to) {
            const Count behind = step > 0 ? to : axis.extent - 1 - to;
            double passing = 0;
            for (Count hops = ring ? axis.diameter() : behind; hops > 0; --hops) {
                const Count from = (to - (step * hops) + axis.extent) % axis.extent;
                passing += ring && 2 * hops == axis.extent ? sends[from] / 2 : sends[from];
                leaving[from] += passing * takes[to];
            }
        }
        for (Count from = 0; from < axis.extent; ++from) {
            if (leaving[from] > 0) {
                rates[arcOf(from, from + step)] += leaving[from];
            }
        }
    }
}

/// Traffic crosses a dimension with its destination's coordinates in the lower ones, and its source's in the higher
/// ones. A line therefore carries what its switches stand for as sources, summed over the lower dimensions, to what
/// they stand for as destinations, summed over the higher ones.
void routeSpreadInOrder(const WholeGrid& grid, const GridDemand& demand, ByArc<double>& rates,
                        const JobContext& context) {
    const Network& network = grid.network();
    for (const GridAxis& axis : grid.axes()) {
        const Count block = axis.stride * axis.extent;
        std::vector<std::vector<double>> sends(network.hosts.size() / block, std::vector<double>(axis.extent));
        std::vector<std::vector<double>> takes(axis.stride, std::vector<double>(axis.extent));
        for (const SwitchId id : network.switches()) {
            sends[id.index() / block][axis.positionOf(id)] += demand.sends[id];
            takes[id.index() % axis.stride][axis.positionOf(id)] += demand.takes[id];
        }
        for (const SwitchId id : network.switches()) {
            if (axis.positionOf(id) == 0 && !context.stop.stop_requested()) {
                routeLine(grid, axis, id, sends[id.index() / block], takes[id.index() % axis.stride], rates);
            }
        }
    }
}

// All shortest paths

/// Routes a flow through the box of switches between its ends. Of all shortest paths from a switch, the share that
/// takes a dimension next is that dimension's share of the hops that are left.
class BoxRouter {
public:
    BoxRouter(const WholeGrid& grid, ByArc<double>& rates) : grid_(grid), rates_(rates) {}

    /// The steps that routing a flow takes.
    static double costOf(const WholeGrid& grid, const GridFlow& flow) {
        double cost = 1;
        for (const GridAxis& axis : grid.axes()) {
            const GridAxis::Way way = wayOf(axis, flow);
            cost *= static_cast<double>((way.hops + 1) * (way.eitherDirection ? 2 : 1));
        }
        return cost * static_cast<double>(grid.axes().size());
    }

    void route(const GridFlow& flow) {
        sides_.clear();
        Count cells = 1;
        Count boxes = 1;
        for (const GridAxis& axis : grid_.axes()) {
            if (const GridAxis::Way way = wayOf(axis, flow); way.hops > 0) {
                sides_.push_back({.axis = &axis, .way = way, .stride = cells, .left = way.hops});
                cells *= way.hops + 1;
                boxes *= way.eitherDirection ? 2 : 1;
            }
        }
        for (Count box = 0; box < boxes; ++box) {
            cells_.assign(cells, {});
            cells_[0] = {.at = flow.from, .rate = flow.rate / static_cast<double>(boxes)};
            crossBox();
            turnToNextBox();
        }
    }

private:
    struct Side {
        const GridAxis* axis = nullptr;
        GridAxis::Way way;
        Count stride = 0; ///< Between the cells of the box.
        Count left = 0;   ///< The hops from the present cell to the far face.
    };
    struct Cell {
        SwitchId at;
        double rate = 0;
    };

    void crossBox() {
        for (Count index = 0; index < std::ssize(cells_); ++index) {
            const Cell cell = cells_[index];
            Count left = 0;
            for (const Side& side : sides_) {
                left += side.left;
            }
            for (const Side& side : sides_) {
                if (side.left > 0) {
                    Cell& next = cells_[index + side.stride];
                    if (!next.at.valid()) {
                        next.at = side.axis->moved(cell.at, side.way.step);
                    }
                    const double rate = cell.rate * quotient(side.left, left);
                    next.rate += rate;
                    rates_[grid_.arcBetween(cell.at, next.at)] += rate;
                }
            }
            moveToNextCell();
        }
    }

    void moveToNextCell() {
        for (Side& side : sides_) {
            if (side.left > 0) {
                --side.left;
                return;
            }
            side.left = side.way.hops;
        }
    }

    /// Counts through the combinations of directions, as through the digits of a binary number.
    void turnToNextBox() {
        for (Side& side : sides_) {
            if (side.way.eitherDirection) {
                side.way.step = -side.way.step;
                if (side.way.step > 0) {
                    return;
                }
            }
        }
    }

    const WholeGrid& grid_;
    ByArc<double>& rates_;
    std::vector<Side> sides_;
    std::vector<Cell> cells_;
};

/// Passes `waiting` along the paths of the last search, and adds it to the arcs.
template <class RateOf>
void drain(const ShortestPaths& paths, BySwitch<double> waiting, const RateOf& rateOf) {
    for (std::size_t rank = paths.order().size() - 1; rank > 0; --rank) {
        const SwitchId from = paths.order()[rank];
        paths.forEachNext(from, [&](ArcId id, const Arc& arc, double share) {
            waiting[arc.to] += waiting[from] * share;
            rateOf(id) += waiting[from] * share;
        });
    }
}

/// The switches with fewer hosts than the fullest.
std::vector<SwitchId> underfilledSwitches(const Network& network) {
    const Count fullest = std::ranges::max(network.hosts);
    std::vector<SwitchId> underfilled;
    for (const SwitchId id : network.switches()) {
        if (network.hosts[id] < fullest) {
            underfilled.push_back(id);
        }
    }
    return underfilled;
}

/// If every switch of a symmetric grid were full, all arcs of a dimension would carry the same, which one search
/// finds. The traffic of the missing hosts is then taken off again, at one search for each switch that lacks some.
void routeSpreadBySymmetry(const WholeGrid& grid, const GridDemand& demand, ByArc<double>& rates,
                           const JobContext& context) {
    const Network& network = grid.network();
    const double fullSend = std::ranges::max(demand.sends);
    const double fullTake = std::ranges::max(demand.takes);
    const BySwitch<double> allFull(network.hosts.size(), 1);

    ShortestPaths paths(network);
    paths.searchTo(SwitchId(0));
    std::vector<double> perDimension(grid.axes().size());
    drain(paths, allFull, [&](ArcId id) -> double& { return perDimension[dimensionOf(network, id)]; });
    std::vector<Count> neighbors(grid.axes().size());
    for (const ArcId id : network.arcsOf(SwitchId(0))) {
        ++neighbors[dimensionOf(network, id)];
    }

    const std::vector<SwitchId> underfilled = underfilledSwitches(network);
    const Count lanes = workersFor(std::ssize(underfilled), network.size());
    std::vector<ShortestPaths> searches(lanes, paths);
    std::vector<ByArc<double>> missing(lanes, ByArc<double>(network.arcs.size()));
    forEachOnWorkers(std::ssize(underfilled), lanes, context, [&](Count lane, Count item) {
        const SwitchId id = underfilled[item];
        searches[lane].searchTo(id);
        BySwitch<double> arriving = demand.sends;
        for (double& rate : arriving) {
            rate *= fullTake - demand.takes[id];
        }
        drain(searches[lane], std::move(arriving), [&](ArcId arc) -> double& { return missing[lane][arc]; });
        // What a switch sends to all takes the paths on which it receives from all, backward.
        const BySwitch<double> leaving(network.hosts.size(), (fullSend - demand.sends[id]) * fullTake);
        drain(searches[lane], leaving, [&](ArcId arc) -> double& { return missing[lane][network.arcs[arc].back]; });
    });

    constexpr double roundingNoise = 1e-10;
    for (const ArcId id : network.arcs.ids()) {
        const Count dimension = dimensionOf(network, id);
        const double full = fullSend * fullTake * perDimension[dimension] / static_cast<double>(neighbors[dimension]);
        double rate = full;
        for (const ByArc<double>& ofLane : missing) {
            rate -= ofLane[id];
        }
        rates[id] += rate > full * roundingNoise ? rate : 0;
    }
}

bool gainsFromSymmetry(const WholeGrid& grid, Count visits) {
    const Network& network = grid.network();
    const Count underfilled = std::ssize(underfilledSwitches(network));
    return grid.isSymmetric() && 3 * underfilled <= network.hosts.size() && underfilled * network.size() <= visits;
}

bool gainsFromBoxes(const WholeGrid& grid, std::span<const GridFlow> flows, Count visits) {
    double cost = 0;
    for (const GridFlow& flow : flows) {
        cost += BoxRouter::costOf(grid, flow);
    }
    // A step in a box takes about as long as two of a search.
    const Count searching = std::min(visits, grid.network().hosts.size() * grid.network().size());
    return 2 * cost <= static_cast<double>(searching);
}

} // namespace

std::optional<ByArc<double>> ratesOnGrid(const Network& network, const Traffic& traffic, GridRouting routing,
                                         Count visits, const JobContext& context) {
    const std::optional<WholeGrid> grid = WholeGrid::of(network);
    const std::optional<GridDemand> demand = grid ? demandOf(network, traffic) : std::nullopt;
    if (!grid || !demand) {
        return std::nullopt;
    }
    const bool ordered = routing == GridRouting::DimensionOrder;
    const bool spreads = !demand->sends.empty();
    if (!ordered && (!gainsFromBoxes(*grid, demand->flows, visits) || (spreads && !gainsFromSymmetry(*grid, visits)))) {
        return std::nullopt;
    }
    ByArc<double> rates(network.arcs.size());
    if (spreads && ordered) {
        routeSpreadInOrder(*grid, *demand, rates, context);
    } else if (spreads) {
        routeSpreadBySymmetry(*grid, *demand, rates, context);
    }
    BoxRouter boxes(*grid, rates);
    forEachOnWorkers(std::ssize(demand->flows), 1, context, [&](Count /*lane*/, Count item) {
        if (ordered) {
            routeFlowInOrder(*grid, demand->flows[item], rates);
        } else {
            boxes.route(demand->flows[item]);
        }
    });
    return rates;
}

} // namespace fp
