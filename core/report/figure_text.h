#pragma once

#include "core/search/figures.h"

namespace fp {

Message textOf(Figure figure, double value);
/// With "≥", "≤" or "≈" before a figure that is not exact.
Message textOf(Figure figure, const Rating& rating);

/// "−22%", or for small counts "+2". Empty where the two are the same.
Message differenceText(FigureUnit unit, double from, double to);
/// "+$1,200" or "−$1,200".
Message signedMoney(Money amount);

/// Says in whole sentences what throughput is rated under.
Message basisText(const RatingBasis& basis);
/// The same in a few words, for a heading.
Message briefBasisText(const RatingBasis& basis);
/// What sets a rating by the worst pattern: that pattern, the bisection, or nothing.
Message limitText(const RatedThroughput& throughput);

/// A fabric's switch, or its leaf and spine where they differ.
Message switchText(const Catalog& catalog, const Fabric& fabric);
/// With the hosts' speed where it is another.
Message speedText(const Fabric& fabric);

} // namespace fp
