#pragma once

#include "core/design/design_file.h"
#include "core/io/json.h"

namespace fp {

/// The keys that an option has for itself.
inline constexpr auto optionParts = std::to_array<std::string_view>({"nodes", "fabrics", "floor"});

/// Reads the design's own keys, without its options. `file` has what `root` leaves out.
Outcome<DesignFile> readDesignKeys(const JsonNode& root, DesignFile file = {});
Outcome<DesignFile> withOptions(const JsonNode& root, DesignFile file);

/// A value as a design file holds it.
JsonNode jsonOf(const FieldValue& value);

/// Tells whether a file's keys and values, the record of its bill aside, are still as they were written.
std::string fingerprintOf(JsonNode root);

} // namespace fp
