#include "ui/support/display.h"

#include "core/support/currency.h"

#include <QCoreApplication>
#include <QLocale>
#include <QStringList>

namespace fp::ui {

namespace {

struct InSight {
    std::string currency = FormatOptions().currency;
    Hidden hidden = Hidden::Nothing;
    bool inFeet = false;
    bool large = false;
};

InSight& inSight() {
    static InSight state;
    return state;
}

} // namespace

void showMoneyIn(const std::string& currency) {
    inSight().currency = currency;
}

void hideFromCustomer(Hidden hidden) {
    inSight().hidden = hidden;
}

Hidden hiddenFromCustomer() {
    return inSight().hidden;
}

void showLengthsInFeet(bool feet) {
    inSight().inFeet = feet;
}

void showLarge(bool large) {
    inSight().large = large;
}

double magnification() {
    return inSight().large ? 1.3 : 1;
}

FormatOptions userFormatOptions() {
    const QLocale locale;
    return {[](const char* text) { return QCoreApplication::translate("Message", text).toStdString(); },
            locale.groupSeparator().toStdString(),
            locale.decimalPoint().toStdString(),
            inSight().currency,
            hiddenFromCustomer() == Hidden::Prices,
            inSight().inFeet};
}

DecimalMark userDecimalMark() {
    return QLocale().decimalPoint() == u',' ? DecimalMark::Comma : DecimalMark::Point;
}

QString toDisplayString(const Message& message) {
    return qs(message.render(userFormatOptions()));
}

QString roundedMoney(Money money) {
    if (hiddenFromCustomer() == Hidden::Prices) {
        return shown(money);
    }
    const std::string sign = currencyPrefix(inSight().currency);
    const double amount = std::abs(money.units());
    const auto scaled = [&](double unit) {
        return formatNumber(amount / unit, amount / unit < 10 ? 2 : 1, userFormatOptions());
    };
    const QString text = amount >= 999.95e6  ? toDisplayString(Message::tr("%2%1B").with(scaled(1e9), sign))
                         : amount >= 999'500 ? toDisplayString(Message::tr("%2%1M").with(scaled(1e6), sign))
                         : amount >= 100'000
                             ? toDisplayString(Message::tr("%2%1k").with(std::llround(amount / 1e3), sign))
                             : shown(Money::fromUnits(amount < 10 ? amount : std::round(amount)));
    return (money < Money() ? QStringLiteral("−") : QString()) + qs(withoutLastSpace(text.toStdString()));
}

QString exactMoney(Money money, const FormatOptions& formatOptions) {
    std::string text = Message::of(money).render(formatOptions);
    if (money.steps() % 100 == 0 && !formatOptions.hidesMoney) {
        text.insert(text.find_last_of("0123456789") + 1, formatOptions.decimalPoint + "00");
    }
    return qs(text);
}

QString tooltip(const QString& title, const QStringList& lines) {
    QStringList parts;
    if (!title.isEmpty()) {
        parts << "<b>" + title.toHtmlEscaped() + "</b>";
    }
    for (const QString& line : lines) {
        parts << line.toHtmlEscaped();
    }
    return (title.isEmpty() ? "<p>" : "<p style='white-space:pre'>") + parts.join("<br>") + "</p>";
}

} // namespace fp::ui
