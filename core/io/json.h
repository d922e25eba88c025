#pragma once

#include "core/support/result.h"

#include <string>
#include <string_view>
#include <vector>

namespace fp {

/// A JSON value that knows its line and keeps a number's digits as they were written. It is for readers and writers
/// only: nothing past them sees one.
struct JsonNode {
    enum class Type : std::uint8_t { Null, Flag, Number, Text, Verbatim, List, Object };

    Type type = Type::Null;
    std::string key;  ///< Its name in the object that holds it.
    std::string text; ///< A scalar's value.
    Count line = 0;
    std::vector<JsonNode> children;

    static JsonNode object() { return {.type = Type::Object}; }
    static JsonNode list() { return {.type = Type::List}; }
    static JsonNode flag(bool value) { return {.type = Type::Flag, .text = value ? "true" : "false"}; }
    static JsonNode string(std::string_view value) { return {.type = Type::Text, .text = std::string(value)}; }
    static JsonNode number(Count value);
    static JsonNode number(double value);

    bool isScalar() const { return type != Type::List && type != Type::Object; }
    const JsonNode* find(std::string_view name) const;
    /// The member `name`, added as an empty object if it is missing.
    JsonNode& member(std::string_view name);
    void set(std::string_view name, JsonNode value);
};

struct JsonError {
    Count line = 0;
    Message message;
};

/// Reads UTF-8 JSON, which may have comments and trailing commas.
Result<JsonNode, JsonError> parseJson(std::string text, Count deepest);

struct JsonComment {
    std::string key; ///< The last key before it on its line, if there is one.
    std::string text;
};

/// The comments of valid JSON text, in order and without their marks.
std::vector<JsonComment> commentsIn(std::string_view text);

/// Indented text that ends with a newline.
std::string jsonText(const JsonNode& root);
/// On one line. A `Verbatim` node can hold it, to be written back as it is.
std::string compactJson(const JsonNode& root);

} // namespace fp
