#pragma once

#include "core/topology/shape.h"

namespace fp {

/// One row of the table of topology families.
struct Family {
    std::string id;
    Message label;
    Message help;
    Message credit;
    std::vector<Field> fields; ///< The family-specific fields that it reads.
    Outcome<ShapePtr> (*size)(const SizingRequest&) = nullptr;
    /// For the search: the few leanest shapes that carry uniform traffic at the request's oversubscription.
    std::vector<TopologySpec> (*propose)(const SizingRequest&) = nullptr;
    std::optional<Field> groupSize; ///< What pins the host-facing switches of a pod or a group.

    bool reads(Field field) const;
};

std::span<const Family> families();

/// What both kinds of dragonfly say: of Ethernet routing, and of groups that are larger than the hosts need.
Message unequalPathsAdvice();
Finding idleSwitches(const SizingRequest& request, Count built, Count needed);

/// Whether only some families read this field.
bool isFamilySpecific(Field field);

/// Edits that switch a fabric to `family` and unset the old family's settings, which would mean something else there.
std::vector<Edit> changeFamily(FabricId fabric, const Family& family);

} // namespace fp
