#pragma once

#include "core/discovery/subnet.h"

#include <charconv>
#include <optional>

namespace fp {

/// Reads the tokens of one line from left to right. Blanks before a token are skipped.
class LineCursor {
public:
    explicit LineCursor(std::string_view line) : rest_(line) {}

    /// Returns the unread part of the line, without leading blanks.
    std::string_view rest() {
        rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(" \t")));
        return rest_;
    }

    /// Consumes `token` and returns true if it comes next.
    bool take(std::string_view token) {
        if (!rest().starts_with(token)) {
            return false;
        }
        rest_.remove_prefix(token.size());
        return true;
    }

    /// Returns the text before `end`, and consumes both.
    std::optional<std::string_view> until(std::string_view end) {
        const std::size_t at = rest_.find(end);
        if (at == std::string_view::npos) {
            return std::nullopt;
        }
        const std::string_view before = rest_.substr(0, at);
        rest_.remove_prefix(at + end.size());
        return before;
    }

    std::string_view word() {
        const std::string_view text = rest();
        const std::string_view found = text.substr(0, text.find_first_of(" \t"));
        rest_.remove_prefix(found.size());
        return found;
    }

    /// Reads a 16-bit decimal number, such as a port number or a LID.
    std::optional<std::uint16_t> number() { return parseNumber<std::uint16_t>(10); }
    std::optional<double> decimal() { return parseNumber<double>(std::chars_format::fixed); }
    std::optional<Guid> guid() {
        take("0x");
        const auto value = parseNumber<std::uint64_t>(16);
        return value ? std::optional(static_cast<Guid>(*value)) : std::nullopt;
    }

    /// Reads a string in double quotes, and returns it without them.
    std::optional<std::string_view> quoted() { return take("\"") ? until("\"") : std::nullopt; }
    /// Returns the text between the next quote and the last one, since a description can itself contain quotes.
    /// It consumes nothing.
    std::string_view description() const {
        const std::size_t first = rest_.find('"');
        const std::size_t last = rest_.rfind('"');
        return first == last ? std::string_view() : rest_.substr(first + 1, last - first - 1);
    }

private:
    template <class Number, class Format>
    std::optional<Number> parseNumber(Format format) {
        Number value{};
        const std::string_view text = rest();
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, format);
        if (error != std::errc()) {
            return std::nullopt;
        }
        rest_.remove_prefix(end - text.data());
        return value;
    }

    std::string_view rest_;
};

} // namespace fp
