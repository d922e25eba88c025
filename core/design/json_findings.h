#pragma once

#include "core/design/finding.h"
#include "core/io/json_document.h"

// The readers of a design file share these functions to report what is wrong with a JSON value.

namespace fp {

/// Returns an error on the line of `value`.
Finding errorAtValue(const JsonDocument& document, const Json& value, FindingCode code, Message message,
                     std::optional<FieldRef> field = std::nullopt);

/// Returns a value as a message quotes it. An array is shown as […] and an object as {…}.
std::string quotedValue(const JsonDocument& document, const Json& value);

/// Returns an error if two keys of an object are the same keyword.
std::optional<Finding> findRepeatedKey(const JsonDocument& document, const Json& object);

} // namespace fp
