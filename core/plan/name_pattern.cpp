#include "core/plan/name_pattern.h"

#include "core/support/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace fp {
namespace {

struct PatternVariable {
    std::string_view key;
    std::string_view width; ///< The text after the colon. It is empty if there is no colon.
};

PatternVariable parseVariable(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) {
        return {.key = text};
    }
    return {.key = text.substr(0, colon), .width = text.substr(colon + 1)};
}

/// Calls `onText` and `onVariable` for the parts of a pattern, in order. Returns false at an unmatched brace.
template <class OnText, class OnVariable>
bool parsePattern(std::string_view pattern, const OnText& onText, const OnVariable& onVariable) {
    while (true) {
        const std::size_t open = pattern.find_first_of("{}");
        if (open == std::string_view::npos) {
            onText(pattern);
            return true;
        }
        const std::size_t close = pattern.find_first_of("{}", open + 1);
        if (pattern[open] != '{' || close == std::string_view::npos || pattern[close] != '}') {
            return false;
        }
        onText(pattern.substr(0, open));
        onVariable(parseVariable(pattern.substr(open + 1, close - open - 1)));
        pattern.remove_prefix(close + 1);
    }
}

bool isValidWidth(std::string_view width) {
    return width.empty() || (width.size() == 1 && width[0] >= '1' && width[0] <= '9');
}

} // namespace

std::string expandPattern(std::string_view pattern, const std::function<PatternValue(std::string_view key)>& valueOf) {
    std::string name;
    const auto appendText = [&](std::string_view text) { name += text; };
    const auto appendValue = [&](const PatternVariable& variable) {
        const PatternValue value = valueOf(variable.key);
        if (const auto* number = std::get_if<Count>(&value)) {
            const int digits = variable.width.empty() ? 1 : variable.width[0] - '0';
            name += fmt::format("{:0{}}", *number, digits);
        } else {
            name += std::get<std::string>(value);
        }
    };
    parsePattern(pattern, appendText, appendValue);
    return name;
}

std::optional<Message> problemWithPattern(std::string_view pattern, std::span<const std::string> keys) {
    std::optional<Message> problem;
    const auto ignoreText = [](std::string_view) {};
    const auto checkVariable = [&](const PatternVariable& variable) {
        if (std::ranges::count(keys, variable.key) == 0) {
            problem = Message::tr("The variable %1 is not available in this pattern. Use one of these: %2.")
                          .with(inQuotes(fmt::format("{{{}}}", variable.key)), variablesText(keys));
        } else if (!isValidWidth(variable.width)) {
            problem = Message::tr("The width %1 is not valid. After the colon, enter a number of digits from 1 to 9.")
                          .with(inQuotes(variable.width));
        }
    };
    if (!parsePattern(pattern, ignoreText, checkVariable)) {
        return Message::tr("The pattern has an unmatched brace. Enclose each variable in one pair of braces.");
    }
    return problem;
}

std::string variablesText(std::span<const std::string> keys) {
    return fmt::format("{{{}}}", fmt::join(keys, "}, {"));
}

} // namespace fp
