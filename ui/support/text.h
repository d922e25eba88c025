#pragma once

#include "core/support/message.h"
#include "core/support/numbers.h"

#include <QString>

#include <filesystem>

/// These functions format text that depends only on the application's language and locale. Anything that can contain an
/// amount of money or a length depends on the window too, and goes through its `Display`.
namespace fp::ui {

/// Returns the user's language and number format. These options know no currency, so they mask every amount.
FormatOptions localeFormatOptions();
/// Returns the decimal mark of the user's locale, for parsing the numbers that they type.
DecimalMark userDecimalMark();

/// `labelText` reports misuse in this logging category. The tests of the window fail on such a warning.
inline constexpr auto labelLogCategory = "fabricplan.labels";

/// Translates a message that contains no amount of money and no length, such as the label of a button.
/// If the message contains one nevertheless, the amount is masked and a warning is logged.
QString labelText(const Message& message);

/// These quantities read the same in every window. `Money` and `Length` are left out on purpose.
template <class Value>
concept PlainQuantity = std::is_arithmetic_v<Value> || std::same_as<Value, Percent> || std::same_as<Value, ToOne> ||
                        std::same_as<Value, Power> || std::same_as<Value, Weight>;

/// Converts UTF-8 text, as `core` uses it, to a QString.
inline QString qs(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

/// Formats a quantity in the user's locale.
template <PlainQuantity Value>
QString numberText(const Value& value) {
    return qs(Message::of(value).render(localeFormatOptions()));
}

/// Returns a rich-text tooltip with a bold title. Only a tooltip without a title wraps its lines. Any markup in the
/// arguments is shown literally.
QString tooltip(const QString& title, const QStringList& lines);

inline std::filesystem::path pathOf(const QString& path) {
    return {path.toStdU16String()};
}

} // namespace fp::ui
