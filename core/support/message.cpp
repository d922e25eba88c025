#include "core/support/message.h"

#include "core/support/currency.h"
#include "core/support/overloaded.h"

#include <fmt/format.h>

namespace fp {
namespace {

std::string localised(const std::string& digits, const FormatOptions& formatOptions) {
    const std::size_t first = digits.starts_with('-') ? 1 : 0;
    const std::size_t point = std::min(digits.find('.'), digits.size());
    std::string text = digits.substr(0, first);
    for (std::size_t at = first; at < point; ++at) {
        if (at > first && (point - at) % 3 == 0) {
            text += formatOptions.thousands;
        }
        text += digits[at];
    }
    return point == digits.size() ? text : text + formatOptions.decimalPoint + digits.substr(point + 1);
}

std::string formatMoney(Money money, const FormatOptions& formatOptions) {
    if (formatOptions.hidesMoney) {
        return "•••";
    }
    const Count cents = std::abs(money.steps());
    const std::string digits =
        cents % 100 == 0 ? std::to_string(cents / 100) : fmt::format("{}.{:02}", cents / 100, cents % 100);
    const std::string text = Message::tr("%2%1")
                                 .with(localised(digits, formatOptions), currencyPrefix(formatOptions.currency))
                                 .render(formatOptions);
    return (money < Money() ? "-" : "") + withoutLastSpace(text);
}

std::string formatArgument(const Message::Argument& argument, const FormatOptions& formatOptions) {
    return std::visit(
        Overloaded{
            [&](Count count) { return localised(std::to_string(count), formatOptions); },
            [&](double value) { return formatNumber(value, 6, formatOptions); },
            [&](Money money) { return formatMoney(money, formatOptions); },
            [&](Length length) {
                constexpr double metersInAFoot = 0.3048;
                return formatOptions.inFeet ? formatNumber(length.units() / metersInAFoot, 1, formatOptions) + " ft"
                                            : formatNumber(length.units(), 2, formatOptions) + " m";
            },
            [&](Power power) { return formatNumber(power.units(), power.units() < 10 ? 2 : 1, formatOptions) + " kW"; },
            [&](Weight weight) {
                return formatNumber(weight.units(), weight.units() < 100 ? 1 : 0, formatOptions) + " kg";
            },
            [&](Height height) { return formatNumber(height.units(), 1, formatOptions) + "U"; },
            [&](Percent part) {
                if (part.fraction > 0 && part.fraction < 0.0005) {
                    return "<" + formatNumber(0.1, 1, formatOptions) + "%";
                }
                if (part.fraction >= 0.995 && part.fraction < 1) {
                    return std::string(">99%");
                }
                return formatNumber(100 * part.fraction, part.fraction < 0.1 ? 1 : 0, formatOptions) + "%";
            },
            [&](ToOne ratio) { return formatNumber(ratio.value, 2, formatOptions) + ":1"; },
            [](const std::string& text) { return text; },
            [&](const std::vector<Message>& list) {
                std::string text;
                for (const Message& item : list) {
                    text += (text.empty() ? "" : ", ") + item.render(formatOptions);
                }
                return text;
            }},
        argument);
}

} // namespace

std::string formatNumber(double value, int decimals, const FormatOptions& formatOptions) {
    std::string digits = fmt::format("{:.{}f}", value, decimals);
    if (decimals > 0) {
        digits.erase(digits.find_last_not_of('0') + 1);
        if (digits.ends_with('.')) {
            digits.pop_back();
        }
    }
    return localised(digits == "-0" ? "0" : digits, formatOptions);
}

void Message::add(Argument argument) {
    arguments_.push_back(std::move(argument));
}

std::string Message::render(const FormatOptions& formatOptions) const {
    const std::string pattern = translatable_ && formatOptions.translate ? formatOptions.translate(text_) : text_;
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto number = static_cast<std::size_t>(pattern[at + 1] - '1');
        const bool refers = number < arguments_.size();
        if (refers && pattern[at] == '%') {
            text += formatArgument(arguments_[number], formatOptions);
            ++at;
            continue;
        }
        const std::size_t bar = refers && pattern[at] == '{' ? pattern.find('|', at) : std::string::npos;
        const std::size_t close = pattern.find('}', bar);
        if (close == std::string::npos) {
            text += pattern[at];
            continue;
        }
        const Count* count = std::get_if<Count>(&arguments_[number]);
        const bool one = count != nullptr && *count == 1;
        text += one ? pattern.substr(at + 3, bar - at - 3) : pattern.substr(bar + 1, close - bar - 1);
        at = close;
    }
    return text;
}

} // namespace fp
