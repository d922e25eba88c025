#pragma once

#include "core/support/units.h"

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// This macro tells lupdate that Message::tr marks strings for translation, without including a Qt header.
#define FP_DECLARE_TR_FUNCTIONS(context)

namespace fp {

/// Makes a message show a fraction as a percentage.
struct Percent {
    double fraction = 0;
};

/// Makes a message show a number as a ratio, such as "2.05:1".
struct ToOne {
    double value = 1;
};

/// Holds the language, number format and units in which messages are rendered. The defaults are US English.
struct FormatOptions {
    std::function<std::string(const char*)> translate;
    std::string thousands = ",";
    std::string decimalPoint = ".";
    std::string currency = "USD";
    bool hidesMoney = false;
    bool inFeet = false;
};

/// A message holds an English template and its arguments separately, so that it can be translated when it is shown.
/// `%1` to `%9` stand for the arguments. `{1:link|links}` selects the first form if argument 1 equals one.
class Message {
    FP_DECLARE_TR_FUNCTIONS(Message)

public:
    using Argument = std::variant<Count, double, Money, Length, Power, Weight, Height, Percent, ToOne, std::string,
                                  std::vector<Message>>;

    Message() = default;
    /// Marks a literal for translation.
    static Message tr(const char* text) { return {text, true}; }
    /// Wraps a literal that is the same in every language, such as a formula.
    static Message plain(const char* text) { return {text, false}; }
    /// Returns a message that shows only this value.
    template <class Value>
    static Message of(const Value& value) {
        return plain("%1").with(value);
    }

    /// Appends arguments. A list of messages is shown with commas between its items.
    template <class... Values>
    Message with(const Values&... values) && {
        (append(values), ...);
        return std::move(*this);
    }

    bool empty() const { return *text_ == '\0'; }
    std::string render(const FormatOptions& formatOptions = {}) const;

private:
    Message(const char* text, bool translatable) : text_(text), translatable_(translatable) {}

    template <class Value>
    void append(const Value& value) {
        if constexpr (std::integral<Value>) {
            add(static_cast<Count>(value));
        } else if constexpr (std::convertible_to<Value, std::string_view>) {
            add(std::string(value));
        } else if constexpr (std::same_as<Value, Message>) {
            add(std::vector<Message>{value});
        } else {
            add(value);
        }
    }
    void add(Argument argument);

    const char* text_ = "";
    bool translatable_ = false;
    std::vector<Argument> arguments_;
};

/// Formats a number with thousands separators, at most `decimals` decimal places and no trailing zeros.
std::string formatNumber(double value, int decimals, const FormatOptions& formatOptions = {});

} // namespace fp
