#pragma once

#include "core/support/ids.h"
#include "core/support/ratio.h"

#include <string>
#include <variant>
#include <vector>

namespace fp {

/// Its values are listed in `field.h`.
enum class Field : std::uint8_t;

/// The size of a grid in each of its dimensions.
using Extents = std::vector<Count>;

/// A field of the design, or of one of its node groups or fabrics.
struct FieldRef {
    Field field{};
    Count owner = 0;

    FieldRef() = default;
    FieldRef(Field which) : field(which) {}
    FieldRef(Field which, GroupId group) : field(which), owner(group.index()) {}
    FieldRef(Field which, FabricId fabric) : field(which), owner(fabric.index()) {}

    /// As in a file: "fabrics[0].topology.spines".
    std::string path() const;
    auto operator<=>(const FieldRef&) const = default;
};

/// Not set: the planner derives the value.
using Auto = std::monostate;

/// A field's value as it crosses to or from a file or a form. Measures are in the field's unit.
using FieldValue = std::variant<Auto, Count, double, bool, std::string, Ratio, Extents>;

struct Edit {
    FieldRef where;
    FieldValue value;

    bool operator==(const Edit&) const = default;
};

} // namespace fp
