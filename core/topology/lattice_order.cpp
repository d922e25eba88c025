// Lays a grid out on the floor. The grid's dimensions are assigned alternately to the floor's two axes, starting with
// the longest. The points are then divided into data halls along one axis and into rows along the other, so that each
// rack holds a block of neighboring switches.

#include "core/topology/lattice.h"

#include <algorithm>
#include <numeric>

namespace fp {
namespace {

/// This is a grid point with its position on the floor's two axes.
struct Projected {
    Count along = 0;
    Count across = 0;
    /// Orders points with the same `across`, so that a slice that needs several rows is divided lengthwise.
    Count tieBreaker = 0;
    std::int32_t point = 0;
};

/// A folded ring runs outward on the even positions and back on the odd ones, so no link spans more than two positions.
Count foldedPosition(Count coordinate, Count extent) {
    return 2 * coordinate < extent ? 2 * coordinate : (2 * (extent - 1 - coordinate)) + 1;
}

/// Advances to the next grid point. The first dimension varies fastest.
void moveToNextPoint(Extents& coordinates, const Extents& extents) {
    for (std::size_t dimension = 0; dimension < extents.size(); ++dimension) {
        ++coordinates[dimension];
        if (coordinates[dimension] < extents[dimension]) {
            return;
        }
        coordinates[dimension] = 0;
    }
}

/// Projects the grid onto both axes of the floor if `flat` is true, and otherwise onto one line.
std::vector<Projected> project(const Extents& extents, bool folded, bool flat) {
    std::vector<std::size_t> longestFirst(extents.size());
    std::iota(longestFirst.rbegin(), longestFirst.rend(), 0);
    if (flat) {
        std::ranges::stable_sort(longestFirst, std::greater(),
                                 [&](std::size_t dimension) { return extents[dimension]; });
    }
    std::vector<Projected> points(product(extents));
    Extents coordinates(extents.size());
    std::int32_t index = 0;
    for (Projected& point : points) {
        point.point = index++;
        for (std::size_t rank = 0; rank < extents.size(); ++rank) {
            const Count extent = extents[longestFirst[rank]];
            const Count coordinate = coordinates[longestFirst[rank]];
            const Count position = folded ? foldedPosition(coordinate, extent) : coordinate;
            if (flat && rank % 2 == 1) {
                point.across = (point.across * extent) + position;
            } else {
                point.along = (point.along * extent) + position;
            }
            if (rank % 2 == 0 && rank > 0) {
                point.tieBreaker = (point.tieBreaker * extent) + position;
            }
        }
        moveToNextPoint(coordinates, extents);
    }
    return points;
}

void sortAlong(std::span<Projected> points) {
    std::ranges::sort(points, {}, [](const Projected& point) { return std::pair(point.along, point.across); });
}

void sortAcross(std::span<Projected> points) {
    std::ranges::sort(points, {},
                      [](const Projected& point) { return std::tuple(point.across, point.tieBreaker, point.along); });
}

/// Sorts the points into halls, and the points of each hall into rows.
void sortIntoRows(std::span<Projected> points, Count load, const FloorRows& halls) {
    if (halls.size() > 1) {
        sortAlong(points);
    }
    const auto switchesFor = [&](Count hosts) {
        return std::min<Count>(std::ssize(points), (hosts + (load / 2)) / load);
    };
    Count hostsPlaced = 0;
    for (const std::vector<Count>& rows : halls) {
        const Count hallStart = switchesFor(hostsPlaced);
        const Count hostsInHall = std::accumulate(rows.begin(), rows.end(), Count{0});
        const Count hallEnd = halls.size() == 1 ? std::ssize(points) : switchesFor(hostsPlaced + hostsInHall);
        sortAcross(points.subspan(hallStart, hallEnd - hallStart));
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const Count rowStart = switchesFor(hostsPlaced);
            hostsPlaced += rows[row];
            const auto inRow = points.subspan(rowStart, switchesFor(hostsPlaced) - rowStart);
            sortAlong(inRow);
            // Every second row is filled in the opposite direction.
            if (row % 2 == 1) {
                std::ranges::reverse(inRow);
            }
        }
    }
}

} // namespace

std::vector<std::int32_t> floorOrder(const Extents& extents, bool folded, Count load, const FloorRows& rows) {
    const bool flat = !rows.empty() && extents.size() > 1;
    std::vector<Projected> points = project(extents, folded, flat);
    if (flat) {
        sortIntoRows(points, load, rows);
    } else if (folded) {
        sortAlong(points);
    }
    std::vector<std::int32_t> order;
    order.reserve(points.size());
    std::ranges::transform(points, std::back_inserter(order), &Projected::point);
    return order;
}

} // namespace fp
