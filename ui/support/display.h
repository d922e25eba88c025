#pragma once

#include "core/export/export_options.h"
#include "core/support/message.h"
#include "core/support/numbers.h"

#include <QString>

#include <filesystem>

namespace fp::ui {

/// The user's language and number format.
FormatOptions userFormatOptions();
DecimalMark userDecimalMark();

/// The currency of the amounts in sight, and what a customer who is watching must not see. For the UI thread only.
void showMoneyIn(const std::string& currency);
void hideFromCustomer(Hidden hidden);
Hidden hiddenFromCustomer();
inline bool presenting() {
    return hiddenFromCustomer() != Hidden::Nothing;
}
void showLengthsInFeet(bool feet);
void showLarge(bool large);
/// How much larger type and drawings are than usual.
double magnification();

QString toDisplayString(const Message& message);
template <class Value>
QString shown(const Value& value) {
    return toDisplayString(Message::of(value));
}
inline QString qs(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

/// "$3.14M", for where space is short.
QString roundedMoney(Money money);
/// Always with cents, for columns.
QString exactMoney(Money money, const FormatOptions& formatOptions = userFormatOptions());

/// A tooltip that wraps, and that shows any markup in its text as text.
QString tooltip(const QString& title, const QStringList& lines);

inline std::filesystem::path pathOf(const QString& path) {
    return {path.toStdU16String()};
}

} // namespace fp::ui
