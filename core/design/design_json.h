#pragma once

#include "core/design/design_file.h"
#include "core/io/json.h"

namespace fp {

/// Each option can have its own value for these keys.
inline constexpr auto optionParts = std::to_array<std::string_view>({"nodes", "fabrics", "floor"});

/// Reads the design's own keys, but not its options. Whatever `root` leaves out keeps its value from `file`.
Outcome<DesignFile> readDesignKeys(const JsonNode& root, DesignFile file = {});
/// Reads the options in `root`, and makes the selected one current. `file` holds the top-level keys.
Outcome<DesignFile> withOptions(const JsonNode& root, DesignFile file);

/// Returns a value in the form that a design file uses.
JsonNode jsonOf(const FieldValue& value);

/// Returns a hash of all keys and values except the recorded BOM. It shows whether a file was edited after it was
/// saved.
std::string fingerprintOf(JsonNode root);

} // namespace fp
