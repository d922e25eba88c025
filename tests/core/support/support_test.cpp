#include "core/io/encoding.h"
#include "core/io/files.h"
#include "core/support/numbers.h"
#include "core/support/text.h"
#include "tests/support/sandbox.h"

#include <gmock/gmock.h>

namespace fp::test {
namespace {

using testing::ElementsAre;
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

TEST(Message, SpeaksInAnotherVoice) {
    const FormatOptions german{
        [](const char* text) { return std::string_view(text) == "%2%1" ? "%1 %2" : "%2 für %1 Knoten"; }, ".", ","};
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

TEST(Numbers, WhatIsNoCountIsRefused) {
    for (const char* text : {"", "many", "12.5", "1,02", "1.024", "1e400", "nan", "inf", "10 2", "0x10", "1e30"}) {
        EXPECT_FALSE(parseCount(text, DecimalMark::Unknown)) << text;
    }
}

TEST(Numbers, DecimalsTakeEitherMarkUnlessInDoubt) {
    EXPECT_EQ(*parseDecimal("2,5", DecimalMark::Unknown), 2.5);
    EXPECT_EQ(*parseDecimal("0,600", DecimalMark::Unknown), 0.6);
    EXPECT_EQ(parseMoney("1.234,50", DecimalMark::Unknown, "USD")->steps(), 123450);
    EXPECT_EQ(parseMoney("$1,234.50", DecimalMark::Unknown, "USD")->steps(), 123450);
    EXPECT_THAT(parseDecimal("1,150", DecimalMark::Unknown).error().render(), HasSubstr("could mean 1150 or 1.15"));
    EXPECT_THAT(parseMoney("9.999", DecimalMark::Point, "USD").error().render(), HasSubstr("fractions of a cent"));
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

TEST(Text, SuggestsOnlyWhatIsNear) {
    const std::vector<std::string> known = {"placement", "planes", "oversubscription"};
    EXPECT_EQ(nearestKeyword("placment", known), "placement");
    EXPECT_EQ(nearestKeyword("oversub", known), "oversubscription");
    EXPECT_EQ(nearestKeyword("zzz", known), std::nullopt);
}

TEST(Encoding, ReadsUtf16WithSurrogatesAndRefusesHalfOfOne) {
    EXPECT_EQ(decodeText(std::string("\xFF\xFE"
                                     "a\0\x3D\xD8\x00\xDE",
                                     8))
                  ->utf8,
              "a😀");
    EXPECT_FALSE(decodeText(std::string("\xFF\xFE"
                                        "a\0\x3D\xD8",
                                        6)));
}

TEST(Encoding, ShortAsciiAndUtf8StayAsTheyAre) {
    for (const std::string name : {"a", "Café", "Zürich", "北", "北京", "€"}) {
        for (const std::string& text :
             {name, "0x1 " + name + "\n", R"({"name":")" + name + R"(","nodes":[{"count":1}]})",
              "// This is the cluster for the team in the north of the country\n" + name}) {
            const auto decoded = decodeText(text);
            ASSERT_TRUE(decoded) << text;
            EXPECT_EQ(decoded->utf8, text);
            EXPECT_EQ(decoded->legacyEncoding, "") << text;
        }
    }
    EXPECT_EQ(decodeText("")->utf8, "");
}

TEST(Encoding, CodePagesAreReadAndNamed) {
    const auto western = decodeText("Z\xFCrich \x80");
    EXPECT_EQ(western->utf8, "Zürich €");
    EXPECT_EQ(western->legacyEncoding, "windows-1252");
    const auto chinese = decodeText("\xD0\xCD\xBA\xC5,\xB5\xA5\xBC\xDB\r\nQM9700,31250\r\n");
    EXPECT_EQ(chinese->utf8, "型号,单价\nQM9700,31250\n");
    EXPECT_EQ(chinese->legacyEncoding, "GB18030");
}

TEST(Encoding, BinaryFilesAreRefused) {
    EXPECT_FALSE(decodeText(std::string(4096, '\0')));
    EXPECT_FALSE(decodeText(*readFile(SOURCE_DIR "/docs/images/bom.png", 10'000'000)));
}

TEST(Encoding, TellsUtf8FromOtherBytes) {
    EXPECT_TRUE(isUtf8(""));
    EXPECT_TRUE(isUtf8("Zürich 北京"));
    EXPECT_FALSE(isUtf8("Z\xFCrich"));
    EXPECT_FALSE(isUtf8("\xED\xA0\x80"));
}

TEST(Files, AFailedWriteLeavesTheOldFileAndNothingElse) {
    const Sandbox box;
    const Status written = writeFile(box.write("bill.csv", "old"), [](const ByteSink& sink) -> Status {
        sink("half of the new");
        return Message::plain("stopped");
    });
    EXPECT_FALSE(written);
    EXPECT_EQ(box.read("bill.csv"), "old");
    EXPECT_THAT(box.files(), ElementsAre("bill.csv"));
}

TEST(Files, ReplacingKeepsLinksAndPermissions) {
    namespace fs = std::filesystem;
    const Sandbox box;
    fs::permissions(box.write("real", "old"), fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("real", box.path("link"));
    ASSERT_TRUE(writeFile(box.path("link"), "new"));
    EXPECT_TRUE(fs::is_symlink(box.path("link")));
    EXPECT_EQ(box.read("real"), "new");
    EXPECT_EQ(fs::status(box.path("real")).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(Files, ErrorsNameThePathAndTheCause) {
    const Sandbox box;
    EXPECT_THAT(writeFile(box.path("no/such.csv"), "x").error().render(), HasSubstr("no/such.csv: No such file"));
    EXPECT_THAT(writeFile(box.path(""), "x").error().render(), HasSubstr("Is a directory"));
    EXPECT_THAT(readFile(box.path(""), 100).error().render(), HasSubstr("Is a directory"));
}

} // namespace
} // namespace fp::test
