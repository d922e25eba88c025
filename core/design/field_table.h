#pragma once

#include "core/design/design.h"
#include "core/design/field_ref.h"
#include "core/support/numbers.h"

namespace fp {

enum class Scope : std::uint8_t { Design, Group, Fabric };

enum class FieldType : std::uint8_t { Collection, Whole, Decimal, Flag, Text, Choice, Ratio, Dims };

/// How a field's value is taken from and put into a design. Collections have their own readers and editors.
struct FieldAccess {
    FieldType type = FieldType::Collection;
    bool canBeAuto = false;
    /// Empty for a choice that the catalog or the family table defines.
    std::span<const Choice> choices;
    FieldValue (*get)(const Design&, Count owner) = nullptr;
    void (*set)(Design&, Count owner, const FieldValue&) = nullptr;
    /// For a collection that is a list of records.
    Rows (*rows)(Design&) = nullptr;
};

struct Range {
    double least = 0;
    double most = 0;
};

struct FieldInfo {
    Field field{};
    Scope scope = Scope::Design;
    std::string_view key; ///< Within its scope, with dots between levels.
    FieldAccess access;
    Message label;
    Message help;
    Range range;
    Message unit;
};

std::span<const FieldInfo> fieldTable();
const FieldInfo& infoOf(Field field);

/// Every instance of `info` in `design`: one, or one a group or a fabric.
std::vector<FieldRef> instancesOf(const FieldInfo& info, const Design& design);

FieldValue valueOf(const Design& design, FieldRef where);
FieldValue defaultOf(Field field);

/// Setting a fabric's name also renames it in the node groups' ports.
void apply(Design& design, const Edit& edit);
Design edited(Design design, std::span<const Edit> edits);
/// What makes `to` of `from`. They must have the same groups and fabrics, and the same lists.
std::vector<Edit> editsBetween(Design from, const Design& to);

/// Reads what a person typed for a field. The range is checked later, with the rest of the design.
Result<FieldValue> parseValue(Field field, std::string_view text, DecimalMark mark);
std::string valueText(const FieldValue& value, const FormatOptions& formatOptions = {});

} // namespace fp
