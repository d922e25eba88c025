#pragma once

#include "core/support/message.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fp {

/// Returns whether the bytes are well-formed UTF-8.
bool isUtf8(std::string_view bytes);

/// Without surrounding spaces, no-break spaces included.
std::string_view trimmed(std::string_view text);
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// Of ASCII letters only, so that it is the same in every locale.
std::string upperCase(std::string text);

/// A keyword without what people vary in it: letter case, spaces, hyphens, underscores and "fibre" for "fiber".
std::string normalizedKey(std::string_view keyword);
bool sameKeyword(std::string_view a, std::string_view b);

/// The candidate that `typed` is most likely a slip for, if any is close.
std::optional<std::string> nearestKeyword(std::string_view typed, std::span<const std::string> candidates);

/// The user's text in quotes, shortened and without control characters, for use in a message.
std::string inQuotes(std::string_view text);

/// Says that `typed` is none of `known`, and what would work.
Message notOneOf(std::string_view typed, std::span<const std::string> known);

} // namespace fp
