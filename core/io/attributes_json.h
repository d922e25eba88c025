#pragma once

#include "core/io/json.h"
#include "core/support/attributes.h"

namespace fp {

/// An unquoted number follows JSON's rules; a quoted one could follow any country's.
DecimalMark markOf(const JsonNode& node);

/// An unknown key is an error. One that is left out keeps its default, if that is a value it can have.
std::optional<JsonError> readAttributes(const JsonNode& object, const Attributes& attributes);
std::optional<JsonError> readRows(const JsonNode& list, const Rows& rows);

JsonNode jsonOf(const Attributes& attributes);
/// A line a row.
JsonNode jsonOf(const Rows& rows);

} // namespace fp
