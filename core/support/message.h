#pragma once

#include "core/support/units.h"

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// Tells lupdate that Message::tr marks strings, without making core depend on Qt.
#define FP_DECLARE_TR_FUNCTIONS(context)

namespace fp {

struct Percent {
    double fraction = 0;
};

/// A built ratio, shown as "2.05:1".
struct ToOne {
    double value = 1;
};

/// How a reader wants messages shown. The defaults are English.
struct FormatOptions {
    std::function<std::string(const char*)> translate;
    std::string thousands = ",";
    std::string decimalPoint = ".";
    std::string currency = "USD";
    bool hidesMoney = false;
    bool inFeet = false;
};

/// An English template and its arguments, kept apart so that the window can translate it.
/// `%1` to `%9` stand for arguments; `{1:link|links}` picks a form by whether argument 1 is one.
class Message {
    FP_DECLARE_TR_FUNCTIONS(Message)

public:
    using Argument = std::variant<Count, double, Money, Length, Power, Weight, Height, Percent, ToOne, std::string,
                                  std::vector<Message>>;

    Message() = default;
    /// Marks a literal for translation.
    static Message tr(const char* text) { return {text, true}; }
    /// A literal that reads the same in every language, such as a formula.
    static Message plain(const char* text) { return {text, false}; }
    template <class Value>
    static Message of(const Value& value) {
        return plain("%1").with(value);
    }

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

/// Digits in groups, with at most `decimals` places and no trailing zeros.
std::string formatNumber(double value, int decimals, const FormatOptions& formatOptions = {});

} // namespace fp
