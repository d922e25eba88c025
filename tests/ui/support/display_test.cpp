#include "ui/support/display.h"

#include <gmock/gmock.h>
#include <gtest/gtest-spi.h>

namespace fp::test {
namespace {

using testing::HasSubstr;
using testing::Not;

static_assert(ui::PlainQuantity<Count> && !ui::PlainQuantity<Money> && !ui::PlainQuantity<Length>);

TEST(Display, FormatsInItsOwnCurrencyAndUnitOfLength) {
    const ui::Display display{.currency = "EUR", .inFeet = true};
    EXPECT_EQ(display.exactMoney(Money::fromUnits(1234)).toStdString(), "€1,234.00");
    EXPECT_EQ(display.roundedMoney(Money::fromUnits(3'140'000)).toStdString(), "€3.14M");
    EXPECT_EQ(display.text(Length::fromUnits(3)).toStdString(), "9.8 ft");
}

TEST(Display, MasksEveryAmountWhenPricesAreHidden) {
    const ui::Display display{.hidden = Hidden::Prices};
    const Money amount = Money::fromUnits(3'140'000);
    for (const QString& text : {display.text(amount), display.exactMoney(amount), display.roundedMoney(amount)}) {
        EXPECT_EQ(text.toStdString(), "•••");
    }
}

TEST(Display, ChangesOnlyItsThemeAndSizeOnPaper) {
    const ui::Display screen{
        .currency = "EUR", .hidden = Hidden::Prices, .inFeet = true, .magnification = 2, .dark = true};
    const ui::Display paper{.currency = "EUR", .hidden = Hidden::Prices, .inFeet = true};
    EXPECT_TRUE(screen.onPaper() == paper);
}

TEST(LabelText, MasksAnAmountAndReportsAnAmountOrALength) {
    QString text;
    EXPECT_NONFATAL_FAILURE(text = ui::labelText(Message::of(Money::fromUnits(42))), "Display");
    EXPECT_THAT(text.toStdString(), Not(HasSubstr("42")));
    EXPECT_NONFATAL_FAILURE(ui::labelText(Message::of(Length::fromUnits(3))), "Display");
}

} // namespace
} // namespace fp::test
