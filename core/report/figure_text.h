#pragma once

#include "core/search/figures.h"

/// These functions describe ratings and designs in the same words for every report.
namespace fp {

/// Shows a value of `figure` with its unit.
Message textOf(Figure figure, double value);
/// Shows one figure of a rating, preceded by "≥", "≤" or "≈" if it is not exact.
Message textOf(Figure figure, const Rating& rating);

/// Shows a change as "−22%", or as "+2" for small counts. Returns an empty message if the values are equal.
Message differenceText(FigureUnit unit, double from, double to);
/// Shows an amount with its sign, such as "+$1,200" or "−$1,200".
Message signedMoney(Money amount);

/// Explains in whole sentences which traffic and routing the throughput was rated with.
Message basisText(const RatingBasis& basis);
/// Names the traffic and the routing in a few words, for a heading.
Message briefBasisText(const RatingBasis& basis);
/// Names what limits the throughput: the worst traffic pattern, the bisection bandwidth, or the line rate.
Message limitText(const RatedThroughput& throughput);

/// Names a fabric's switch, or both its leaf and its spine if they differ.
Message switchText(const Catalog& catalog, const Fabric& fabric);
/// Names a fabric's speed, and also the speed of its host links if that differs.
Message speedText(const Fabric& fabric);

} // namespace fp
