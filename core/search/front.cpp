#include "core/search/front.h"

#include <algorithm>

namespace fp {
namespace {

/// Says how far one candidate is from meeting the limits.
struct Shortfall {
    Relaxation relaxation;
    std::vector<Figure> figures;
    double relativeChange = 0; ///< It is summed over `figures`.
};

Shortfall shortfallOf(const Rating& rating, const Limits& limits) {
    Shortfall shortfall;
    for (const Figure figure : Limits::keys()) {
        if (violatesLimit(rating, figure, limits)) {
            const double value = valueOf(rating, figure);
            const double limit = limits[figure].value_or(0);
            shortfall.relaxation.widened[figure] = value;
            shortfall.figures.push_back(figure);
            shortfall.relativeChange += std::abs(value - limit) / std::max(value, limit);
        }
    }
    return shortfall;
}

/// Orders candidates by `x`, and breaks ties by the other members in turn. Smaller values are better.
struct RankedCandidate {
    double x = 0;
    double y = 0;
    Money cost;
    Count index = 0;

    auto operator<=>(const RankedCandidate&) const = default;
};

} // namespace

std::vector<Count> frontOf(std::span<const Candidate> candidates, const Limits& limits, Figure x, Figure y) {
    std::vector<RankedCandidate> ranked;
    for (Count index = 0; index < std::ssize(candidates); ++index) {
        if (const Rating& rating = candidates[index].rating; meets(rating, limits)) {
            ranked.push_back({.x = valueToMinimize(rating, x),
                              .y = valueToMinimize(rating, y),
                              .cost = rating.cost,
                              .index = index});
        }
    }
    std::ranges::sort(ranked);
    std::vector<Count> front;
    double bestY = std::numeric_limits<double>::infinity();
    for (const RankedCandidate& candidate : ranked) {
        if (candidate.y < bestY) {
            bestY = candidate.y;
            front.push_back(candidate.index);
        }
    }
    return front;
}

const Candidate* runnerUpTo(const Rating& rating, std::span<const Candidate> candidates, const Limits& limits) {
    const Candidate* next = nullptr;
    for (const Candidate& other : candidates) {
        if (!meets(other.rating, limits)) {
            continue;
        }
        if (other.rating.cost < rating.cost) {
            return nullptr;
        }
        if (other.rating.switchCost != rating.switchCost &&
            (next == nullptr || other.rating.cost < next->rating.cost)) {
            next = &other;
        }
    }
    return next;
}

std::vector<Relaxation> relaxationsOf(std::span<const Candidate> candidates, const Limits& limits) {
    std::vector<Shortfall> shortfalls;
    for (Count index = 0; index < std::ssize(candidates); ++index) {
        shortfalls.push_back(shortfallOf(candidates[index].rating, limits));
        shortfalls.back().relaxation.candidate = index;
    }
    std::ranges::stable_sort(shortfalls, {}, [&](const Shortfall& shortfall) {
        return std::tuple(shortfall.figures.size(), shortfall.relativeChange,
                          candidates[shortfall.relaxation.candidate].rating.cost);
    });
    std::vector<Relaxation> relaxations;
    ByFigure<bool> offered;
    for (const Shortfall& shortfall : shortfalls) {
        if (shortfall.figures.empty() || (shortfall.figures.size() > 1 && !relaxations.empty())) {
            break;
        }
        if (const Figure figure = shortfall.figures.front(); !offered[figure]) {
            offered[figure] = true;
            relaxations.push_back(shortfall.relaxation);
        }
    }
    return relaxations;
}

} // namespace fp
