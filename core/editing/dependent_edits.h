#pragma once

#include "core/plan/plan.h"

/// These edits also update the settings that depend on them, so that one choice in the window gives a working design.
/// Throughout, `catalog` is the design's own entries merged with the built-in catalog.
namespace fp {

/// Applies an edit, and updates the settings that depend on it.
Design applyWithDependents(Design design, const Catalog& catalog, const Edit& edit);

enum class FabricPurpose : std::uint8_t { Storage, InBand, OutOfBand };
template <>
std::span<const Choice> choices<FabricPurpose>();

/// Adds a fabric with the usual speed and oversubscription for its purpose. It gets a vendor switch if the first fabric
/// has one.
FabricId addFabric(Design& design, const Catalog& catalog, FabricPurpose purpose);

/// Adds a node group. Storage and login nodes never join a GPU fabric, so if there is no other fabric, one is added for
/// them.
GroupId addGroup(Design& design, const Catalog& catalog, NodeKind kind);

/// Sets the currency and, if it changes, converts the amounts that the user entered. `rate` is the value of one unit of
/// the catalog's currency.
Design inCurrency(Design design, const std::string& currency, std::optional<double> rate);

} // namespace fp
