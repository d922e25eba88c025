#include "core/support/numbers.h"
#include "core/support/text.h"

#include <gmock/gmock.h>

namespace fp::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(Message, FormatsEachKindOfArgument) {
    EXPECT_EQ(Message::plain("%1 %2 %3 %4 %5")
                  .with(1234567, Money::fromSteps(123450), Length::fromSteps(2674), Percent{0.478}, ToOne{43.0 / 21})
                  .render(),
              "1,234,567 $1,234.50 2.67 m 48% 2.05:1");
}

TEST(Message, PicksSingularAndPlural) {
    EXPECT_EQ(Message::plain("%1 {1:leaf|leaves}").with(1).render(), "1 leaf");
    EXPECT_EQ(Message::plain("%1 {1:leaf|leaves}").with(0).render(), "0 leaves");
}

TEST(Message, LeavesPlaceholdersInUsersTextAlone) {
    EXPECT_EQ(Message::plain("%1 %2").with("%2 {2:a|b}", 1).render(), "%2 {2:a|b} 1");
}

TEST(Message, UsesTheLanguageAndNumberFormatOfItsOptions) {
    const auto translate = [](const char* text) {
        return std::string_view(text) == "%2%1" ? "%1 %2" : "%2 für %1 Knoten";
    };
    const FormatOptions german{.translate = translate, .thousands = ".", .decimalPoint = ","};
    EXPECT_EQ(Message::tr("%1 nodes cost %2").with(2048, Money::fromSteps(123450)).render(german),
              "1.234,50 $ für 2.048 Knoten");
}

TEST(Numbers, CountsAreReadAsPeopleTypeThem) {
    for (const char* text :
         {"1024", " 1,024 ", "1 024", "1'024", "1_024", "1024.0", "+1024", "1.024e3", "1\u202f024"}) {
        const auto count = parseCount(text, DecimalMark::Unknown);
        ASSERT_TRUE(count) << text;
        EXPECT_EQ(*count, 1024) << text;
    }
    EXPECT_EQ(*parseCount("1.024", DecimalMark::Comma), 1024);
}

TEST(Numbers, TextThatIsNotACountIsRejected) {
    for (const char* text : {"", "many", "12.5", "1,02", "1.024", "1e400", "nan", "inf", "10 2", "0x10", "1e30"}) {
        EXPECT_FALSE(parseCount(text, DecimalMark::Unknown)) << text;
    }
}

TEST(Numbers, DecimalsTakeEitherMarkUnlessAmbiguous) {
    EXPECT_EQ(*parseDecimal("2,5", DecimalMark::Unknown), 2.5);
    EXPECT_EQ(*parseDecimal("0,600", DecimalMark::Unknown), 0.6);
    EXPECT_EQ(parseMoney("1.234,50", DecimalMark::Unknown, "USD")->steps(), 123450);
    EXPECT_EQ(parseMoney("$1,234.50", DecimalMark::Unknown, "USD")->steps(), 123450);
    EXPECT_THAT(parseDecimal("1,150", DecimalMark::Unknown).error().render(),
                AllOf(HasSubstr("1150"), HasSubstr("1.15")));
    EXPECT_EQ(parseMoney("9.99", DecimalMark::Point, "USD")->steps(), 999);
    EXPECT_FALSE(parseMoney("9.999", DecimalMark::Point, "USD"));
}

TEST(Numbers, RatiosStayExact) {
    for (const char* text : {"3:2", "3 : 2", "1.5", "1,5:1", "6/4"}) {
        EXPECT_EQ(*parseRatio(text, DecimalMark::Unknown), Ratio(3, 2)) << text;
    }
    for (const char* text : {"0:1", "1:0", "-2", "a:b", "1:1:1", ":", "1,000:1"}) {
        EXPECT_FALSE(parseRatio(text, DecimalMark::Unknown)) << text;
    }
    EXPECT_EQ(Ratio(3, 2).text(), "1.5:1");
    EXPECT_EQ(Ratio(4, 3).text(), "4:3");
}

TEST(Numbers, ARatioBelowOneIsShownAsOneToOne) {
    EXPECT_EQ(shortOversubscriptionText(0.37).render(), "1:1");
    EXPECT_THAT(oversubscriptionText(0.37).render(), testing::StartsWith("1:1, "));
    EXPECT_EQ(oversubscriptionText(43.0 / 21).render(), "2.05:1");
}

TEST(Text, SuggestsOnlyWhatIsNear) {
    const std::vector<std::string> known = {"placement", "planes", "oversubscription"};
    EXPECT_EQ(nearestKeyword("placment", known), "placement");
    EXPECT_EQ(nearestKeyword("oversub", known), "oversubscription");
    EXPECT_EQ(nearestKeyword("zzz", known), std::nullopt);
}

TEST(Text, TellsUtf8FromOtherBytes) {
    EXPECT_TRUE(isUtf8(""));
    EXPECT_TRUE(isUtf8("Zürich 北京"));
    EXPECT_FALSE(isUtf8("Z\xFCrich"));
    EXPECT_FALSE(isUtf8("\xED\xA0\x80"));
}

} // namespace
} // namespace fp::test
