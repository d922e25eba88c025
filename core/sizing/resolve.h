#pragma once

#include "core/sizing/sized_design.h"

namespace fp {

/// Looks up every name of a valid design in the catalog and the family table. Shapes and rack fills stay empty.
Outcome<SizedDesign> resolve(const Design& design, CatalogPtr shared);

/// Settles a fabric's speeds, switches and cages, and adds its models. `fabric` is without its ignored settings.
std::optional<Finding> resolvePorts(SizedDesign& sized, FabricId id, const Fabric& fabric, FabricPlan& plan);

/// Gives a group's ports on each fabric the cages of its adapters.
std::optional<Finding> resolveNics(SizedDesign& sized, GroupId id);

/// A refusal that offers the nearest known name.
Finding unknownChoice(FieldRef field, const std::string& typed, const std::vector<std::string>& known);

/// How many hosts of one speed can share a port of another: 1 for the same speed, and 0 if none can.
/// A vendor's switch may say otherwise.
Count legsOf(const SpeedSpec& port, const SpeedSpec& host, const SwitchSpec* leaf);

} // namespace fp
