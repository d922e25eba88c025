#include "core/io/encoding.h"
#include "core/io/files.h"

#include <gmock/gmock.h>

namespace fp::test {
namespace {

TEST(Encoding, ReadsUtf16WithSurrogatesAndRejectsAnUnpairedOne) {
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

TEST(Encoding, BinaryFilesAreRejected) {
    EXPECT_FALSE(decodeText(std::string(4096, '\0')));
    EXPECT_FALSE(decodeText(*readFile(SOURCE_DIR "/docs/images/bom.png", 10'000'000)));
}

TEST(Encoding, ALongTextWithOneAccentedWordStaysUtf8) {
    std::string text = "Artikel;Stückpreis\n";
    while (text.size() < 1'100'000) {
        text += "Dies ist die Liste der Preise und der Teile, die wir liefern;100\n";
    }
    const auto decoded = decodeText(text);
    EXPECT_EQ(decoded->legacyEncoding, "");
    EXPECT_TRUE(decoded->utf8 == text);
}

} // namespace
} // namespace fp::test
