#pragma once

#include "core/io/json.h"
#include "core/support/numbers.h"
#include "core/support/result.h"

#include <memory>
#include <span>
#include <string_view>
#include <unordered_map>

namespace fp {

struct JsonError {
    Count line = 0;
    Message message;
};

/// Holds parsed JSON together with what its values do not record: the line of each one, and the digits of each decimal
/// number. Those are looked up by address, so pass references into `root()` and never copies.
class JsonDocument {
public:
    const Json& root() const { return *root_; }

    /// Returns the line on which a value begins, counting from 1.
    Count lineOf(const Json& value) const { return lines_.at(&value); }

    /// Returns a string's contents, "true" or "false", or a number as it was written. Readers parse this text, so that
    /// they treat 1024 and "1,024" alike and never round a count. It is empty for null, an array and an object.
    std::string textOf(const Json& value) const;

private:
    friend class JsonDocumentBuilder;

    std::shared_ptr<const Json> root_;
    std::unordered_map<const Json*, Count> lines_;
    std::unordered_map<const Json*, std::string> digits_;
};

/// Parses UTF-8 JSON that may have comments and trailing commas. An object keeps every occurrence of a repeated key,
/// so that its reader can report the repetition.
Result<JsonDocument, JsonError> parseJson(std::string text, Count maxNesting);

/// Returns the decimal mark of a value's text. An unquoted number has a point, but a quoted one could have either mark.
DecimalMark markOf(const Json& value);

/// Returns the items of an array. Any other value counts as a list of one.
std::span<const Json> itemsOf(const Json& value);

/// Finds a member whose key matches by `sameKeyword`. Returns nullptr if it is missing or null, or if `object` is not
/// an object.
const Json* findMember(const Json& object, std::string_view keyword);

} // namespace fp
