#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace fp {

/// Objects keep their keys in the order in which they were added. A source file that builds or inspects a value
/// includes <nlohmann/json.hpp> itself, because that header is slow to compile.
using Json = nlohmann::ordered_json;

/// Returns a number that is printed without a decimal point if it is whole: 347318 rather than 347318.0.
Json jsonNumber(double value);

/// Adds a member to the end of an object, even if the object already has that key. Use it for objects whose size the
/// user controls, because `object[key]` compares the key with every existing one.
void appendMember(Json& object, std::string key, Json value);

/// Returns indented text that ends with a newline. Bytes that are not valid UTF-8 are replaced with U+FFFD.
std::string jsonText(const Json& value);
/// Returns the same text on one line, without spaces or a newline.
std::string compactJson(const Json& value);

} // namespace fp
