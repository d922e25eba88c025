#pragma once

#include <string>
#include <string_view>
#include <vector>

// Files that people write by hand may have comments and trailing commas, which standard JSON does not allow.

namespace fp {

struct JsonComment {
    std::string key; ///< This is the last key before the comment on its line. It is empty if there is none.
    std::string text;
};

/// Returns the comments of a valid JSON text in order, without their delimiters.
std::vector<JsonComment> commentsIn(std::string_view text);

/// Replaces each comma before a closing bracket with a space, so that everything else stays on its line.
void blankTrailingCommas(std::string& text);

} // namespace fp
