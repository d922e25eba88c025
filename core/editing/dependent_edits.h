#pragma once

#include "core/plan/plan.h"

/// Changes that take others with them, so that one choice in the window gives a design that works.
/// `catalog` is the design's own over the built-in one.
namespace fp {

/// The design after an edit, with no hidden or outdated setting left behind.
Design applyWithDependents(Design design, const Catalog& catalog, const Edit& edit);

enum class FabricPurpose : std::uint8_t { Storage, InBand, OutOfBand };
template <>
std::span<const Choice> choices<FabricPurpose>();

/// With the usual speed and ratio, and a vendor's switch if the first fabric has one.
FabricId addFabric(Design& design, const Catalog& catalog, FabricPurpose purpose);

/// Storage and login nodes never join a GPU fabric. If there is no other, a fabric for them is added too.
GroupId addGroup(Design& design, const Catalog& catalog, NodeKind kind);

/// Converts the amounts that were entered, if the currency changes. `rate` is for one unit of the catalog's.
Design inCurrency(Design design, const std::string& currency, std::optional<double> rate);

} // namespace fp
