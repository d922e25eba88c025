#pragma once

#include "core/support/message.h"

#include <optional>
#include <span>

// A naming pattern is text with variables in braces, such as "{group}{n:3}". The ":3" pads a number with zeros to three
// digits.
namespace fp {

using PatternValue = std::variant<Count, std::string>;

/// Replaces each variable of a valid pattern with its value.
std::string expandPattern(std::string_view pattern, const std::function<PatternValue(std::string_view key)>& valueOf);

/// Returns what is wrong with a pattern that may use the variables in `keys`, or nothing if it is valid.
std::optional<Message> problemWithPattern(std::string_view pattern, std::span<const std::string> keys);

/// Lists variables for a message, such as "{n}, {rack}".
std::string variablesText(std::span<const std::string> keys);

} // namespace fp
