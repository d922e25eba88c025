#pragma once

#include "core/topology/shape.h"

namespace fp {

/// A family is one kind of topology, such as the fat-tree or the torus. Each is a row in the table `families()`.
struct Family {
    std::string id;
    Message label;
    Message help;
    Message credit;            ///< This cites the publication that defines the topology.
    std::vector<Field> fields; ///< These are the family-specific settings that apply to it.
    /// Sizes one subnet, or returns an error if the request cannot be built.
    Outcome<ShapePtr> (*size)(const SizingRequest&) = nullptr;
    /// Proposes to the search the few smallest shapes that carry uniform traffic at the request's oversubscription.
    std::vector<TopologySpec> (*propose)(const SizingRequest&) = nullptr;
    /// This setting fixes the number of host-facing switches per pod or group.
    std::optional<Field> groupSize;

    /// Returns true if the setting applies to this family, which every setting does unless it is family-specific.
    bool reads(Field field) const;
    bool isFatTree() const;
};

/// Returns all topology families. The fat-tree is the first.
std::span<const Family> families();

/// Returns true if the setting applies to some families only.
bool isFamilySpecific(Field field);

/// Returns the edits that change a fabric to `family`. They reset the previous family's settings, which would have a
/// different meaning in the new one.
std::vector<Edit> changeFamily(FabricId fabric, const Family& family);

} // namespace fp
