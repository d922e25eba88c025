#pragma once

#include "core/report/hidden.h"
#include "ui/support/text.h"
#include "ui/support/theme.h"

namespace fp::ui {

/// Text and drawings are enlarged by this factor in presentation mode, while the form is hidden.
inline constexpr double presentationMagnification = 1.3;

/// Describes how a window or an export shows a plan. Each window has its own, in its `DisplaySettings`, and passes it
/// to whatever draws or formats for it. It is a plain value, so background work can take a copy.
struct Display {
    std::string currency = FormatOptions().currency;
    Hidden hidden = Hidden::Nothing; ///< Says which amounts a customer who is watching must not see.
    bool inFeet = false;
    double magnification = 1;
    bool dark = false;

    bool operator==(const Display&) const = default;

    bool presenting() const { return hidden != Hidden::Nothing; }
    bool hidesPrices() const { return hidden == Hidden::Prices; }
    const Theme& theme() const { return dark ? darkTheme() : lightTheme(); }
    /// Returns the drawing font at this magnification.
    QFont font(double pixels, QFont::Weight weight = QFont::Normal) const;
    /// Returns the same display in the light theme and at normal size, as pictures and documents use it.
    Display onPaper() const;

    /// Returns the user's language and number format, with this display's currency and unit of length.
    FormatOptions formatOptions() const;
    QString text(const Message& message) const;
    QString text(Money money) const { return text(Message::of(money)); }
    QString text(Length length) const { return text(Message::of(length)); }
    /// Abbreviates an amount, as in "$3.14M", for places where space is short.
    QString roundedMoney(Money money) const;
    /// Always includes the cents, so that the amounts in a column line up.
    QString exactMoney(Money money) const;
};

} // namespace fp::ui
