#pragma once

#include "core/design/design.h"

/// What a design gets where it says nothing. A system from the catalog is connected as its maker does it.
/// `catalog` is the design's own over the built-in one.
namespace fp {

/// The ports of one node on a fabric: as stated, or as follows from its model and its kind.
Count portsOf(const Design& design, const Catalog& catalog, GroupId group, FabricId fabric);

/// States the ports of every group whose nodes have other ports than a generic node.
Design withDefaultPorts(Design design, const Catalog& catalog);

/// Sets a group's ports on one fabric, and states those that it has on the others.
void setPorts(Design& design, const Catalog& catalog, GroupId group, FabricId fabric, Count ports);

/// As stated, or two where each of the system's NICs is meant to span two planes.
Count planesOf(const Design& design, const Catalog& catalog, FabricId fabric);

/// As stated, or those of the system that has the most ports on the compute fabric.
Count railsOf(const Design& design, const Catalog& catalog, FabricId fabric);

} // namespace fp
