#pragma once

#include "core/design/field_access.h"
#include "core/support/limits.h"

/// What the files of the field table share.
namespace fp {

inline constexpr Range portRange = {1, limits::radix};
inline constexpr Range countRange = {1, limits::hostPorts};

inline FieldAccess freeText(FieldAccess access) {
    access.type = FieldType::Text;
    return access;
}

/// In the order of `Field`.
std::vector<FieldInfo> fabricFields();

} // namespace fp
